"""Coin puzzles as the judge and level files write them."""

from puzzles.board import outside, sized_boards
from puzzles.kind import Judge
from puzzles.kinds.coins.rules import Coins


def to_fields(puzzle: Coins) -> dict[str, object]:
    return {"board": "\n".join(puzzle.board)}


def _cannot_hold(puzzle: Coins) -> str | None:
    if puzzle.has_keeper:
        return "it has a keeper"
    return f"it has {len(puzzle.start)} coins, not 2" if len(puzzle.start) > 2 else None


def _out_of_bounds(puzzle: Coins) -> str | None:
    return outside("a side", max(len(puzzle.board), len(puzzle.board[0])), 1, 20)


JUDGE = Judge(
    lambda puzzles: sized_boards(p.board for p in puzzles), _cannot_hold, _out_of_bounds, limit=10
)
