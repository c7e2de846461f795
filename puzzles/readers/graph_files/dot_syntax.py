"""DOT's grammar, which turns a text into statements and gives them no meaning."""

import html
import re
from typing import Any, NamedTuple

from lark import Token, Transformer, v_args

from puzzles.readers.graph_files import grammars

_GRAMMAR = r"""
start: graph+
graph: [STRICT] (GRAPH | DIGRAPH) [id] block
block: "{" ((defaults | setting | path) ";"?)* "}"
defaults: (GRAPH | NODE | EDGE) _attribute_list+
setting: id "=" id
path: (nodes | subgraph) (ARROW (nodes | subgraph))* attributes
nodes: node ("," node)*
node: id (":" id (":" id)?)?
subgraph: "subgraph"i [id] block | block -> anonymous
attributes: _attribute_list*
_attribute_list: "[" (attribute (";" | ",")?)* "]"
attribute: id ["=" id]
?id: NAME | NUMBER | HTML | STRING | joined
joined: STRING ("+" STRING)+

STRICT: "strict"i
GRAPH: "graph"i
DIGRAPH: "digraph"i
NODE: "node"i
EDGE: "edge"i
ARROW: "->" | "--"
NAME: /(?:[a-z_]|[^\x00-\x7f\s])(?:[a-z_0-9]|[^\x00-\x7f\s])*/i
NUMBER: /-?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?![\w.])/
STRING: /"(?:[^"\\]|\\.)*"/s
HTML: /<(?:[^<>]|<[^<>]*>)*>/
%ignore /(?:\s|(?:#|\/\/|```)[^\n]*|\/\*(?s:.*?)\*\/)+/
"""
_ESCAPES = {"n": " ", "l": " ", "r": " ", '"': '"', "\\": "\\", "\n": ""}


class Defaults(NamedTuple):
    """`node [...]`, `edge [...]`, or `graph [...]`, which `name = value` also is."""

    subject: str
    attributes: dict[str, str]


class Node(NamedTuple):
    name: str
    line: int | None


class Subgraph(NamedTuple):
    name: str | None
    statements: list["Defaults | Path"]


class Path(NamedTuple):
    """Ends with arrows between. With just one end, it is a statement of nodes or a subgraph."""

    ends: list[list[Node] | Subgraph]
    arrows: list[Token]
    attributes: dict[str, str]


class Graph(NamedTuple):
    is_strict: bool
    is_directed: bool
    statements: list[Defaults | Path]


def _text(token: Token) -> str:
    """What an identifier, a quoted string or an HTML label says."""
    if token.type == "HTML":
        return html.unescape(re.sub(r"<[^<>]*>", " ", token[1:-1])).strip()
    if token.type != "STRING":
        return str(token)
    return re.sub(r"(?s)\\(.)|&#([0-9]{1,4});|&\w+;", _escaped, token[1:-1])


def _escaped(found: re.Match[str]) -> str:
    if found[1] is not None:
        return _ESCAPES.get(found[1], found[0])
    return chr(int(found[2])) if found[2] else html.unescape(found[0])


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """Each method builds the rule of its name."""

    def start(self, *parts: Any) -> list[Any]:
        return list(parts)

    block = nodes = start

    def graph(self, strict: Token | None, sort: Token, _: Token | None, block: Any) -> Graph:
        return Graph(bool(strict), sort.type == "DIGRAPH", block)

    def defaults(self, subject: Token, *attributes: tuple[str, str]) -> Defaults:
        return Defaults(subject.lower(), dict(attributes))

    def setting(self, name: Token, value: Token) -> Defaults:
        return Defaults("graph", {_text(name): _text(value)})

    def path(self, *parts: Any) -> Path:
        return Path(list(parts[:-1:2]), list(parts[1:-1:2]), parts[-1])

    def node(self, name: Token, *_port: Token) -> Node:
        return Node(_text(name), name.line)

    def subgraph(self, name: Token | None, block: Any) -> Subgraph:
        return Subgraph(None if name is None else _text(name), block)

    def anonymous(self, block: Any) -> Subgraph:
        return Subgraph(None, block)

    def attributes(self, *attributes: tuple[str, str]) -> dict[str, str]:
        return dict(attributes)

    def attribute(self, name: Token, value: Token | None) -> tuple[str, str]:
        return _text(name), "true" if value is None else _text(value)

    def joined(self, *strings: Token) -> Token:
        return strings[0].update(value='"' + "".join(each[1:-1] for each in strings) + '"')


def parse(text: str) -> list[Graph]:
    graphs: list[Graph] = grammars.parse(text, "DOT", _GRAMMAR, _Builder)
    return graphs
