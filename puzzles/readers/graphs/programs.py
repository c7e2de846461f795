"""Finds the graph in a program, without running it.

It is the program's only list or dictionary in the shape of a graph, or its statements that each
call one function with a road. Where there are two, or code changes it, the text is refused.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from puzzles.errors import InputError, UnsettledError
from puzzles.readers.code.brackets import (
    Group,
    Place,
    Word,
    is_mark,
    is_name,
    parse,
    places_in,
    split,
)
from puzzles.readers.code.changes import refuse_changes
from puzzles.readers.code.values import (
    Items,
    Pairs,
    Value,
    bare_rows,
    expression,
    literals_in,
    pair_in,
    value_of,
)
from puzzles.readers.given import Given
from puzzles.readers.graphs.listing import Listing
from puzzles.readers.graphs.literals import add_road, read_value
from puzzles.readers.graphs.matrix import is_no_road
from puzzles.text import line_at, quote

_ADDS_A_ROAD = r"(?i)edge|road|arc(?![a-z])|link|connect"
_ADDS_NO_ROAD = r"(?i)remove|delete|print|log|node|vertex|range|assert|plt\.|legend"
_REMOVES = r"(?i)remove|delete|update|set_?(?:edge|weight|cost)"
_NETWORKX_GRAPH = r"(?:nx|networkx)\.(?:Multi)?(?:Di)?Graph"
_STATED_ENDS = {"start": "start|source|src", "end": "end|goal|target|dest|destination"}
# `graph[a].append((b, cost))`, `graph.get(a).add(b)` or `graph[a][b] =`
_LINKING = (
    r"(\w+)(?:\[|\.(?:get|setdefault)\()([A-Za-z_][\w.]*(?:\[\d\])?)(?:, *[\[\]{}]*)?[\])]"
    r"(?:\.(?:append|push|add|emplace|insert)\w*\(([^;\n]*)|\[([\w.]+)\](?= *=(?!=)))"
)


def read_program(given: Given) -> Listing:
    program = parse(given.typed)
    if rows := bare_rows(program):
        return read_value(rows, given)
    literals = _literals_in(program)
    calls = _road_calls(program, has_literal=bool(literals)) if "(" in given.typed else []
    lines = sorted([value.line for _, value in literals] + [each[0].line for each in calls])
    if not lines:
        raise InputError("it holds no list, dictionary or calls that read as a graph")
    if len(lines) > 1:
        cause = f"this and line {lines[0]} may each be the graph, as the code is not run"
        raise InputError(f"{cause}; give the graph alone", lines[1])
    if calls:
        _refuse_removals(program)
        listing = _read_calls(calls[0])
    else:
        [(place, value)] = literals
        refuse_changes(program, place)
        _refuse_variables(program, value)
        listing = read_value(value, given)
    if calls or len(program.parts) > 1:
        _take_what_the_code_says(program, listing, given)
    return listing


def _take_what_the_code_says(program: Group, listing: Listing, given: Given) -> None:
    """The few things in it that need no running: NetworkX's sort of graph, and the ends."""
    listing.remarks.append("the code was not run")
    names = {
        word.text
        for place in places_in(program)
        if isinstance(word := place.beside(0), Word) and is_name(word)
    }
    sorts = {name.rpartition(".")[2] for name in names if re.fullmatch(_NETWORKX_GRAPH, name)}
    if sorts and sorts <= {"Graph", "MultiGraph"}:
        listing.edges = [edge._replace(is_two_way=True) for edge in listing.edges]
    if sorts and sorts <= {"Graph", "DiGraph"}:  # where a later road takes the place of an earlier
        latest = {frozenset(e[:2]) if e.is_two_way else e[:2]: e for e in listing.edges}
        listing.edges = list(latest.values())
    roads = {edge[:2] for edge in listing.edges}
    is_one_way = any(edge[1::-1] not in roads and not edge.is_two_way for edge in listing.edges)
    if is_one_way and not given.flags.undirected and (line := _line_of_the_way_back(given.typed)):
        cause = "this code seems to add each road's way back, and is not run"
        raise UnsettledError(f"{cause}; give --undirected, or the graph alone", line)
    for which, pattern in _STATED_ENDS.items():
        stated = set(
            re.findall(rf"""(?m)^\s*(?:\w+ )?(?:{pattern})\s*=\s*["']?([^"';\n]+)""", given.typed)
        )
        if len(stated) == 1 and (room := stated.pop().strip()) in listing.rooms:
            setattr(listing, which, room)


def _line_of_the_way_back(text: str) -> int | None:
    """Where `graph[a]` is given `b`, and `graph[b]` is given `a`."""
    links = set()
    for found in re.finditer(_LINKING, text):
        holder = found[1]
        key = found[2]
        others = set(re.findall(r"[\w.]+(?:\[\d\])?", found[3] or found[4]))
        if any((holder, other, key) in links for other in others - {key}):
            return line_at(text, found.start())
        links |= {(holder, key, other) for other in others}
    return None


def _refuse_removals(program: Group) -> None:
    """For a graph that is made by calls, which other code could undo or alter."""
    for place in places_in(program):
        word = place.beside(0)
        if not isinstance(word, Word) or not is_name(word) or not _is_a_statement(place):
            continue
        following = [place.beside(step) for step in range(1, 6)]
        indexes = list(takewhile(lambda part: isinstance(part, Group), following))
        has_literal = any(
            _is_written_out(w)
            for g in indexes
            if isinstance(g, Group)
            for w in g.parts
            if isinstance(w, Word) and w.sort != "mark"
        )
        is_set = len(indexes) > 1 and is_mark(place.beside(len(indexes) + 1), "=", "+=", "-=", "*=")
        if has_literal and (is_set or re.search(_REMOVES, word.text)):
            raise InputError(
                "this code changes the graph, and is not run; write out every road", word.line
            )


