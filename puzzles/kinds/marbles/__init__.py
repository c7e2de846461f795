"""Marbles: tilt the board until the red marble drops, and the blue one doesn't."""

from puzzles.board import board_field
from puzzles.kind import Kind
from puzzles.kinds.marbles.judges import JUDGE
from puzzles.kinds.marbles.rules import BLUE, HOLE, LONGEST_SIDE, RED, Marbles
from puzzles.levels import pack_path
from puzzles.spec import GridSpec, PieceSpec

MARBLES = Kind(
    name=Marbles.kind,
    title="Marbles",
    origin="Baekjoon 13460",
    summary="Tilt, and both marbles roll. Each can be the other's brake.",
    rules=(
        "A tilt rolls both marbles until neither can move. The board's edge is a wall.",
        "They never share a cell. One that reaches the hole drops, and blocks nothing.",
        "You win when red drops. You lose if the striped blue does, even in the same tilt.",
    ),
    keys=("board",),
    from_fields=lambda fields: Marbles(fields.board()),
    to_fields=board_field,
    spec=GridSpec(
        (PieceSpec(RED), PieceSpec(BLUE), PieceSpec(HOLE, is_goal=True)),
        LONGEST_SIDE,
        sides=(5, 6, 7, 8),
    ),
    judges=(JUDGE,),
    levels=pack_path("marbles"),
)
