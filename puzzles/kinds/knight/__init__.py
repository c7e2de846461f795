"""Knight: reach the target in the fewest jumps."""

from puzzles.grids.tiles import Idea
from puzzles.kind import Kind, Plugin, Rule
from puzzles.kinds.knight.art import FLAG, HORSE
from puzzles.kinds.knight.fields import from_fields, to_fields
from puzzles.kinds.knight.judges import JUDGES
from puzzles.kinds.knight.rules import (
    LONGEST_OPEN_SIDE,
    LONGEST_SIDE,
    MOST_FLAGS,
    USUAL_LEAP,
    Knight,
)
from puzzles.levels import pack_path
from puzzles.spec import GridSpec, PieceSpec

KNIGHT = Kind(
    name=Knight.kind,
    title="Knight",
    origin="Baekjoon 7562, POJ 1915 and UVa 439",
    summary="Jump to the flag. The short way often starts by going the wrong way.",
    rules=(
        Rule(
            "The knight jumps two cells one way and one across, unless the level "
            "names another leap."
        ),
        Rule("It jumps over anything, but can't land on a blocked cell or off the board."),
        Rule("You win when it has landed on every flag, in any order."),
    ),
    keys=("board", "size", "start", "target", "leap"),
    from_fields=from_fields,
    to_fields=to_fields,
    spec=GridSpec(
        (PieceSpec(HORSE, key="start"), PieceSpec(FLAG, MOST_FLAGS, is_goal=True, key="target")),
        LONGEST_SIDE,
        LONGEST_OPEN_SIDE,
        kind=Knight.kind,
        sides=(6, 7, 8, 11),
        settings=(("leap", USUAL_LEAP),),
        own_ideas=(Idea("flags", FLAG.symbol, kept=1, cast=FLAG.symbol * 2),),
    ),
    unordered=(("leap", USUAL_LEAP),),
    judges=JUDGES,
    examples=(
        "fewest generate knight --par 12 --size 7x9 --count 5 --seed 1",
        "fewest stress 7562 main.py",
    ),
    array_solver=Plugin("solvers.arrays.walkers", "for_knight"),
    levels=pack_path("knight"),
    fast_solver=Plugin("solvers.fast.knight", "choose"),
)