def _literals_in(program: Group) -> list[tuple[Place, Value]]:
    """One of a single row counts only if it is alone, as a search starts with `[(0, 1)]`."""
    if len(program.parts) == 1 and isinstance(program.parts[0], Group):
        return [(Place(program, 0), value_of(program.parts[0]))]
    found = list(literals_in(program, _is_graph_shaped))
    return [(place, value) for place, value in found if _length(value) > 1] or found


def _length(value: Value) -> int:
    if isinstance(value, Pairs):
        return len(value.pairs)
    return len(value.items) if isinstance(value, Items) else 0


def _is_graph_shaped(value: Value) -> bool:
    if isinstance(value, Pairs):
        parts = [part for pair in value.pairs for part in pair]
        return any(map(_length, parts))
    if not isinstance(value, Items) or not value.items:
        return False
    if not isinstance(value.items[0], Items | Pairs):
        return False
    words = list(_words_in(value))
    texts = {word.text for word in words}
    are_steps = "-1" in texts and texts <= {"-2", "-1", "0", "1", "2"} and len(words) in (8, 16)
    are_steps = are_steps and len(value.items) * 2 == len(words)
    is_a_start = len(value.items) == 1 and any(map(is_name, words))
    return len(words) > 1 and not are_steps and not is_a_start


def _words_in(value: Value) -> Iterator[Word]:
    """Those that are values, and not keys."""
    if isinstance(value, Word):
        yield value
    elif isinstance(value, Items):
        for item in value.items:
            yield from _words_in(item)
    elif isinstance(value, Pairs):
        for _, item in value.pairs:
            yield from _words_in(item)


def _refuse_variables(program: Group, value: Value) -> None:
    """A bare name is a room's own, unless the program gives it a value."""
    names = {word.text: word for word in _words_in(value) if is_name(word)}
    if names and len(program.parts) > 1:
        for place in places_in(program):
            word = place.beside(0)
            is_set = is_mark(place.beside(1), "=") and isinstance(word, Word) and is_name(word)
            if (
                is_set
                and isinstance(word, Word)
                and word.text in names
                and not is_no_road(word.text)
            ):
                cause = (
                    f"{quote(word.text)} is a variable, and the code is not run; write its value"
                )
                raise InputError(cause, names[word.text].line)


def _road_calls(program: Group, has_literal: bool) -> list[list[Items]]:
    """For each function that is called with roads, the arguments of all its calls."""
    calls: dict[str, list[Items]] = {}
    for place in places_in(program):
        name = place.beside(0)
        group = place.beside(1)
        is_a_call = is_name(name) and isinstance(group, Group) and group.opener == "("
        if (
            is_a_call
            and isinstance(name, Word)
            and isinstance(group, Group)
            and _is_a_statement(place)
        ):
            calls.setdefault(name.text, []).append(_arguments(group))
    for holder, arguments in _additions(program):
        calls.setdefault(holder, []).append(arguments)
    with_roads = {
        name: each
        for name, each in calls.items()
        if any(map(_is_a_road, each)) and not re.search(_ADDS_NO_ROAD, name)
    }
    named = [each for name, each in with_roads.items() if re.search(_ADDS_A_ROAD, name)]
    repeated = [each for each in with_roads.values() if len(each) > 1]
    if has_literal:  # which is then searched by such calls as `route("A", "B")`
        repeated = [each for each in repeated if len(each[0].items) > 2]
    return named or repeated


def _additions(program: Group) -> Iterator[tuple[str, Items]]:
    """Each `graph[0].append((1, 4))`, as if it were a call with that whole road."""
    for place in places_in(program):
        if not is_mark(place.beside(2), "."):
            continue
        match [place.beside(step) for step in range(5)]:
            case [
                Word(name, "name"),
                Group("[") as tail,
                Word("."),
                Word(method),
                Group("(") as rest,
            ]:
                if re.match("append|push|add|emplace", method):
                    road = [expression(tail.parts, tail.line), *_arguments(rest).items]
                    yield f"{name}[]", Items(road, tail.line)


def _is_a_statement(place: Place) -> bool:
    """Not a definition, nor part of an expression."""
    word = place.beside(0)
    before = place.beside(-1)
    after = place.beside(2)
    assert word
    if place.outer.opener in ("(", "[") or (isinstance(after, Group) and after.opener == "{"):
        return False
    if isinstance(before, Word) and before.line == word.line:
        return is_mark(before, ";", ":", ">")
    return not is_mark(before, ".")


def _arguments(group: Group) -> Items:
    """Keywords become a dictionary at the end. The graph itself, as C passes it, is dropped."""
    values: list[Value] = []
    keywords = []
    for run in split(group.parts, ","):
        if pair := pair_in(run, group.line):
            keywords.append(pair)
        else:
            values.append(expression(run, group.line))
    if len(values) == 1 and isinstance(values[0], Items):
        values = values[0].items
    if len(values) > 2 and not _is_written_out(values[0]) and _is_written_out(values[1]):
        values = values[1:]
    return Items([*values, Pairs(keywords, group.line)] if keywords else values, group.line)


def _is_written_out(value: Value) -> bool:
    return isinstance(value, Word) and not is_name(value)


def _is_a_road(arguments: Items) -> bool:
    return len(arguments.items) > 1 and all(map(_is_written_out, arguments.items[:2]))


def _read_calls(calls: Sequence[Items]) -> Listing:
    listing = Listing("a program's list")
    for call in calls:
        if not _is_a_road(call):
            cause = "this road is made by code, which is not run; write out every road"
            raise InputError(cause, call.line)
        add_road(listing, call.items, call.line)
    return listing
