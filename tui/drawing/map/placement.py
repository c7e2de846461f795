"""Puts a graph's rooms on a lattice. Direction is ignored, so a flipped road moves nothing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil, exp, sqrt
from random import Random

from puzzles.scene import Cell, Graph, steps_apart

FEW_ROOMS = 32  # with more, annealing alone is too slow to find the shape
_WIDEST_LATTICE = 24
_TRIES_A_ROOM = 260
_ANNEALED_FROM_SCRATCH = 20  # rooms, up to which the numbering is not taken for a lattice


@lru_cache(maxsize=64)
def place_rooms(graph: Graph) -> tuple[Cell, ...]:
    """Each room's slot: its own if the graph gives one, or else by seeded annealing."""
    if graph.places:
        return _closed_up(graph.places)
    if graph.rooms > _ANNEALED_FROM_SCRATCH:
        in_rows = min(_by_number(graph.rooms), key=partial(stretch, graph))
        if stretch(graph, in_rows) <= 1:
            return in_rows
        if graph.rooms > FEW_ROOMS:
            return _by_shape(graph, in_rows)
    rows = min(ceil(sqrt(graph.rooms * 0.7)), 4 if graph.rooms <= 20 else 6)
    columns = ceil(graph.rooms * (1.2 if graph.rooms > 12 else 1) / rows)
    if rows * columns == graph.rooms and columns < 4:
        columns += 1
    return _annealed(graph, [(row, column) for column in range(columns) for row in range(rows)], 3)


def stretch(graph: Graph, places: Sequence[Cell]) -> float:
    """How many slots a road spans, on average."""
    spans = [steps_apart(places[tail - 1], places[head - 1]) for tail, head, _ in graph.roads]
    return sum(spans) / (len(spans) or 1)


def _by_number(rooms: int) -> Iterator[tuple[Cell, ...]]:
    """In rows of each width, and in rows that wind; the widest way up, the squarest first."""
    for width in sorted(range(3, _WIDEST_LATTICE), key=lambda width: abs(width**2 - 1.5 * rooms)):
        straight = [divmod(room, width) for room in range(rooms)]
        winding = [(row, width - 1 - at if row % 2 else at) for row, at in straight]
        for places in (straight, winding):
            yield tuple(places if width**2 >= rooms else ((at, row) for row, at in places))


def _by_shape(graph: Graph, in_rows: tuple[Cell, ...]) -> tuple[Cell, ...]:
    from tui.drawing.map.unfolding import unfoldings  # it needs numpy

    best = min((in_rows, *unfoldings(graph)), key=partial(stretch, graph))
    if stretch(graph, best) <= 1:
        return best
    rows, columns = (range(max(axis) + 1) for axis in zip(*best, strict=True))
    spare = sorted({*product(rows, range(columns.stop + 1))} - {*best})
    return min(best, _annealed(graph, [*best, *spare], 0.8), key=partial(stretch, graph))


def _annealed(graph: Graph, slots: list[Cell], first_heat: float) -> tuple[Cell, ...]:
    """The rooms start in the first slots, in order."""
    neighbours: list[set[int]] = [set() for _ in slots]  # the spare slots hold lone dummies
    for tail, head, _ in graph.roads:
        neighbours[tail - 1].add(head - 1)
        neighbours[head - 1].add(tail - 1)
    strain = [[_strain(one, other) for other in slots] for one in slots]
    slot_of = list(range(len(slots)))

    def energy(room: int) -> float:
        here = slot_of[room]
        reading_order = 0.3 * sum(slots[here]) if room == graph.start - 1 else 0
        return sum(strain[here][slot_of[other]] for other in neighbours[room]) + reading_order

    random = Random(0)
    tries = _TRIES_A_ROOM * graph.rooms
    for attempt in range(tries):
        heat = first_heat * 0.03 ** (attempt / tries)
        one = int(random.random() * graph.rooms)
        other = int(random.random() * len(slots))
        before = energy(one) + energy(other)
        slot_of[one], slot_of[other] = slot_of[other], slot_of[one]
        rise = energy(one) + energy(other) - before
        if rise > 0 and random.random() > exp(-rise / heat):
            slot_of[one], slot_of[other] = slot_of[other], slot_of[one]
    return tuple(slots[slot] for slot in slot_of[: graph.rooms])


def _strain(one: Cell, other: Cell) -> float:
    rows = abs(one[0] - other[0])
    columns = abs(one[1] - other[1])
    detour = 1.5 if max(rows, columns) > 1 else 0  # it has to get past other rooms
    return float((rows + columns) ** 1.3) + detour + 0.05 * rows


def _closed_up(places: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Drop the empty rows and columns between places that lie very far apart."""
    rows, columns = (sorted(set(axis)) for axis in zip(*places, strict=True))
    if max(rows[-1] - rows[0], columns[-1] - columns[0]) < _WIDEST_LATTICE:
        return places
    return tuple((rows.index(row), columns.index(column)) for row, column in places)
