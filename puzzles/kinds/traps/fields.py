"""Trap mazes as level files hold them."""

from puzzles.fields import Fields
from puzzles.kinds.traps.rules import Traps


def from_fields(fields: Fields, rooms_key: str = "rooms") -> Traps:
    places = fields.lists("places", "row", "column") if "places" in fields else []
    return Traps(
        rooms=fields.number(rooms_key),
        origin=fields.number("start"),
        end=fields.number("end"),
        roads=fields.roads("roads"),
        traps=tuple(dict.fromkeys(fields.numbers("traps"))) if "traps" in fields else (),
        places=tuple((row, column) for row, column in places),
        names=tuple(fields.texts("names")) if "names" in fields else (),
    )


def to_fields(puzzle: Traps) -> dict[str, object]:
    return {
        "rooms": puzzle.rooms,
        "start": puzzle.origin,
        "end": puzzle.end,
        "roads": [list(road) for road in puzzle.roads],
        "traps": list(puzzle.traps),
        **({"places": [list(place) for place in puzzle.places]} if puzzle.places else {}),
        **({"names": list(puzzle.names)} if puzzle.names else {}),
    }
