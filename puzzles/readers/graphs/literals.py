"""A graph as a program writes it: nested lists, or a dictionary of neighbours. Nothing is run."""

import ast
import re
import warnings
from collections.abc import Iterator

from puzzles.errors import InputError
from puzzles.readers.flags import Flags, Layout
from puzzles.readers.graphs.listing import Listing, cost_in
from puzzles.readers.graphs.tables import TextRow, read_table
from puzzles.text import line_at, plain, quote

# What may stand before it: comments, and `graph =` or `int[][] edges = new int[][]`.
OPENING = re.compile(
    r"(?:\s*+(?:#|//|```).*+)*+\s*+(?:[\w:,<>\[\]. ]{1,80}=\s*+(?:new [\w\[\] ]++)?)?"
    r"(?=[\[{(]\s*+(?:[\[{(#]|//|[\"'\w][^\n:]{0,200}:))"
)
_MOST_VALUES = 1_100_000  # takes in a matrix of a thousand rooms
_COSTS = ("weight", "cost")

_Sequence = ast.List | ast.Tuple | ast.Set


def read_literal(text: str, start: int, flags: Flags) -> Listing:
    """The value that begins at this offset, and runs to the end."""
    if text.count(",") > _MOST_VALUES:
        raise InputError(f"it has too many values; the limit is {_MOST_VALUES:,}")
    value = _parsed("\n" * (line_at(text, start) - 1) + text[start:])
    if isinstance(value, ast.Dict):
        return _neighbours(value)
    items = _items(value)
    if items and all(isinstance(item, ast.Dict) for item in items):  # records, with named columns
        records = [(item.lineno, dict(_pairs(item))) for item in items]
        keys = list(records[0][1])
        rows = [
            TextRow(line, [_text(each[k]) if k in each else "" for k in keys])
            for line, each in records
        ]
        return read_table([TextRow(value.lineno, keys), *rows], flags)
    rows = [TextRow(item.lineno, [*map(_text, _items(item))]) for item in items]
    if empty := next((row for row in rows if not any(row.cells)), None):
        advice = "write lists of neighbours as a dictionary, such as {1: [2, 3]}"
        raise InputError(f"an empty list is not a road; {advice}", empty.line)
    return read_table(rows, flags._replace(layout=flags.layout or _layout(rows)))


def _layout(rows: list[TextRow]) -> Layout | None:
    """Nested lists have no line of counts."""
    return (
        None if not rows or len(rows) == len(rows[0].cells) or len(rows[0].cells) > 3 else "roads"
    )


def _parsed(source: str) -> ast.expr:
    source = re.sub(r"(?m)^[ \t]*(?://|```).*|;\s*\Z", "", source).rstrip().removesuffix(";")
    errors = []
    for attempt in dict.fromkeys((source, plain(source))):  # a chat may have curled its quotes
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(attempt, mode="eval").body
        except SyntaxError as error:
            errors.append(
                InputError(f"this is not a list or dictionary: {error.msg}", error.lineno)
            )
        except (ValueError, RecursionError, MemoryError):
            errors.append(InputError("it is nested too deeply, or is not text"))
    raise errors[0]


def _items(node: ast.expr) -> list[ast.expr]:
    if not isinstance(node, _Sequence):
        raise InputError(f"{quote(_text(node))} stands where a list should", node.lineno)
    return node.elts


def _pairs(node: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    assert isinstance(node, ast.Dict)
    return ((_text(key or value), value) for key, value in zip(node.keys, node.values, strict=True))


def _text(node: ast.expr) -> str:
    """A name or a number as it was written."""
    match node:
        case ast.Constant(value) if not isinstance(value, int) or value.bit_length() < 99:
            return str(value).encode(errors="replace").decode()
        case ast.Name(name) | ast.Attribute(attr=name) | ast.Call(args=[ast.Constant(str(name))]):
            return name  # INF, math.inf or float("inf")
        case ast.UnaryOp(ast.USub(), ast.Constant() as number):
            return f"-{_text(number)}"
    raise InputError("a room or a cost must be a plain name or number", node.lineno)


def _neighbours(graph: ast.Dict) -> Listing:
    """Each room has a dictionary of costs, or a list of rooms, or of rooms with their costs."""
    listing = Listing("a dictionary")
    for room, value in _pairs(graph):
        listing.add_room(room, value.lineno)
    for tail, value in _pairs(graph):
        for head, cost, line in _roads(value):
            listing.add_road(tail, head, cost_in(cost, line), line)
    return listing


def _roads(node: ast.expr) -> Iterator[tuple[str, str, int]]:
    if isinstance(node, ast.Dict):
        for head, cost in _pairs(node):
            if isinstance(cost, ast.Dict):  # {"weight": 3}
                named = (_text(value) for key, value in _pairs(cost) if key in _COSTS)
                yield head, next(named, "1"), cost.lineno
            else:
                yield head, _text(cost), cost.lineno
        return
    for item in _items(node):
        head, *costs = map(
            _text, item.elts if isinstance(item, _Sequence) and item.elts else [item]
        )
        if len(costs) > 1:
            raise InputError("a neighbour is a room, or a room and a cost", item.lineno)
        yield head, "".join(costs) or "1", item.lineno
