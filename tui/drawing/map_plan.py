"""Where every room and road of a map goes. A map is whole, or there is none."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from puzzles.scene import Cell, Graph
from tui.drawing.canvas import Box
from tui.drawing.placement import place_rooms
from tui.drawing.routing import Track, lay_tracks

MOST_ROOMS = 32
MOST_ROADS = 52
_MOST_ROADS_AT_A_ROOM = 12


class Scale(NamedTuple):
    """The size of a room's box, and the distance from one slot to the next."""

    width: int
    height: int
    across: int
    down: int

    def box(self, slot: Cell) -> Box:
        return Box(slot[1] * self.across, slot[0] * self.down, self.width, self.height)


SCALES = (
    Scale(8, 3, 14, 5),
    Scale(8, 3, 17, 6),
    Scale(10, 3, 21, 7),
    Scale(12, 5, 25, 10),
    Scale(12, 5, 30, 12),
)


class MapPlan(NamedTuple):
    scale: Scale
    boxes: tuple[Box, ...]  # by room, from room 1
    tracks: tuple[Track, ...]  # by road
    bounds: Box


@lru_cache(maxsize=64)
def plan_at(graph: Graph, scale: Scale, closes_gaps: bool = True) -> MapPlan | None:
    widest_cost = max((len(str(road.cost)) for road in graph.roads), default=0)
    scale = scale._replace(across=max(scale.across, scale.width + widest_cost + 4))
    boxes = tuple(map(scale.box, place_rooms(graph) if closes_gaps else graph.places))
    tracks = lay_tracks(boxes, graph.roads)
    if tracks is None:
        return None
    parts = [*boxes]
    for track, road in zip(tracks, graph.roads, strict=True):
        parts += [Box(*cell, 1, 1) for cell in track.cells]
        parts.append(Box(*track.label, len(str(road.cost)), 1))
    return MapPlan(scale, boxes, tuple(tracks), Box.around(parts))


def within_map_limits(graph: Graph) -> bool:
    if not 0 < graph.rooms <= MOST_ROOMS or len(graph.roads) > MOST_ROADS:
        return False
    ends = Counter(room for road in graph.roads for room in road[:2])
    return max(ends.values(), default=0) <= _MOST_ROADS_AT_A_ROOM


def tightest_plan(graph: Graph, first_scale: int = 0) -> MapPlan | None:
    """The smallest map with every road drawn and labelled, if the graph allows one."""
    if not within_map_limits(graph):
        return None
    plans = (plan_at(graph, scale) for scale in SCALES[first_scale : first_scale + 3])
    return next(filter(None, plans), None)


def roomiest_plan(graph: Graph, width: int, height: int) -> MapPlan | None:
    """The largest map that fits whole, or else the smallest."""
    tightest = tightest_plan(graph)
    if tightest is None:
        return None
    rows, columns = (max(axis) - min(axis) for axis in zip(*place_rooms(graph), strict=True))
    for scale in reversed(SCALES):
        may_fit = columns * scale.across + scale.width <= width
        may_fit &= rows * scale.down + scale.height <= height
        plan = plan_at(graph, scale) if may_fit and scale.down > tightest.scale.down else None
        if plan and plan.bounds.width <= width and plan.bounds.height <= height:
            return plan
    return tightest
