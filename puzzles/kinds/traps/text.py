"""Trap mazes as the judge and level files write them."""

import json
from collections.abc import Sequence

from puzzles.board import outside
from puzzles.fields import Fields
from puzzles.kind import Judge
from puzzles.kinds.traps.rules import Traps
from puzzles.scene import Road


def from_fields(fields: Fields, rooms_key: str = "rooms") -> Traps:
    places = fields.lists("places", "row", "column") if "places" in fields else []
    return Traps(
        rooms=fields.number(rooms_key),
        origin=fields.number("start"),
        end=fields.number("end"),
        roads=tuple(Road(*road) for road in fields.lists("roads", "from", "to", "cost")),
        traps=tuple(dict.fromkeys(fields.numbers("traps"))) if "traps" in fields else (),
        places=tuple((row, column) for row, column in places),
    )


def to_fields(puzzle: Traps) -> dict[str, object]:
    return {
        "rooms": puzzle.rooms,
        "start": puzzle.origin,
        "end": puzzle.end,
        "roads": [list(road) for road in puzzle.roads],
        "traps": list(puzzle.traps),
        **({"places": [list(place) for place in puzzle.places]} if puzzle.places else {}),
    }


def _write_cases(puzzles: Sequence[Traps]) -> str:
    cases = ((p.rooms, p.origin, p.end, p.roads, p.traps) for p in puzzles)
    return "".join(", ".join(map(json.dumps, case)) + "\n" for case in cases)


def _out_of_bounds(puzzle: Traps) -> str | None:
    if {puzzle.origin, puzzle.end} & {*puzzle.traps}:
        return "the start or the end is a trap"
    return (
        outside("the number of rooms", puzzle.rooms, 2, 1000)
        or outside("the number of roads", len(puzzle.roads), 1, 3000)
        or outside("the number of traps", len(puzzle.traps), 0, 10)
        or outside("a cost", max(road.cost for road in puzzle.roads), 1, 3000)
    )


JUDGE = Judge(_write_cases, lambda puzzle: None, _out_of_bounds)
