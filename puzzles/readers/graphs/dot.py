"""Reads Graphviz's DOT."""

import html
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, product
from typing import Any

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.formats.dot_writer import NUMBERS, TEXTS
from puzzles.kinds.traps.rules import Traps
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.readers.given import Given
from puzzles.readers.graphs.listing import Listing, as_read, cost_in, is_numeric, whole, with_flags
from puzzles.readers.signs import DOT
from puzzles.text import line_at, plain, quote

_LONGEST = 4 << 20  # characters; the parser takes about a second for 500 roads
_DEEPEST = 6  # subgraphs within subgraphs, each of which multiplies the parser's work
_COSTS = ("cost", "weight", "label", "len")  # the first of these that holds a number

_Attributes = Mapping[str, str]


def _read(value: str | None) -> str:
    """The text of an identifier, of a quoted string or of an HTML label."""
    if value is None:  # an attribute without a value
        return "true"
    if value.startswith("<"):
        return html.unescape(re.sub(r"<[^<>]*>", " ", value[1:-1])).strip()
    if not value.startswith('"'):
        return value

    def meant(found: re.Match[str]) -> str:
        if found[1] is not None:
            return {"n": " ", "l": " ", "r": " ", '"': '"', "\\": "\\", "\n": ""}.get(
                found[1], found[0]
            )
        return chr(int(found[2])) if found[2] else html.unescape(found[0])

    return re.sub(r"(?s)\\(.)|&#([0-9]{1,4});|&\w+;", meant, value[1:-1])


def _attributes(statement: Mapping[str, Any]) -> dict[str, str]:
    return {_read(key): _read(value) for key, value in statement["attributes"].items()}


def read(given: Given) -> list[Level]:
    """A maze for each graph."""
    from pydot.dot_parser import GraphParser  # it is slow to import
    from pyparsing import ParseBaseException

    text, flags = given.typed, given.flags
    preamble = re.match(DOT, text)
    start = preamble.end() if preamble else 0
    if len(text) > _LONGEST:
        raise InputError(f"it is too large; the limit for DOT is {_LONGEST >> 20} MB")
    braces = re.findall(r'"(?:\\.|[^"\\])*+"|([{}])', text)
    if max(accumulate({"{": 1, "}": -1, "": 0}[brace] for brace in braces), default=0) > _DEEPEST:
        raise InputError(f"its subgraphs are nested too deeply; the limit is {_DEEPEST}")
    source = "\n" * (line_at(text, start) - 1) + re.sub(r"(?m)^```.*", "", text[start:])
    try:
        graphs = GraphParser.parser.parse_string(source, parse_all=True)
    except ParseBaseException as error:
        raise InputError(f"not valid DOT at {quote(error.line.strip())}", error.lineno) from None
    except RecursionError:
        raise InputError("it is nested too deeply") from None
    return [_Reader(graph.obj_dict, source).level(flags) for graph in graphs]


