"""Trap mazes as the judge and level files write them."""

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.formats.arguments import read_calls
from puzzles.formats.fields import Fields
from puzzles.kinds.traps.rules import Traps
from puzzles.level import Level
from puzzles.scene import Road

_ARGUMENTS = ("n", "start", "end", "roads", "traps")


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


def read_cases(text: str) -> list[Level]:
    levels = []
    for call in read_calls(text, _ARGUMENTS):
        try:
            levels.append(Level(from_fields(Fields(call.values), rooms_key="n")))
        except InvalidPuzzleError as error:
            name = "n" if error.field == "rooms" else error.field
            raise InputError(str(error), call.line_of(name, error.index)) from None
    return levels
