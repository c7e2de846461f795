"""A graph as a value in a program or in JSON: a list of roads, a matrix, or a dictionary.

A dictionary gives each room's neighbours, or is node-link data, with its roads under `links` or
`edges` and its rooms under `nodes`.
"""

from collections.abc import Iterator, Mapping, Sequence

from puzzles.errors import InputError
from puzzles.readers.code.brackets import Word
from puzzles.readers.code.values import Computed, Items, Pairs, Value, text_of
from puzzles.readers.given import Given
from puzzles.readers.graphs import headers
from puzzles.readers.graphs.listing import COST, Attributes, Listing
from puzzles.readers.graphs.neighbours import are_mutual, as_lists
from puzzles.readers.graphs.numbers import is_numeric, whole
from puzzles.readers.graphs.rows import Row
from puzzles.readers.graphs.tables import read_rows, read_under_header
from puzzles.text import listed, quote

_ROADS = ("links", "edges", "roads", "arcs")
_WRAPPERS = ("graph", "elements", "data")
_ENDS = {"start": "start", "source": "start", "end": "end", "target": "end", "goal": "end"}
_KNOWN = ("nodes", "vertices", "directed", "multigraph", "graph", *_ENDS)


def read_value(value: Value, given: Given) -> Listing:
    if not isinstance(value, Pairs):
        return _read_list(_items(value), given)
    if not all(isinstance(key, Word) for key, _ in value.pairs):
        return _read_keyed_roads(value)
    fields = _fields(value)
    for key, roads in fields.items():
        if key in _ROADS and isinstance(roads, Items):
            return _read_node_link(fields, key, given)
    wrapped = [inner for key, inner in fields.items() if key in _WRAPPERS and not _is_empty(inner)]
    if len(wrapped) == 1 and not isinstance(wrapped[0], Word):
        listing = read_value(wrapped[0], given)
        _take_other_keys(fields, listing, _WRAPPERS)
        return listing
    if "adjacency" in fields and "nodes" in fields:
        raise InputError("this is adjacency data, which is not read; write it as node-link data")
    return _read_neighbours(value)


def attributes_of(value: Pairs) -> dict[str, str]:
    """A list or a dictionary among them is no cost, but is still named in the note."""
    attributes = {}
    for key, inner in value.pairs:
        is_nested = isinstance(inner, Items | Pairs)
        text = "(a list)" if is_nested else text_of(inner)
        attributes[text_of(key)] = "" if text in ("None", "null") else text
    return attributes


def _fields(value: Pairs) -> dict[str, Value]:
    return {text_of(key): inner for key, inner in value.pairs}


def _is_empty(value: Value) -> bool:
    return isinstance(value, Items) and not value.items


def _items(value: Value) -> list[Value]:
    if isinstance(value, Computed):
        text_of(value)
    if not isinstance(value, Items):
        found = quote(value.text) if isinstance(value, Word) else "a dictionary"
        raise InputError(f"{found} stands where a list should", value.line)
    return value.items


def _record(value: Value) -> dict[str, str]:
    """Cytoscape keeps each under `data`, and graphology its attributes under `attributes`."""
    if not isinstance(value, Pairs):
        raise InputError("this is not a dictionary, unlike those beside it", value.line)
    record: dict[str, str] = {}
    for key, inner in value.pairs:
        is_inner = isinstance(inner, Pairs) and text_of(key) in ("data", "attributes", "metadata")
        record |= _record(inner) if is_inner else attributes_of(Pairs([(key, inner)], value.line))
    return record