class _Reader:
    def __init__(self, graph: Mapping[str, Any], text: str) -> None:
        self._text, self._is_directed = text, graph["type"] == "digraph"
        self._listing, self._about = Listing("a DOT graph"), _attributes(graph)
        self._rooms: dict[str, dict[str, str]] = {}
        self._is_strict, self._joined = graph.get("strict"), set[object]()
        self._walk(graph, {}, is_top=True)

    def _walk(
        self, graph: Mapping[str, Any], usual: _Attributes, is_top: bool = False
    ) -> list[str]:
        """Its statements in order, with what edges usually have. Gives the rooms that it names."""
        groups = (group for key in ("nodes", "edges", "subgraphs") for group in graph[key].values())
        named: list[str] = []
        for each in sorted((s for group in groups for s in group), key=lambda s: s["sequence"]):
            if each["type"] == "subgraph":
                named += self._walk(each, usual)
            elif each["type"] == "edge":
                tails, heads = (self._end(point, usual) for point in each["points"])
                for tail, head in product(tails, heads):
                    self._add_road(tail, head, {**usual, **_attributes(each)})
                named += tails + heads
            elif each["name"].lower() == "edge":
                usual = {**usual, **_attributes(each)}
            elif each["name"].lower() == "graph":
                self._about |= _attributes(each) if is_top else {}
            elif each["name"].lower() != "node":
                named += self._end(each["name"], usual)
                self._rooms[named[-1]] |= _attributes(each)
        return list(dict.fromkeys(named))

    def _end(self, point: Any, usual: _Attributes) -> list[str]:
        if not isinstance(point, str):
            return self._walk(point, usual)
        without_port = re.match(r'(?s)"(?:\\.|[^"\\])*"|<.*>|[^:]*', point)
        name = self._listing.add_room(_read(without_port and without_port[0]), None)
        self._rooms.setdefault(name, {})
        return [name]

    def _add_road(self, tail: str, head: str, attributes: _Attributes) -> None:
        given = [(key, attributes[key]) for key in _COSTS if attributes.get(key)]
        numbers = [
            text
            for key, text in given
            if is_numeric(text) or re.search("[0-9]", text) or key != "label"
        ]
        cost = whole(numbers[0]) if numbers else 1
        cost = cost if cost and cost < 10**9 else cost_in(numbers[0], self._line_of(numbers[0]))
        way = attributes.get("dir", "forward" if self._is_directed else "none")
        for ends in {"forward": [(tail, head)], "back": [(head, tail)]}.get(
            way, [(tail, head), (head, tail)]
        ):
            if not (self._is_strict and ends in self._joined):
                self._joined.add(ends)
                self._listing.add_road(*ends, cost, None)

    def _line_of(self, value: str) -> int | None:
        """The parser keeps no places."""
        found = re.search(
            rf'(?:{"|".join(_COSTS)})\s*=\s*"?{re.escape(value)}(?![\w.])', self._text
        )
        return line_at(self._text, found.start()) if found else None

    def level(self, flags: Flags) -> Level:
        about, maze = self._about, self._listing.maze()
        numbers = self._listing.numbering()[0]
        try:
            maze = replace(maze, **self._marked(numbers, maze))
        except InvalidPuzzleError as error:
            raise InputError(str(error)) from None
        labels = {
            numbers[name]: own["label"] for name, own in self._rooms.items() if "label" in own
        }
        # A flag may give a room by its label or by its identifier.
        named = self._with_labels(maze, labels)
        words = (flags.start, flags.end, *(flags.traps or "").split(","))
        by_label = all(named.room_called(word) for word in words if word) or named.room_called(
            flags.traps or ""
        )
        maze = (
            with_flags(named, flags)
            if by_label
            else replace(with_flags(maze, flags), names=named.names)
        )
        told: dict[str, Any] = {name: about.get(key) for key, name in TEXTS.items()}
        told |= {key: whole(about.get(key, "")) for key in NUMBERS}
        told["par"] = told["par"] if flags._replace(kind=None) == Flags() else None
        level = Level(maze, **told)
        is_whole = "entrance" in about and "exit" in about
        return replace(
            as_read(level, self._listing.form, tuple(self._listing.remarks)),
            has_no_ends=not is_whole,
        )

    def _marked(self, numbers: Mapping[str, int], maze: Traps) -> dict[str, Any]:
        """What our own attributes say."""
        marked: dict[str, Any] = {}
        for key, field in (("entrance", "origin"), ("exit", "end")):
            if key in self._about and self._about[key] not in numbers:
                raise InputError(f"the {key} {quote(self._about[key])} is not a room")
            marked[field] = numbers.get(self._about.get(key, ""), getattr(maze, field))
        traps = {
            numbers[n]: own["trap"]
            for n, own in self._rooms.items()
            if own.get("trap", "false") not in ("false", "0")
        }
        marked["traps"] = tuple(sorted(traps, key=lambda room: whole(traps[room]) or 0))
        places = {numbers[n]: own["place"] for n, own in self._rooms.items() if "place" in own}
        if len(places) == maze.rooms:
            with suppress(ValueError):
                pairs = (plain(places[room]).split(",") for room in sorted(places))
                marked["places"] = tuple((int(row), int(column)) for row, column in pairs)
        return marked

    def _with_labels(self, maze: Traps, labels: Mapping[int, str]) -> Traps:
        labels = {room: label for room, label in labels.items() if label != "\\N"}
        names = tuple(labels.get(room, maze.graph.name(room)) for room in range(1, maze.rooms + 1))
        try:
            return replace(maze, names=names) if labels else maze
        except InvalidPuzzleError as error:
            self._listing.remarks.append(f"the labels are not used, as {error}")
            return maze
