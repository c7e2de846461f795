"""As much of a graph as a window holds, round one room, where no map can show it whole."""

from collections import defaultdict
from itertools import product
from math import dist

from puzzles.scene import Cell, Graph, count_lines, steps_apart
from tui.drawing.map.plan import FIRST_FRAMED, SCALES, MapPlan, Scale
from tui.drawing.map.routing import STUB_WIDTH, lay_some_tracks

_FARTHEST = 2  # slots, from a room to one that it is placed beside, and for a road to be drawn
_MOST_ROOMS = 120
_MOST_ROADS_HERE = 10


def plan_around(graph: Graph, here: int, width: int, height: int) -> MapPlan | None:
    """None unless every road of that room can be drawn."""
    roads: dict[int, list[int]] = defaultdict(list)
    for index, road in enumerate(graph.roads):
        for room in road[:2]:
            roads[room].append(index)
    if count_lines([graph.roads[index] for index in roads[here]]) > _MOST_ROADS_HERE:
        return None
    near = {room for index in roads[here] for room in graph.roads[index][:2]}
    costs = [road.cost for road in graph.roads]
    for scale in SCALES[FIRST_FRAMED : FIRST_FRAMED + 2]:
        scale = scale.fitted([*graph.names, str(graph.rooms)], costs)
        slots = _placed(graph, roads, here, *_lattice(scale, width, height))
        if near <= slots.keys() and here not in (plan := _laid(graph, roads, slots, scale)).stubs:
            return plan
    return None


def _lattice(scale: Scale, width: int, height: int) -> tuple[int, int]:
    spare = height - scale.height - 1, width - scale.width - STUB_WIDTH + 2
    return 1 + spare[0] // scale.down, 1 + spare[1] // scale.across


def _placed(
    graph: Graph, roads: dict[int, list[int]], here: int, rows: int, columns: int
) -> dict[int, Cell]:
    """Nearest first, each in the free slot that is closest to its neighbours."""
    middle = max(rows - 1, 0) // 2, max(columns - 1, 0) // 2
    slots = {here: middle}
    free = {*product(range(rows), range(columns))} - {middle}
    queue = [here]

    def neighbours(room: int) -> list[int]:
        return sorted({end for index in roads[room] for end in graph.roads[index][:2]} - {room})

    for room in queue:
        for other in (each for each in neighbours(room) if each not in slots):
            nearby = [slot for slot in free if steps_apart(slot, slots[room]) <= _FARTHEST]
            if not nearby or len(slots) >= _MOST_ROOMS:
                break
            anchors = [slots[each] for each in neighbours(other) if each in slots]

            def strain(slot: Cell, anchors: list[Cell] = anchors) -> tuple[float, int, Cell]:
                spans = (min(dist(slot, anchor), _FARTHEST + 1) for anchor in anchors)
                return sum(spans), -steps_apart(slot, middle), slot

            slots[other] = min(nearby, key=strain)
            free.remove(slots[other])
            queue.append(other)
    return slots


def _laid(
    graph: Graph, roads: dict[int, list[int]], slots: dict[int, Cell], scale: Scale
) -> MapPlan:
    def is_short(index: int) -> bool:
        tail, head, _ = graph.roads[index]
        return (
            tail in slots and head in slots and steps_apart(slots[tail], slots[head]) <= _FARTHEST
        )

    wanted = {i: graph.roads[i] for room in slots for i in roads[room] if is_short(i)}
    boxes = {room: scale.box(slot) for room, slot in slots.items()}
    return MapPlan.of(graph, scale, boxes, lay_some_tracks(boxes, wanted))
