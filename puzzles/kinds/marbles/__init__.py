"""Marbles: tilt the board until the red marble drops, and the blue one doesn't."""

from puzzles.grids.board import board_field
from puzzles.grids.tiles import Idea
from puzzles.kind import Kind, Plugin, Rule
from puzzles.kinds.marbles.judges import JUDGES
from puzzles.kinds.marbles.rules import BLUE, HOLE, LONGEST_SIDE, MOST_MARBLES, RED, Marbles
from puzzles.levels import pack_path
from puzzles.spec import GridSpec, PieceSpec

MARBLES = Kind(
    name=Marbles.kind,
    title="Marbles",
    origin="Baekjoon 13460",
    summary="Tilt, and both marbles roll. Each can be the other's brake.",
    rules=(
        Rule("A tilt rolls every marble until none can move. The board's edge is a wall."),
        Rule("They never share a cell. One that reaches a hole drops, and blocks nothing."),
        Rule("You win when every red has dropped."),
        Rule(
            "You lose if a striped blue drops, even in the same tilt.",
            lambda marbles: BLUE.symbol in "".join(marbles.board),
        ),
    ),
    keys=("board",),
    from_fields=lambda fields: Marbles(fields.board()),
    to_fields=board_field,
    spec=GridSpec(
        (
            PieceSpec(RED, MOST_MARBLES),
            PieceSpec(BLUE, MOST_MARBLES, required=False),
            PieceSpec(HOLE, LONGEST_SIDE**2, is_goal=True),
        ),
        LONGEST_SIDE,
        kind=Marbles.kind,
        sides=(5, 6, 7, 8),
        own_ideas=(Idea("marbles", RED.symbol + BLUE.symbol, kept=1, cast=RED.symbol),),
    ),
    judges=JUDGES,
    examples=("fewest edit --kind marbles",),
    array_solver=Plugin("solvers.arrays.pushed", "for_marbles"),
    levels=pack_path("marbles"),
)
