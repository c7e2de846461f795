"""GraphML and GEXF, which both list `node` and `edge` elements in XML.

Each declares its attributes first, with names and defaults: GraphML as `key` elements, whose
values stand in `data`, and GEXF as `attribute` elements, whose values stand in `attvalue`. The
graph says whether its edges are directed, and an edge may say otherwise.
"""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from puzzles.errors import InputError
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.graphs.levels import level_of
from puzzles.readers.graphs.listing import Listing, refuse_many_roads
from puzzles.text import line_at, quote


@dataclass(slots=True)
class _Element:
    tag: str  # without its namespace
    attributes: dict[str, str]
    line: int
    children: list["_Element"] = field(default_factory=list)
    text: str = ""

    def all(self, *tags: str) -> list["_Element"]:
        """The elements with these tags at any depth, in the order of the text."""
        found = []
        waiting = self.children[::-1]
        while waiting:
            element = waiting.pop()
            if element.tag in tags:
                found.append(element)
            waiting += element.children[::-1]
        return found

    def need(self, name: str) -> str:
        if name not in self.attributes:
            raise InputError(f"this {self.tag} has no {quote(name)}", self.line)
        return self.attributes[name]


def _parse(text: str) -> _Element:
    """ElementTree keeps no line numbers, so this builds the tree from the parser under it."""
    refuse_many_roads(r"<(?:\w+:)?(edge)\s", text)
    start = text.index("<")
    lines_before = line_at(text, start) - 1
    parser = expat.ParserCreate()
    open_elements = [_Element("", {}, 0)]

    def begin(tag: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber + lines_before
        element = _Element(tag.rpartition(":")[2], attributes, line)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def add_text(text: str) -> None:
        open_elements[-1].text += text

    def refuse_entity(*_: object) -> None:
        cause = "it declares an entity, which a graph has no need of"
        raise InputError(cause, parser.CurrentLineNumber + lines_before)

    parser.buffer_text = True
    parser.StartElementHandler = begin
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = add_text
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(re.sub(r"```\s*\Z", "", text[start:]), True)
    except expat.ExpatError as error:
        cause = f"not valid XML: {expat.ErrorString(error.code)}"
        raise InputError(cause, error.lineno + lines_before) from None
    return open_elements[0].children[0]


class _Keys:
    """The attributes that are declared for nodes, or for edges."""

    def __init__(self, declarations: list[_Element]) -> None:
        self._names = {}
        self._defaults = {}
        for each in declarations:
            name = each.attributes.get("attr.name") or each.attributes.get("title")
            self._names[each.need("id")] = name or each.need("id")
            for default in each.all("default"):
                self._defaults[name or each.need("id")] = default.text.strip()

    def values(self, pairs: list[tuple[str, str]], line: int) -> dict[str, str]:
        """By name, with the defaults for those that are not given."""
        values: dict[str, str] = {}
        for key, value in pairs:
            name = self._names.get(key, key)
            if values.setdefault(name, value.strip()) != value.strip():
                raise InputError(f"{quote(name)} has more than one value here", line)
        return self._defaults | values


def _label(values: dict[str, str]) -> str:
    named = {name.casefold(): value for name, value in values.items()}
    return named.get("label") or named.get("name", "")


def read_graphml(given: Given) -> list[Level]:
    """A maze for each graph."""
    root = _parse(given.typed)
    for hyperedge in root.all("hyperedge"):
        raise InputError("a hyperedge is no road between two rooms", hyperedge.line)
    keys = {
        sort: _Keys([k for k in root.all("key") if k.attributes.get("for", "all") in (sort, "all")])
        for sort in ("node", "edge")
    }
    graphs = [child for child in root.children if child.tag == "graph"]
    if not graphs:
        raise InputError("it holds no graph", root.line)
    return [level_of(_graphml_listing(graph, keys), given) for graph in graphs]


def _graphml_listing(top: _Element, keys: dict[str, _Keys]) -> Listing:
    def values(element: _Element) -> dict[str, str]:
        data = [child for child in element.children if child.tag == "data"]
        own = keys[element.tag].values(
            [(each.need("key"), each.text) for each in data], element.line
        )
        drawn = [
            label.text.strip() for each in data for label in each.all("NodeLabel", "EdgeLabel")
        ]
        return {"label": drawn[0]} | own if drawn else own  # yEd keeps labels with its drawing

    listing = Listing("a GraphML graph")
    for node in top.all("node"):
        listing.labels[listing.add_room(node.need("id"), node.line)] = _label(values(node))
    for graph in [top, *top.all("graph")]:
        usual = "false" if graph.attributes.get("edgedefault") == "undirected" else "true"
        for edge in (child for child in graph.children if child.tag == "edge"):
            is_two_way = edge.attributes.get("directed", usual).lower() in ("false", "0")
            own = {"weight": edge.attributes.get("weight", "")} | values(edge)
            listing.add_road(edge.need("source"), edge.need("target"), edge.line, own, is_two_way)
    return listing


def read_gexf(given: Given) -> list[Level]:
    root = _parse(given.typed)
    declared = [each for each in root.all("attributes") if each.attributes.get("class") == "edge"]
    keys = _Keys([attribute for each in declared for attribute in each.all("attribute")])
    usual = "undirected"
    for graph in root.all("graph"):
        usual = graph.attributes.get("defaultedgetype", usual)
    listing = Listing("a GEXF graph")
    for node in root.all("node"):
        listing.labels[listing.add_room(node.need("id"), node.line)] = _label(node.attributes)
    edges = root.all("edge")
    has_weights = any("weight" in edge.attributes for edge in edges)  # Gephi leaves out a 1
    for edge in edges:
        pairs = [
            (each.attributes.get("for", ""), each.need("value")) for each in edge.all("attvalue")
        ]
        own = {"label": edge.attributes.get("label", "")}
        own["weight"] = edge.attributes.get("weight", "1" if has_weights else "")
        own |= keys.values(pairs, edge.line)
        is_two_way = edge.attributes.get("type", usual).lower() != "directed"
        listing.add_road(edge.need("source"), edge.need("target"), edge.line, own, is_two_way)
    return [level_of(listing, given)]
