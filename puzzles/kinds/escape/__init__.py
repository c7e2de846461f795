"""Escape: one walker in a maze of keys, ladders, jumps and fire."""

from puzzles.fields import Fields
from puzzles.grids.board import board_field
from puzzles.grids.tiles import Idea
from puzzles.kind import Kind, Plugin, Rule
from puzzles.kinds.escape.art import DOORS, EXIT, FLAG, KEYS, WALKER
from puzzles.kinds.escape.judges import JUDGES
from puzzles.kinds.escape.rules import LONGEST_SIDE, MOST_FLAGS, Escape
from puzzles.levels import pack_path
from puzzles.spec import GridSpec, PieceSpec

_SETTINGS = (("ladders", 0), ("jumps", 0), ("edge", False))
_ANY_NUMBER = LONGEST_SIDE**2


def _from_fields(fields: Fields) -> Escape:
    ladders = fields.setting("ladders", 0)
    jumps = fields.setting("jumps", 0)
    return Escape(fields.board(), ladders, jumps, fields.setting("edge", False))


def _to_fields(puzzle: Escape) -> dict[str, object]:
    settings = {key: value for key, _ in _SETTINGS if (value := getattr(puzzle, key))}
    return settings | board_field(puzzle)


ESCAPE = Kind(
    name=Escape.kind,
    title="Escape",
    origin="Baekjoon 2178, 2206, 1600 and seven more",
    summary="Find the way out. Where you are is not all that matters.",
    rules=(
        Rule("A step moves one cell, and there is no waiting."),
        Rule("You win on an exit.", lambda escape: escape.exits),
        Rule("Some levels let you win by leaving the board.", lambda escape: escape.edge),
        Rule("You can win only once you have every flag.", lambda escape: escape.all_flags),
        Rule(
            "A door is a wall until you have its key, which is never used up.",
            lambda escape: any(door in escape.legend for door in DOORS),
        ),
        Rule(
            "A step onto a wall spends a ladder, if you have one. The wall stays.",
            lambda escape: escape.ladders,
        ),
        Rule(
            "A jump, like a knight's, spends one of your jumps. It passes over anything.",
            lambda escape: escape.jumps,
        ),
    ),
    keys=("board", *(key for key, _ in _SETTINGS)),
    from_fields=_from_fields,
    to_fields=_to_fields,
    spec=GridSpec(
        (
            PieceSpec(WALKER),
            PieceSpec(EXIT, _ANY_NUMBER, required=False, is_goal=True),
            PieceSpec(FLAG, MOST_FLAGS, required=False, is_goal=True),
            *(PieceSpec(each, _ANY_NUMBER, required=False, is_goal=True) for each in KEYS + DOORS),
        ),
        LONGEST_SIDE,
        kind=Escape.kind,
        settings=_SETTINGS,
        sides=(6, 7, 8, 9),
        casts=("SXaA", "SXaA!", "SXaAbB!", "SXaAbBcC!"),
        least_cast="SX",
        own_ideas=(
            Idea("keys", "".join(door.symbol for door in DOORS), cast="aA"),
            Idea("flags", FLAG.symbol, kept=0, cast=FLAG.symbol * 2),
            Idea("ladders", allowance="ladders"),
            Idea("jumps", allowance="jumps"),
        ),
    ),
    judges=JUDGES,
    examples=("fewest stress 2206 solutions/",),
    array_solver=Plugin("solvers.arrays.walkers", "for_escape"),
    levels=pack_path("escape"),
    fast_solver=Plugin("solvers.fast.escape", "choose"),
)
