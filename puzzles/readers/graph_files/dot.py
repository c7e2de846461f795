"""Graphviz's DOT, with the meaning that it has to Graphviz.

A default holds for the nodes and edges that are made after it, in its graph or subgraph. An edge
to a subgraph is an edge to each node in it. A strict graph has one edge between two nodes, to
which each statement of it adds attributes. What `dot_writer` adds for a maze is read back too.
"""

import re
from collections import ChainMap
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise, product
from typing import Any

from puzzles.costs import typed_cost
from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.formats.dot_writer import NUMBERS, TEXTS
from puzzles.kinds.traps.rules import Traps
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.readers.given import Given
from puzzles.readers.graph_files.dot_syntax import Defaults, Graph, Node, Path, Subgraph, parse
from puzzles.readers.graphs.levels import level_with_rooms
from puzzles.readers.graphs.listing import (
    MOST_LINES,
    Edge,
    Listing,
    refuse_many_roads,
    too_many_roads,
)
from puzzles.readers.graphs.numbers import is_numeric, whole
from puzzles.text import plain, plural

_EDGE = r'"(?:[^"\\]|\\.)*+"|(?://|#).*|/\*(?s:.*?)\*/|(->|--)'
_COSTS = ("cost", "weight", "label", "xlabel", "len")
_WITH_A_UNIT = r"(?i:w|weight|cost|d|dist)\s*[=:]\s*[0-9.,]+|"
_WITH_A_UNIT += r"[$€£¥₩]\s*[0-9.,]+|[0-9.,]+\s*(?:km|m|mi|miles?|mins?|minutes?|h|hrs?|m?s|분|원)"
_FOR_DRAWING = (
    r"(?i)(?:arrow|color|font|head|tail|label.|edge|same|_).*|.*(?:color|url|href|tooltip|target)"
    r"|class|comment|constraint|decorate|dir|id|key|layer|lhead|ltail|x?lp|minlen|nojustify"
    r"|penwidth|pos|radius|showboxes|style"
)
_DEEPEST = 50  # subgraphs within subgraphs


def read(given: Given) -> list[Level]:
    """A maze for each graph."""
    refuse_many_roads(_EDGE, given.typed)
    return [_level(_Drawing(graph), given) for graph in parse(given.typed)]


@dataclass
class _Scope:
    """A graph or a subgraph. One that is opened again by its name goes on where it left off."""

    for_nodes: ChainMap[str, str] = field(default_factory=ChainMap)
    for_edges: ChainMap[str, str] = field(default_factory=ChainMap)
    nodes: dict[str, None] = field(default_factory=dict)
    subgraphs: dict[object, "_Scope"] = field(default_factory=dict)


class _Drawing:
    """The nodes and edges that a graph's statements make, each with all its attributes."""

    def __init__(self, graph: Graph) -> None:
        self.listing = Listing("a DOT graph", usual_costs=_COSTS, ids_give_the_order=True)
        self.is_directed = graph.is_directed
        self.about: dict[str, str] = {}
        self.nodes: dict[str, dict[str, str]] = {}
        self.edges: dict[object, Edge] = {}
        self._is_strict = graph.is_strict
        self._run(graph.statements, [_Scope()])

    def _run(self, statements: list[Defaults | Path], scopes: list[_Scope]) -> None:
        if len(scopes) > _DEEPEST:
            raise InputError(f"its subgraphs are nested too deeply; the limit is {_DEEPEST}")
        for statement in statements:
            if isinstance(statement, Path):
                self._add_path(statement, scopes)
            elif statement.subject == "node":
                scopes[-1].for_nodes.update(statement.attributes)
            elif statement.subject == "edge":
                scopes[-1].for_edges.update(statement.attributes)
            elif len(scopes) == 1:
                self.about |= statement.attributes

    def _add_path(self, path: Path, scopes: list[_Scope]) -> None:
        ends = [self._nodes_of(end, scopes) for end in path.ends]
        if not path.arrows and isinstance(path.ends[0], list):
            for name in ends[0]:
                self.nodes[name] |= path.attributes
        for (tails, heads), arrow in zip(pairwise(ends), path.arrows, strict=True):
            if (arrow == "->") != self.is_directed:
                raise InputError("not valid DOT: a digraph has ->, and a graph has --", arrow.line)
            for tail, head in product(tails, heads):
                self._add_edge(Edge(tail, head, arrow.line, path.attributes), scopes[-1])

    def _nodes_of(self, end: list[Node] | Subgraph, scopes: list[_Scope]) -> dict[str, None]:
        outer = scopes[-1]
        if isinstance(end, Subgraph):
            inner = _Scope(outer.for_nodes.new_child(), outer.for_edges.new_child())
            if end.name is not None:
                inner = outer.subgraphs.setdefault(end.name, inner)
            self._run(end.statements, [*scopes, inner])
            return inner.nodes
        names = dict.fromkeys(self.listing.add_room(*node) for node in end)
        for name in names:
            if name not in self.nodes:
                self.nodes[name] = dict(outer.for_nodes)
        for scope in scopes[1:]:
            scope.nodes |= names
        return names

    def _add_edge(self, edge: Edge, scope: _Scope) -> None:
        ends = edge[:2] if self.is_directed else frozenset(edge[:2])
        key = ends if self._is_strict else (ends, edge.attributes.get("key", len(self.edges)))
        earlier = self.edges.get(key) or edge._replace(attributes=scope.for_edges)
        attributes = {**earlier.attributes, **edge.attributes}
        self.edges[key] = Edge(earlier.tail, earlier.head, edge.line, attributes)
        if len(self.edges) > MOST_LINES:
            raise too_many_roads(edge.line)


