"""Traps: escape a maze of one-way roads that turn round when a trap is entered."""

from puzzles.kind import CallForm, Kind
from puzzles.kinds.traps import rules
from puzzles.kinds.traps.text import JUDGE, from_fields, to_fields
from puzzles.spec import GraphSpec

TRAPS = Kind(
    name=rules.Traps.kind,
    title="Traps",
    problem="81304",
    origin="Programmers 81304",
    summary="One-way roads, and traps that turn them round. Find the cheapest way out.",
    rules=(
        "Roads are one-way, and each has a cost. You win on reaching the exit.",
        "Entering a trap springs it; entering it again resets it.",
        "A road is reversed while exactly one of its two ends is a sprung trap.",
        "Where several roads lead to a room, you take the cheapest. With no road out, you lose.",
    ),
    example="the arguments 'n, start, end, roads, traps', or a JSON object with those keys",
    keys=("rooms", "start", "end", "roads", "traps", "places"),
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
    judge=JUDGE,
    call=CallForm(
        ("n", "start", "end"), ("roads", "traps"), lambda fields: from_fields(fields, "n")
    ),
)
