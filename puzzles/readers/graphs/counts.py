"""The lines that a judge's input has around its roads: the counts, and the start and the end.

The counts are `rooms roads`, or a line for each, or `rooms` alone. One more line, just before or
after the counted roads, gives the start, or the start and the end.
"""

from collections.abc import Sequence
from typing import NoReturn

from puzzles.errors import InputError, UnsettledError
from puzzles.readers.flags import Flags, Layout
from puzzles.readers.given import Given
from puzzles.readers.graphs.listing import Listing
from puzzles.readers.graphs.numbers import whole
from puzzles.readers.graphs.rows import Row, usual_width
from puzzles.text import plural


def refuse_layouts(readings: dict[Layout, str], line: int, given: Given) -> NoReturn:
    """For a text whose readings would play differently."""
    given.choices.layouts = readings
    flags = " or ".join(f"--layout {layout}" for layout in readings)
    raise UnsettledError(
        f"this may be {', or '.join(readings.values())}; say which with {flags}", line
    )


def roads_after_counts(rows: Sequence[Row], listing: Listing, given: Given) -> Sequence[Row]:
    """The rows that are roads. What the others say goes into the listing."""
    heads = [[whole(cell) for cell in row.filled] for row in rows[:2]]
    if not heads or given.flags.layout == "roads" or None in heads[0]:
        return rows
    taken = 2 if [len(head) for head in heads] == [1, 1] and None not in heads[1] else 1
    counts = [number or 0 for head in heads[:taken] for number in head]
    body = rows[taken:]
    if given.flags.layout is None and not _are_counts(rows[0], counts, body, given):
        return rows
    if len(counts) == 1:
        if not _counts_only_roads(counts[0], body):
            listing.set_count(counts[0], rows[0].line)
        return body
    listing.set_count(counts[0], rows[0].line)
    if len(body) == counts[1] + 1:
        body = _without_ends(body, listing, given)
    if len(body) != counts[1]:
        cause = f"it counts {plural(counts[1], 'road')}, but {plural(len(body), 'line')} follow"
        raise InputError(cause, rows[0].line)
    _check_extra_numbers(rows[0], counts, body, listing, given.flags)
    return body


def _rooms_in(rows: Sequence[Row]) -> set[int]:
    return {whole(cell) or 0 for row in rows for cell in row.cells[:2]}


def _are_counts(top: Row, counts: list[int], body: Sequence[Row], given: Given) -> bool:
    """A first line as wide as the others may be a road."""
    rooms, *more = counts
    holds_rooms = max(_rooms_in(body), default=0) <= rooms
    fits = holds_rooms and more[:1] == [len(body)]
    places = _end_places(body) if holds_rooms and more[:1] == [len(body) - 1] else {}
    if len(top.filled) != usual_width(body) or len(counts) == 1:
        return len(counts) < 3 or fits or bool(places)
    as_road: dict[Layout, str] = {"roads": f"a road from {rooms} to {more[0]}"}
    if places:
        refuse_layouts(_end_readings(places) | as_road, top.line, given)
    # As a road, it would lead to a room that nothing else names.
    is_miscounted = len(more) == 1 and abs(more[0] - len(body)) <= 2 and rooms < more[0]
    if not fits and not (holds_rooms and is_miscounted):
        return False
    # A road out of the exit is never taken, and one to a room past the count leads nowhere.
    flags = given.flags
    leaves_the_exit = flags.end in (None, str(rooms)) and not (flags.undirected or flags.traps)
    if len(more) > 1 or not fits or (more[0] < rooms and not leaves_the_exit):
        refuse_layouts({"counts": "a line of counts", **as_road}, top.line, given)
    return True


def _counts_only_roads(count: int, body: Sequence[Row]) -> bool:
    rooms = _rooms_in(body)
    return count == len(body) and max(rooms, default=0) + (0 in rooms) != count


def _end_places(body: Sequence[Row]) -> dict[Layout, Row]:
    """The lines, of the first and the last, that could give the start and the end."""
    if len(body) < 2:
        return {}
    places: dict[Layout, Row] = {"ends-first": body[0], "ends-last": body[-1]}
    widest = max(len(row.filled) for row in body)
    short = {layout: row for layout, row in places.items() if len(row.filled) < min(widest, 3)}
    return short or (places if widest == 2 else {})


def _end_readings(places: dict[Layout, Row]) -> dict[Layout, str]:
    return {layout: f"counts, with the ends on line {row.line}" for layout, row in places.items()}


def _without_ends(body: Sequence[Row], listing: Listing, given: Given) -> Sequence[Row]:
    places = _end_places(body)
    if given.flags.layout in places:
        places = {given.flags.layout: places[given.flags.layout]}
    if len(places) > 1:
        refuse_layouts(_end_readings(places), body[0].line, given)
    for ends in places.values():
        listing.start = ends.cells[0]
        listing.end = ends.cell(1) or None
        said = "the start and the end" if listing.end else "the start"
        listing.remarks.append(f"line {ends.line} gives {said}")
        return [row for row in body if row is not ends]
    return body


def _check_extra_numbers(
    top: Row, counts: list[int], body: Sequence[Row], listing: Listing, flags: Flags
) -> None:
    """A third or fourth number is often the start or the end, but may be anything."""
    extra = counts[2:]
    if not extra:
        return
    first = 0 if 0 in _rooms_in(body) else 1
    is_usual = extra == [first, first + counts[0] - 1][: len(extra)]
    has_start = flags.start is not None or listing.start is not None
    has_end = flags.end is not None or listing.end is not None
    if not is_usual and not (has_start and has_end):
        cause = f"{top} has more than the two counts, which may say where to start or end"
        raise UnsettledError(f"{cause}; give --start and --end", top.line)
    listing.remarks.append(f"only the first two numbers of {top} are used")