def _read_list(items: Sequence[Value], given: Given) -> Listing:
    if items and isinstance(items[0], Pairs):
        return _read_records(items, Listing("a list"), given)
    lists = [_items(item) for item in items]
    if _are_by_index(lists, items[0].line if items else 1, given):
        first = (
            1 if not lists[0] and "0" not in _first_words(lists) else 0
        )  # as many leave 0 unused
        keyed = [(Word(str(at), "number", item.line), item) for at, item in enumerate(items)]
        listing = _read_neighbours(Pairs([*keyed[first:]], items[0].line))
        listing.form = "lists of neighbours"
        return listing
    if any(cells and isinstance(cells[-1], Pairs) for cells in lists):
        listing = Listing("a list")
        for item, cells in zip(items, lists, strict=True):
            add_road(listing, cells, item.line)
        return listing
    rows = [Row(item.line, [*map(text_of, _items(item))]) for item in items]
    for row in rows:
        if len(row.filled) < 2:
            advice = "write lists of neighbours as a dictionary, such as {1: [2, 3]}"
            raise InputError(f"a road needs two rooms; {advice}", row.line)
    is_square = all(len(row.cells) == len(rows) for row in rows)
    if given.flags.layout is None and not is_square:  # nested lists have no line of counts
        given = Given(given.typed, given.flags._replace(layout="roads"), given.choices)
    return read_rows(rows, given)


def _first_words(lists: Sequence[Sequence[Value]]) -> list[str]:
    """What each item would name as a neighbour: itself, or the first of its pair."""
    firsts = [
        v.items[0] if isinstance(v, Items) and v.items else v for cells in lists for v in cells
    ]
    return [value.text if isinstance(value, Word) else "" for value in firsts]


def _are_by_index(lists: Sequence[Sequence[Value]], line: int, given: Given) -> bool:
    """Whether the list at each index is the neighbours of the room with that number."""
    indexes = [str(at) for at in range(len(lists))]
    if given.flags.layout in ("roads", "matrix") or not set(_first_words(lists)) <= set(indexes):
        return False
    has_pairs = any(isinstance(value, Items) for cells in lists for value in cells)
    if has_pairs or any(len(cells) < 2 for cells in lists):
        return True
    rows = [
        Row(line, [at, *_first_words([cells])]) for at, cells in zip(indexes, lists, strict=True)
    ]
    is_ragged = len({len(cells) for cells in lists}) > 1
    return bool(lists) and (
        (is_ragged and are_mutual({r.cells[0]: r.cells[1:] for r in rows}))
        or bool(as_lists(rows, given))
    )


def add_road(listing: Listing, values: Sequence[Value], line: int) -> None:
    """From its two rooms, and then its cost, or a dictionary of attributes, or both."""
    attributes: dict[str, str] = {}
    if values and isinstance(values[-1], Pairs):
        attributes = attributes_of(values[-1])
        values = values[:-1]
    if len(values) not in (2, 3):
        raise InputError("a road is two rooms, and perhaps a cost", line)
    tail, head, *cost = map(text_of, values)
    if cost:
        listing.cost_place = "the third value"
        attributes[COST] = cost[0]
    listing.add_road(tail, head, line, attributes)


def _read_records(items: Sequence[Value], listing: Listing, given: Given) -> Listing:
    records = [_record(item) for item in items]
    keys = list(dict.fromkeys(key for record in records for key in record))
    rows = [
        Row(item.line, [record.get(key, "") for key in keys])
        for item, record in zip(items, records, strict=True)
    ]
    return read_under_header(Row(items[0].line, keys), rows, listing, given)


def _read_node_link(fields: Mapping[str, Value], key: str, given: Given) -> Listing:
    links = _items(fields[key])
    nodes = fields.get("nodes") or fields.get("vertices")
    if links and isinstance(links[0], Pairs) and isinstance(nodes, Items):
        listing = _read_links(links, nodes.items)
    else:
        listing = _read_list(links, given)
        if isinstance(nodes, Items):
            for node in nodes.items:
                listing.add_room(_node(node)[0] or "", node.line)
    _take_other_keys(fields, listing, (key,))
    return listing


def _take_other_keys(fields: Mapping[str, Value], listing: Listing, taken: Sequence[str]) -> None:
    words = {key: value.text for key, value in fields.items() if isinstance(value, Word)}
    if words.get("directed", "").casefold() in ("false", "0"):
        listing.edges = [edge._replace(is_two_way=True) for edge in listing.edges]
    for key, which in _ENDS.items():
        if key in words:
            setattr(listing, which, words[key])
    if others := [key for key in fields if key not in (*taken, *_KNOWN)]:
        listing.remarks.append(f"left out: {listed(others)}")


