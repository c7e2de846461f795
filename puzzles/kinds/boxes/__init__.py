"""Boxes: the warehouse puzzle known as Sokoban."""

from puzzles.errors import InvalidPuzzleError
from puzzles.fields import Fields
from puzzles.grids.board import board_field
from puzzles.kind import Kind, Plugin, Rule
from puzzles.kinds.boxes.art import BOX, BOX_ON_GOAL, GOAL, PORTER, PORTER_ON_GOAL
from puzzles.kinds.boxes.rules import LONGEST_SIDE, MOST_BOXES, Boxes
from puzzles.levels import pack_path
from puzzles.spec import GridSpec, PieceSpec


def _from_fields(fields: Fields) -> Boxes:
    rows = fields.board()
    try:
        return Boxes(rows)
    except InvalidPuzzleError as error:
        if GOAL.symbol in "".join(rows):
            raise
        cause = f"{error}; unlike in XSB, floor is . here, and a goal is {GOAL.symbol}"
        raise InvalidPuzzleError(cause, error.field, error.index) from None


BOXES = Kind(
    name=Boxes.kind,
    title="Boxes",
    origin="Sokoban",
    summary="Push every box onto a goal. The porter can never pull.",
    rules=(
        Rule("A step into a box pushes it one cell, if that cell is free."),
        Rule("You win when every box is on a goal. Par counts steps, and not pushes."),
        Rule("A box can never be pulled, so one in a corner stays there."),
    ),
    keys=("board",),
    from_fields=_from_fields,
    to_fields=board_field,
    spec=GridSpec(
        (
            PieceSpec(PORTER, on_goal=PORTER_ON_GOAL),
            PieceSpec(BOX, MOST_BOXES, on_goal=BOX_ON_GOAL),
            PieceSpec(GOAL, MOST_BOXES, is_goal=True),
        ),
        LONGEST_SIDE,
        sides=(4, 5, 5, 5),
        casts=("@$o", "@$$oo", "@$$oo", "@$$$ooo"),
    ),
    examples=("fewest play microban.xsb", "fewest convert boxes --to xsb"),
    array_solver=Plugin("solvers.arrays.boxes", "for_boxes"),
    levels=pack_path("boxes"),
)
