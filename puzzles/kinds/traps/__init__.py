"""Traps: escape a maze of one-way roads that turn round when a trap is entered."""

from puzzles.kind import Kind, Plugin, Rule
from puzzles.kinds.traps import rules
from puzzles.kinds.traps.fields import from_fields, to_fields
from puzzles.kinds.traps.judges import JUDGE
from puzzles.levels import pack_path
from puzzles.spec import GraphSpec

TRAPS = Kind(
    name=rules.Traps.kind,
    title="Traps",
    origin="Programmers 81304",
    summary="One-way roads, and traps that turn them round. Find the cheapest way out.",
    rules=(
        Rule("Roads are one-way, and each has a cost. You win on reaching the exit."),
        Rule("Entering a trap springs it; entering it again resets it.", lambda maze: maze.traps),
        Rule(
            "A road is reversed while exactly one of its two ends is a sprung trap.",
            lambda maze: maze.traps,
        ),
        Rule(
            "Where several roads lead to a room, you take the cheapest. With no road out, you lose."
        ),
    ),
    keys=("rooms", "start", "end", "roads", "traps", "places", "names"),
    from_fields=from_fields,
    to_fields=to_fields,
    spec=GraphSpec(
        switch="trap",
        switches_key="traps",
        switch_badge=rules.TRAP_BADGE,
        end_badge=rules.END_BADGE,
        most_rooms=rules.MOST_ROOMS,
        most_roads=rules.MOST_ROADS,
        most_switches=rules.MOST_TRAPS,
        highest_cost=rules.HIGHEST_COST,
    ),
    unordered=(("roads", ()), ("traps", ())),
    judges=(JUDGE,),
    examples=("fewest watch traps/02 --visited place",),
    levels=pack_path("traps"),
    fast_solver=Plugin("solvers.fast.traps", "choose"),
)