def _node(value: Value) -> tuple[str | None, str]:
    """Its id if it has one, and its label."""
    if not isinstance(value, Pairs):
        return text_of(value), ""
    record = _record(value)
    return record.get("id", record.get("key")), record.get("label") or record.get("name", "")


def _read_links(links: Sequence[Value], nodes: Sequence[Value]) -> Listing:
    listing = Listing("node-link data")
    ids = []
    for at, node in enumerate(nodes):
        own, label = _node(node)
        ids.append(listing.add_room(own or label or str(at), node.line))
        listing.labels[ids[-1]] = label
    roads = []
    for link in links:
        record = _record(link)
        keys = list(record)
        ends = headers.end_columns(keys)
        if not ends:
            raise InputError("a link needs a 'source' and a 'target'", link.line)
        roads.append((record.pop(keys[ends[0]]), record.pop(keys[ends[1]]), link.line, record))
    known = set(ids)
    are_indexes = not any(tail in known or head in known for tail, head, *_ in roads)  # as D3 has
    for tail, head, line, record in roads:
        if are_indexes and ids:
            tail, head = (_indexed(ids, end, line) for end in (tail, head))
        listing.add_road(tail, head, line, record)
    return listing


def _indexed(ids: Sequence[str], word: str, line: int) -> str:
    at = whole(word)
    if at is None or at >= len(ids):
        raise InputError(f"{quote(word)} is not one of the nodes", line)
    return ids[at]


def _read_keyed_roads(graph: Pairs) -> Listing:
    """As in `{("A", "B"): 5}`."""
    listing = Listing("a dictionary")
    for ends, cost in graph.pairs:
        add_road(listing, [*_items(ends), cost], cost.line)
    return listing


def _read_neighbours(graph: Pairs) -> Listing:
    listing = Listing("a dictionary", "beside each neighbour")
    for room, _ in graph.pairs:
        if text_of(room) in listing.rooms:
            raise InputError(f"the room {quote(text_of(room))} is a key twice", room.line)
        listing.add_room(text_of(room), room.line)
    are_numbered = any(map(is_numeric, listing.rooms))
    for room, value in graph.pairs:
        for head, attributes in _neighbours_in(value):
            if not are_numbered and isinstance(head, Word) and head.sort == "number":
                cause = f"{head.text} may be a room or a cost; write them as in {{'A': {{'B': 5}}}}"
                raise InputError(cause, head.line)
            listing.add_road(text_of(room), text_of(head), head.line, attributes)
    keys = {text_of(room) for room, _ in graph.pairs}
    strays = [edge for edge in listing.edges if edge.head not in keys]
    are_pairs = all(isinstance(value, Items) for _, value in graph.pairs)
    if (
        are_pairs
        and len({e.head for e in strays}) > 1
        and all(e.attributes.get(COST) in keys for e in listing.edges)
    ):
        cause = "these pairs may have the cost first; put the room first, and give each room a key"
        raise InputError(cause, strays[0].line)
    return listing


def _neighbours_in(value: Value) -> Iterator[tuple[Value, Attributes]]:
    """From a dictionary of costs, or a list of rooms, or of rooms with their costs."""
    if isinstance(value, Pairs):
        for head, cost in value.pairs:
            yield head, _costs(cost)
        return
    for item in _items(value):
        if isinstance(item, Pairs):
            keys = list(_fields(item))
            at = headers.room_column(keys, f"{headers.HEADS} id name")
            if at is None:
                yield from _neighbours_in(item)
            else:
                others = item.pairs[:at] + item.pairs[at + 1 :]
                yield item.pairs[at][1], attributes_of(Pairs(others, item.line))
        elif isinstance(item, Items) and len(item.items) == 2:
            yield item.items[0], _costs(item.items[1])
        elif isinstance(item, Items) and len(item.items) != 1:
            raise InputError("a neighbour is a room, or a room and a cost", item.line)
        else:
            yield (item.items[0] if isinstance(item, Items) else item), {}


def _costs(value: Value) -> Attributes:
    if not isinstance(value, Pairs):
        return {COST: text_of(value)}
    if any(isinstance(inner, Pairs) for _, inner in value.pairs):
        raise InputError("a road's attributes are nested too deeply to find its cost", value.line)
    return attributes_of(value)
