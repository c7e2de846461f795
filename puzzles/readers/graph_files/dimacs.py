"""DIMACS graphs: a line `p sp ROOMS ROADS`, and then a line `a FROM TO COST` for each road.

A line that starts with `c` is a comment. Under `p edge`, a line `e FROM TO` is a two-way road.
"""

from puzzles.errors import InputError
from puzzles.kinds.traps.rules import MOST_ROADS
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.graphs.levels import level_of
from puzzles.readers.graphs.listing import COST, Listing, too_many_roads
from puzzles.readers.lines import lines_in
from puzzles.text import plural, quote


def read(given: Given) -> list[Level]:
    listing = Listing("a DIMACS graph", cost_place="the last column")
    promised = promise_line = 0
    for line, text in lines_in(given.plain):
        match text.lower().split():
            case []:
                pass
            case [first, *_] if first.startswith(("c", "#", "%", "//", "```")):
                pass
            case ["p", _, rooms, roads] if not promise_line and _are_numbers(rooms, roads):
                listing.set_count(int(rooms), line)
                promised = int(roads)
                promise_line = line
                if promised > MOST_ROADS:
                    raise too_many_roads(line)
            case ["a", tail, head, cost] | ["e", tail, head, cost] if _are_numbers(tail, head):
                listing.add_road(tail, head, line, {COST: cost}, text.lstrip()[0] in "eE")
            case ["e", tail, head] if _are_numbers(tail, head):
                listing.add_road(tail, head, line, {}, is_two_way=True)
            case _:
                raise InputError(f"{quote(text.strip())} is not a road, as in 'a 1 2 5'", line)
    if len(listing.edges) != promised:
        cause = f"it counts {plural(promised, 'road')}, but has {len(listing.edges):,}"
        raise InputError(cause, promise_line)
    return [level_of(listing, given)]


def _are_numbers(*words: str) -> bool:
    return all(word.isascii() and word.isdigit() and len(word) < 19 for word in words)
