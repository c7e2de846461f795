"""Marbles: tilt the board until the red marble drops, and the blue one doesn't."""

from puzzles.board import outside, sized_boards
from puzzles.kind import BoardForm, Judge, Kind
from puzzles.kinds.marbles.rules import BLUE, HOLE, LONGEST_SIDE, PIECES, RED, Marbles
from puzzles.scene import WALL
from puzzles.spec import GridSpec, PieceSpec


def _out_of_bounds(puzzle: Marbles) -> str | None:
    board = puzzle.board
    rim = board[0] + board[-1] + "".join(row[0] + row[-1] for row in board)
    return (
        outside("the number of rows", len(board), 3, 10)
        or outside("the number of columns", len(board[0]), 3, 10)
        or ("the edge is not all wall" if rim.strip(WALL) else None)
    )


MARBLES = Kind(
    name=Marbles.kind,
    title="Marbles",
    problem="13460",
    origin="Baekjoon 13460",
    summary="Tilt, and both marbles roll. Each can be the other's brake.",
    rules=(
        "A tilt rolls both marbles until neither can move. The board's edge is a wall.",
        "They never share a cell. One that reaches the hole drops, and blocks nothing.",
        "You win when red drops. You lose if the striped blue does, even in the same tilt.",
    ),
    example="a line 'rows columns', then rows of . # R B O",
    keys=("board",),
    from_fields=lambda fields: Marbles(fields.board()),
    to_fields=lambda puzzle: {"board": "\n".join(puzzle.board)},
    spec=GridSpec(
        (PieceSpec(RED), PieceSpec(BLUE), PieceSpec(HOLE, is_goal=True)),
        LONGEST_SIDE,
        sides=(5, 6, 7, 8),
    ),
    judge=Judge(
        lambda puzzles: sized_boards(p.board for p in puzzles),
        lambda _: None,
        _out_of_bounds,
        limit=10,
    ),
    board=BoardForm(PIECES, lambda rows: Marbles(tuple(rows))),
)
