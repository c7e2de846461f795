"""Marble puzzles as their judge sets them."""

from puzzles.board import outside, sized_boards
from puzzles.kind import BoardForm, Judge, Plugin
from puzzles.kinds.marbles.rules import PIECES, Marbles
from puzzles.scene import WALL


def _out_of_bounds(puzzle: Marbles) -> str | None:
    board = puzzle.board
    rim = board[0] + board[-1] + "".join(row[0] + row[-1] for row in board)
    return (
        outside("the number of rows", len(board), 3, 10)
        or outside("the number of columns", len(board[0]), 3, 10)
        or ("the edge is not all wall" if rim.strip(WALL) else None)
    )


JUDGE = Judge(
    problem="13460",
    example="a line 'rows columns', then rows of . # R B O",
    forms=(BoardForm(PIECES, Marbles),),
    write=sized_boards,
    out_of_bounds=_out_of_bounds,
    limit=10,
    stress=Plugin("solvers.stress.kinds.marbles", "SUITE"),
)
