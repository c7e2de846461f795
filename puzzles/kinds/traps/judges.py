"""Trap mazes as their judge sets them."""

from collections.abc import Sequence

from puzzles.grids.board import outside
from puzzles.kind import CallForm, Judge, Plugin
from puzzles.kinds.traps.fields import from_fields
from puzzles.kinds.traps.rules import Traps


def _write_cases(puzzles: Sequence[Traps]) -> str:
    cases = ((p.rooms, p.origin, p.end, [*map(list, p.roads)], [*p.traps]) for p in puzzles)
    return "".join(", ".join(map(str, case)) + "\n" for case in cases)


def _cannot_hold(puzzle: Traps) -> str | None:
    decimals = (road.cost for road in puzzle.roads if not isinstance(road.cost, int))
    return next((f"a road costs {cost}, which is not whole" for cost in decimals), None)


def _out_of_bounds(puzzle: Traps) -> str | None:
    if {puzzle.origin, puzzle.end} & {*puzzle.traps}:
        return "the start or the end is a trap"
    return (
        outside("the number of rooms", puzzle.rooms, 2, 1000)
        or outside("the number of roads", len(puzzle.roads), 1, 3000)
        or outside("the number of traps", len(puzzle.traps), 0, 10)
        or outside("a cost", max(road.cost for road in puzzle.roads), 1, 3000)
    )


JUDGE = Judge(
    problem="81304",
    example="the arguments 'n, start, end, roads, traps', or a JSON object with those keys",
    forms=(
        CallForm(("n", "start", "end"), ("roads", "traps"), lambda call: from_fields(call, "n")),
    ),
    write=_write_cases,
    out_of_bounds=_out_of_bounds,
    cannot_hold=_cannot_hold,
    stress=Plugin("solvers.stress.kinds.traps", "suite"),
)
