"""Coin puzzles as their judge sets them."""

from puzzles.board import outside, sized_boards
from puzzles.kind import BoardForm, Judge, Plugin
from puzzles.kinds.coins.rules import COIN, PIECES, Coins

ALIASES = ("O", COIN.symbol)


def _cannot_hold(puzzle: Coins) -> str | None:
    if puzzle.has_keeper:
        return "it has a keeper"
    return f"it has {len(puzzle.start)} coins, not 2" if len(puzzle.start) > 2 else None


def _out_of_bounds(puzzle: Coins) -> str | None:
    return outside("a side", max(len(puzzle.board), len(puzzle.board[0])), 1, 20)


JUDGE = Judge(
    problem="16197",
    example="a line 'rows columns', then rows of . # o @",
    forms=(BoardForm(PIECES, Coins, ALIASES),),
    write=sized_boards,
    out_of_bounds=_out_of_bounds,
    cannot_hold=_cannot_hold,
    limit=10,
    stress=Plugin("solvers.stress.kinds.coins", "SUITE"),
)
