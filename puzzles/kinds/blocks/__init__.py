"""Blocks: sliding puzzles, such as cars in a jam, Klotski and the 8-puzzle."""

from puzzles.fields import Fields
from puzzles.grids.board import board_field
from puzzles.kind import Kind, Plugin, Rule
from puzzles.kinds.blocks.art import HERO, SYMBOLS, block_figure
from puzzles.kinds.blocks.checks import LONGEST_SIDE
from puzzles.kinds.blocks.rules import Blocks
from puzzles.levels import pack_path
from puzzles.spec import GridSpec, PieceSpec


def _from_fields(fields: Fields) -> Blocks:
    goal = fields.board(key="goal") if "goal" in fields else ()
    return Blocks(fields.board(), goal, fields.setting("lanes", False))


def _to_fields(puzzle: Blocks) -> dict[str, object]:
    fields: dict[str, object] = {"lanes": True} if puzzle.lanes else {}
    fields |= board_field(puzzle)
    if puzzle.target:
        fields["goal"] = "\n".join(puzzle.target)
    return fields


BLOCKS = Kind(
    name=Blocks.kind,
    title="Blocks",
    origin="Sliding puzzles",
    summary="Slide blocks out of each other's way: jams, Klotski and tiles.",
    rules=(
        Rule(
            "A move slides one block any distance, round corners too.",
            lambda blocks: not blocks.lanes,
        ),
        Rule("In a jam, a move slides one block along its length.", lambda blocks: blocks.lanes),
        Rule(
            "You win when each block that the goal shows is in its place.",
            lambda blocks: blocks.target,
        ),
        Rule(
            f"Without a goal, you win when block {HERO} touches the right edge.",
            lambda blocks: not blocks.target,
        ),
    ),
    keys=("board", "goal", "lanes"),
    from_fields=_from_fields,
    to_fields=_to_fields,
    spec=GridSpec(
        tuple(PieceSpec(block_figure(each), LONGEST_SIDE**2, required=False) for each in SYMBOLS),
        LONGEST_SIDE,
        settings=(("lanes", False),),
        sides=(5, 5, 6, 6),
        joins=True,
    ),
    array_solver=Plugin("solvers.arrays.blocks", "for_blocks"),
    levels=pack_path("blocks"),
)
