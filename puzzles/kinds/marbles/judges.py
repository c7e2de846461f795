"""Marble puzzles as their judge sets them."""

from collections.abc import Sequence

from puzzles.costs import Cost
from puzzles.grids.board import check_board, only_cell_with, outside, sized_boards
from puzzles.kind import BoardForm, Judge, Plugin
from puzzles.kinds.marbles.rules import BLUE, HOLE, LONGEST_SIDE, PIECES, RED, Marbles
from puzzles.scene import WALL


def _out_of_bounds(puzzle: Marbles) -> str | None:
    board = puzzle.board
    rim = board[0] + board[-1] + "".join(row[0] + row[-1] for row in board)
    return (
        outside("the number of rows", len(board), 3, 10)
        or outside("the number of columns", len(board[0]), 3, 10)
        or ("the edge is not all wall" if rim.strip(WALL) else None)
    )


def _cannot_hold(puzzle: Marbles) -> str | None:
    if (puzzle.reds, puzzle.count, len(puzzle.holes)) != (1, 2, 1):
        return "it has not exactly one red, one blue and one hole"
    return "it has tiles" if puzzle.tiles else None


def _pasted(rows: tuple[str, ...]) -> Marbles:
    """In loose text, a tile's symbol or a second marble is a slip."""
    check_board(rows, PIECES, LONGEST_SIDE)
    for figure in (RED, BLUE, HOLE):
        only_cell_with(rows, figure.symbol, figure.name)
    return Marbles(rows)


JUDGE = Judge(
    problem="13460",
    example="a line 'rows columns', then rows of . # R B O",
    forms=(BoardForm(PIECES, _pasted),),
    write=sized_boards,
    out_of_bounds=_out_of_bounds,
    cannot_hold=_cannot_hold,
    limit=10,
    stress=Plugin("solvers.stress.kinds.marbles", "suite"),
    resources=(2, 512),
)


def _route(puzzle: Marbles, cost: Cost | None, moves: Sequence[str]) -> str:
    return "-1" if cost is None else f"{cost}\n{''.join(moves)}"


JUDGES = (
    JUDGE,
    JUDGE._replace(problem="13459", answer=lambda _, cost, moves: "0" if cost is None else "1"),
    JUDGE._replace(problem="15644", answer=_route, wants_moves=True),
    JUDGE._replace(problem="15653", limit=None),
)
