"""GML: keys with values, where a value is a number, a string, or more of the same in brackets.

A `graph` holds `node` lists with an `id` and a `label`, and `edge` lists with a `source`, a
`target` and any other attributes. Its roads run both ways unless it says `directed 1`.
"""

import html
from typing import Any, NamedTuple

from lark import Token, Transformer

from puzzles.errors import InputError
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.graph_files import grammars
from puzzles.readers.graphs.levels import level_of
from puzzles.readers.graphs.listing import Listing, refuse_many_roads

_GRAMMAR = r"""
start: entry*
entry: WORD (WORD | STRING | "[" start "]")
WORD: /[^\s\[\]"#`]+/
STRING: /"[^"]*"/
%ignore /(?:\s|(?:#|```)[^\n]*)+/
"""


class _Entry(NamedTuple):
    key: str
    value: "str | list[_Entry]"
    line: int | None


class _Builder(Transformer[Token, Any]):
    def start(self, entries: list[_Entry]) -> list[_Entry]:
        return entries

    def entry(self, parts: list[Any]) -> _Entry:
        key, value = parts
        text = html.unescape(value.strip('"')) if isinstance(value, Token) else value
        return _Entry(str(key), text, key.line)


def read(given: Given) -> list[Level]:
    """A maze for each graph."""
    refuse_many_roads(r'"[^"]*"|\b(edge)\s*\[', given.typed)
    entries = grammars.parse(given.typed, "GML", _GRAMMAR, _Builder)
    return [level_of(_listing(graph), given) for graph in _lists(entries, "graph")]


def _lists(entries: str | list[_Entry], key: str) -> list[_Entry]:
    return [each for each in entries if isinstance(each, _Entry) and each.key.lower() == key]


def _attributes(entry: _Entry) -> dict[str, str]:
    """The lists within it, such as `graphics`, only say how to draw it."""
    inner = [] if isinstance(entry.value, str) else entry.value
    return {key: value for key, value, _ in inner if isinstance(value, str)}


def _listing(graph: _Entry) -> Listing:
    listing = Listing("a GML graph")
    is_directed = _attributes(graph).get("directed", "0").lower() in ("1", "true")
    for node in _lists(graph.value, "node"):
        own = _attributes(node)
        if "id" not in own:
            raise InputError("a node needs an 'id'", node.line)
        listing.labels[listing.add_room(own["id"], node.line)] = own.get(
            "label", own.get("name", "")
        )
    for edge in _lists(graph.value, "edge"):
        own = _attributes(edge)
        if "source" not in own or "target" not in own:
            raise InputError("an edge needs a 'source' and a 'target'", edge.line)
        is_two_way = own.pop("directed", "1" if is_directed else "0") == "0"
        listing.add_road(own.pop("source"), own.pop("target"), edge.line, own, is_two_way)
    return listing
