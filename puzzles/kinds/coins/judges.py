"""Coin puzzles as their judge sets them."""

from puzzles.grids.board import check_board, outside, sized_boards
from puzzles.kind import BoardForm, Judge, Plugin
from puzzles.kinds.coins.rules import COIN, LONGEST_SIDE, PIECES, Coins

ALIASES = ("O", COIN.symbol)


def _cannot_hold(puzzle: Coins) -> str | None:
    if puzzle.has_keeper:
        return "it has a keeper"
    if puzzle.count > 2:
        return f"it has {puzzle.count} coins, not 2"
    return "it has tiles" if puzzle.tiles else None


def _pasted(rows: tuple[str, ...]) -> Coins:
    check_board(rows, PIECES, LONGEST_SIDE)  # in loose text, a tile's symbol is a slip
    return Coins(rows)


def _out_of_bounds(puzzle: Coins) -> str | None:
    return outside("a side", max(len(puzzle.board), len(puzzle.board[0])), 1, 20)


JUDGE = Judge(
    problem="16197",
    example="a line 'rows columns', then rows of . # o @",
    forms=(BoardForm(PIECES, _pasted, ALIASES),),
    write=sized_boards,
    out_of_bounds=_out_of_bounds,
    cannot_hold=_cannot_hold,
    limit=10,
    stress=Plugin("solvers.stress.kinds.coins", "suite"),
    resources=(2, 512),
)
