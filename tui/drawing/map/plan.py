"""Where every room and road of a map goes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.scene import Cell, Graph, count_lines, twins_among
from puzzles.text import cell_width
from tui.drawing.canvas import Box
from tui.drawing.map.placement import FEW_ROOMS, place_rooms, stretch
from tui.drawing.map.routing import Track, lay_tracks, stub_box

MOST_ROOMS = 110
MOST_ROADS = 220
_MOST_ROADS_AT_A_ROOM = 12
_LONGEST_NAME = 14  # cells
_MOST_STRETCH = 2.1  # slots that a large map's roads span on average, past which it is a tangle


class Scale(NamedTuple):
    """The size of a room's box, and the distance from one slot to the next."""

    width: int
    height: int
    across: int
    down: int

    def box(self, slot: Cell) -> Box:
        return Box(slot[1] * self.across, slot[0] * self.down, self.width, self.height)

    def fitted(self, names: Iterable[str], costs: Iterable[Cost]) -> "Scale":
        """Wide enough for these."""
        longest, margin = (_LONGEST_NAME, 4) if self.height > 1 else (_LONGEST_NAME // 2, 2)
        width = max(self.width, min(max(map(cell_width, names), default=0), longest) + margin)
        gap = max(self.across - self.width, max((len(str(cost)) for cost in costs), default=1) + 4)
        return self._replace(width=width, across=width + gap)

    def fitted_to(self, graph: Graph) -> "Scale":
        return self.fitted(graph.names, (road.cost for road in graph.roads))


SCALES = (
    Scale(5, 1, 10, 3),
    Scale(8, 3, 14, 5),
    Scale(8, 3, 17, 6),
    Scale(10, 3, 21, 7),
    Scale(12, 5, 25, 10),
    Scale(12, 5, 30, 12),
)
FIRST_FRAMED = 1  # the one before it is for zooming out


class MapPlan(NamedTuple):
    """Each road that it leaves out is among the stubs of any of its rooms that it shows."""

    scale: Scale
    boxes: Mapping[int, Box]  # by room
    tracks: Mapping[int, Track]  # by road
    bounds: Box
    stubs: Mapping[int, Sequence[int]] = {}  # by room

    @classmethod
    def of(
        cls, graph: Graph, scale: Scale, boxes: Mapping[int, Box], tracks: Mapping[int, Track]
    ) -> "MapPlan":
        stubs: dict[int, list[int]] = {}
        for index, road in enumerate(graph.roads):
            if index not in tracks:
                for room in road[:2]:
                    if room in boxes:
                        stubs.setdefault(room, []).append(index)
        parts = [*boxes.values(), *(stub_box(boxes[room]) for room in stubs)]
        for index, track in tracks.items():
            parts += [Box(*cell, 1, 1) for cell in track.cells]
            parts.append(Box(*track.label, len(str(graph.roads[index].cost)), 1))
        return cls(scale, boxes, tracks, Box.around(parts or [Box(0, 0, 0, 0)]), stubs)


@lru_cache(maxsize=64)
def plan_at(graph: Graph, scale: Scale, closes_gaps: bool = True) -> MapPlan | None:
    """The whole map, if every road can be laid."""
    scale = scale.fitted_to(graph)
    places = place_rooms(graph) if closes_gaps else graph.places
    if graph.rooms > FEW_ROOMS and stretch(graph, places) > _MOST_STRETCH:
        return None
    boxes = dict(enumerate(map(scale.box, places), 1))
    tracks = lay_tracks(boxes, graph.roads)
    return None if tracks is None else MapPlan.of(graph, scale, boxes, tracks)


def is_few_enough(graph: Graph) -> bool:
    """Whether one picture can hold this many rooms and roads."""
    if graph.rooms > MOST_ROOMS or len(graph.roads) > 2 * MOST_ROADS:
        return False
    return count_lines(graph.roads) <= MOST_ROADS


def within_map_limits(graph: Graph) -> bool:
    if not (graph.rooms and is_few_enough(graph)):
        return False
    twins = twins_among(graph.roads)
    lines = (road for index, road in enumerate(graph.roads) if twins.get(index, index) >= index)
    ends = Counter(room for road in lines for room in road[:2])
    return max(ends.values(), default=0) <= _MOST_ROADS_AT_A_ROOM


def tightest_plan(graph: Graph, first_scale: int = FIRST_FRAMED) -> MapPlan | None:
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
        wide = scale.fitted_to(graph)
        may_fit = columns * wide.across + wide.width <= width
        may_fit &= rows * scale.down + scale.height <= height
        plan = plan_at(graph, scale) if may_fit and scale.down > tightest.scale.down else None
        if plan and plan.bounds.width <= width and plan.bounds.height <= height:
            return plan
    return tightest