def _may_be_a_cost(name: str, value: str) -> bool:
    if name in ("label", "xlabel"):
        return is_numeric(value) or bool(re.fullmatch(_WITH_A_UNIT, value.strip()))
    return not re.fullmatch(_FOR_DRAWING, name)


def _add_roads(drawing: _Drawing, asked_cost: str | None) -> None:
    listing = drawing.listing
    invisible = texts = 0
    for tail, head, line, attributes, _ in drawing.edges.values():
        if "invis" in attributes.get("style", ""):
            invisible += 1
            continue
        kept = {k: v for k, v in attributes.items() if k == asked_cost or _may_be_a_cost(k, v)}
        texts += bool(attributes.get("label")) and "label" not in kept
        way = attributes.get("dir") or ("forward" if drawing.is_directed else "none")
        ends = (head, tail) if way == "back" else (tail, head)
        listing.add_road(*ends, line, kept, way not in ("forward", "back"))
    if invisible:
        listing.remarks.append(f"left out: {plural(invisible, 'invisible edge')}")
    if texts:
        listing.remarks.append(f"left out: {plural(texts, 'edge label')} of text")


def _level(drawing: _Drawing, given: Given) -> Level:
    listing = drawing.listing
    about = drawing.about
    _add_roads(drawing, given.flags.cost)
    listing.start = about.get("entrance") or None
    listing.end = about.get("exit") or None
    for name, own in drawing.nodes.items():
        if "label" in own:
            listing.labels[name] = own["label"].replace("\\N", name)
    # A trap's value is its turn, if that is a number.
    traps = {name: own.get("trap", "") for name, own in drawing.nodes.items()}
    listing.traps = [
        name for name, turn in traps.items() if turn.lower() not in ("", "false", "0", "no")
    ]
    listing.traps.sort(key=lambda name: whole(traps[name]) or 0)
    level, rooms = level_with_rooms(listing, given)
    told: dict[str, Any] = {name: about.get(key) or None for key, name in TEXTS.items()}
    told |= {key: typed_cost(about.get(key, "")) for key in NUMBERS}
    if given.flags._replace(kind=None) != Flags():
        told["par"] = None
    places = {rooms.numbers[name]: own.get("place", "") for name, own in drawing.nodes.items()}
    assert isinstance(level.puzzle, Traps)
    return replace(level, puzzle=_with_places(level.puzzle, places), **told)


def _with_places(maze: Traps, places: dict[int, str]) -> Traps:
    """They are used only if every room has one."""
    cells = []
    with suppress(ValueError):
        for room in sorted(places):
            row, column = plain(places[room]).split(",")
            cells.append((int(row), int(column)))
    try:
        return replace(maze, places=tuple(cells)) if len(cells) == maze.rooms else maze
    except InvalidPuzzleError as error:
        raise InputError(str(error)) from None
