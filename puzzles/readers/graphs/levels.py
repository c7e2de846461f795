"""Makes a level of a listing: its start, end and traps, and the note on how it was read."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches

from puzzles.errors import InputError, InvalidPuzzleError, UnsettledError
from puzzles.kinds.traps.rules import Traps
from puzzles.level import Level
from puzzles.readers.flags import NO_COST, Flags
from puzzles.readers.given import Given
from puzzles.readers.graphs.costs import costs_of
from puzzles.readers.graphs.listing import Listing
from puzzles.readers.graphs.rooms import Rooms, rooms_of
from puzzles.registry import GRAPH
from puzzles.scene import Road
from puzzles.text import listed, plural, quote


def level_of(listing: Listing, given: Given) -> Level:
    """Raises `UnsettledError` if neither the text nor the flags settle the costs and the ends."""
    return level_with_rooms(listing, given)[0]


def level_with_rooms(listing: Listing, given: Given) -> tuple[Level, Rooms]:
    """For a form that has more to say of each room."""
    flags = given.flags
    if not listing.rooms and not listing.count:
        raise InputError("it holds no road")
    if flags.columns is not None and not listing.columns:
        raise InputError(f"it is {listing.form}, which has no columns for --columns")
    rooms = rooms_of(listing, flags.count_from)
    given.choices.rooms = rooms.names
    roads, remarks = _roads(listing, rooms, given)
    count = len(rooms.names)
    are_usual = rooms.names == tuple(map(str, range(1, count + 1)))
    try:
        traps = tuple(rooms.numbers[room] for room in listing.traps)
        maze = Traps(count, 1, count, roads, traps, names=() if are_usual else rooms.names)
    except InvalidPuzzleError as error:
        raise _as_input_error(error) from None
    maze = given.choices.graph = _with_flags(maze, flags, rooms.numbers)
    if flags.start is None:
        maze = replace(maze, origin=_usual_end("start", maze, listing, rooms))
    if flags.end is None:
        maze = replace(maze, end=_usual_end("end", maze, listing, rooms))
    reading = "; ".join([f"{listing.form} of {_summary(maze)}", *remarks, *listing.remarks])
    has_ends = listing.start is not None and listing.end is not None
    return Level(maze, reading=reading, preview_as=None if has_ends else GRAPH), rooms


def _roads(listing: Listing, rooms: Rooms, given: Given) -> tuple[tuple[Road, ...], list[str]]:
    """Without those that lead nowhere else. Gives remarks too."""
    loops = []
    edges = []
    for edge in listing.edges:
        if rooms.numbers[edge.tail] == rooms.numbers[edge.head]:
            loops.append(rooms.names[rooms.numbers[edge.tail] - 1])
        else:
            edges.append(edge)
    costs, remarks = costs_of(replace(listing, edges=edges), given)
    if loops:
        remarks.append(
            f"left out: {plural(len(loops), 'road')} from a room to itself ({listed(loops)})"
        )
    roads = [
        Road(rooms.numbers[edge.tail], rooms.numbers[edge.head], cost)
        for edge, cost in zip(edges, costs, strict=True)
    ]
    two_way = [road for road, edge in zip(roads, edges, strict=True) if edge.is_two_way]
    return _with_ways_back(roads, two_way), remarks


def _with_ways_back(roads: Sequence[Road], two_way: Sequence[Road]) -> tuple[Road, ...]:
    known = set(roads)
    backs = (Road(head, tail, cost) for tail, head, cost in two_way)
    return (*roads, *(back for back in backs if back not in known))


def _as_input_error(error: InvalidPuzzleError) -> InputError:
    both_ways = ", with a two-way road counted twice" if error.field == "roads" else ""
    return InputError(f"{error}{both_ways}")


def _usual_end(which: str, maze: Traps, listing: Listing, rooms: Rooms) -> int:
    """The start or the end, where no flag gives it. The order of the rows never decides."""
    own = listing.start if which == "start" else listing.end
    if own is not None:
        room = rooms.numbers.get(own) or maze.room_called(own)
        if not room:
            raise InputError(f"its {which} {quote(own)} is not a room")
        return room
    if rooms.is_ordered:
        return 1 if which == "start" else maze.rooms
    entered = {road.head for road in maze.roads}
    left = {road.tail for road in maze.roads}
    fitting = left - entered if which == "start" else entered - left
    if len(fitting) == 1:
        return fitting.pop()
    some = listed(rooms.names, "or")
    raise UnsettledError(f"nothing says where to {which}; give --start and --end, such as {some}")


def _with_flags(maze: Traps, flags: Flags, ids: Mapping[str, int]) -> Traps:
    """The flags take the place of its own start, end and traps. They give names, or else ids."""
    traps = flags.traps or ""
    trap_words = [traps] if maze.room_called(traps) else traps.split(",")
    trap_words = [word.strip() for word in trap_words if word.strip()]
    words = [word.strip() for word in (flags.start, flags.end) if word is not None] + trap_words
    are_ids = not all(map(maze.room_called, words)) and all(word in ids for word in words)

    def room(word: str, flag: str) -> int:
        found = ids[word.strip()] if are_ids else maze.room_called(word)
        if not found:
            raise _not_a_room(maze, word.strip(), flag)
        return found

    try:
        if flags.start is not None:
            maze = replace(maze, origin=room(flags.start, "start"))
        if flags.end is not None:
            maze = replace(maze, end=room(flags.end, "end"))
        if flags.traps is not None:
            maze = replace(maze, traps=tuple(dict.fromkeys(room(w, "trap") for w in trap_words)))
        if flags.undirected:
            maze = replace(maze, roads=_with_ways_back(maze.roads, maze.roads))
    except InvalidPuzzleError as error:
        raise _as_input_error(error) from None
    return maze


def _not_a_room(maze: Traps, word: str, flag: str) -> InputError:
    first = maze.graph.name(1)
    last = maze.graph.name(maze.rooms)
    if first.isdigit():
        advice = f"they run from {first} to {last}"
    elif near := get_close_matches(word, maze.names, 1, 0.5):
        advice = f"did you mean {quote(near[0])}?"
    else:
        advice = f"they include {first} and {last}"
    return InputError(f"the {flag} {quote(word)} is not a room; {advice}")


def overridden(level: Level, flags: Flags) -> Level:
    """A maze that was read some other way, with these flags in place of its own."""
    maze = level.puzzle
    if not isinstance(maze, Traps):
        raise InputError(f"it is {maze.kind}, and not a graph")
    if flags.columns is not None or flags.cost not in (None, NO_COST):
        raise InputError("it has no columns or attributes for --columns or --cost to choose from")
    if flags.cost:
        maze = replace(maze, roads=tuple(road._replace(cost=1) for road in maze.roads))
    maze = _with_flags(maze, flags, {})
    if maze == level.puzzle:
        return level
    return replace(level, puzzle=maze, par=None, reading=_summary(maze), is_judge_input=False)


def _summary(maze: Traps) -> str:
    """Such as "7 rooms, 10 one-way roads, from 1 to 7"."""
    known = set(maze.roads)
    one_way = sum(Road(head, tail, cost) not in known for tail, head, cost in maze.roads)
    two_way = sum(Road(head, tail, cost) in known for tail, head, cost in known) // 2
    parts = [plural(maze.rooms, "room")]
    if two_way:
        parts.append(plural(two_way, "two-way road"))
    if one_way or not two_way:
        parts.append(plural(one_way, "one-way road"))
    parts.append(f"from {maze.graph.name(maze.origin)} to {maze.graph.name(maze.end)}")
    if maze.traps:
        parts.append(plural(len(maze.traps), "trap"))
    return ", ".join(parts)
