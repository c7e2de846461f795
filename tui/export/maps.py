"""A graph's picture as shapes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, sin, tau
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.scene import Graph, GraphScene, Role, twins_among
from puzzles.text import cell_width, clipped
from tui.drawing.look import WHITE
from tui.drawing.map.plan import MOST_ROADS, MOST_ROOMS, MapPlan, is_few_enough, roomiest_plan
from tui.drawing.picture import Picture, eased
from tui.export.sheet import (
    PAPER,
    Label,
    Point,
    Rounded,
    Sheet,
    SheetPart,
    Stroke,
    arrow,
    badge,
    between,
    disc,
)

_ACROSS, _DOWN = 9, 18  # pixels to a character of the map
_MARGIN = 22
_LONGEST_NAME = 30
_COLOURS = {Role.GOAL: "open", Role.SWITCH_OFF: "danger", Role.SWITCH_ON: "flipped"}


class _Layout(NamedTuple):
    size: Point
    room: Point  # its width and height
    centres: Mapping[int, Point]
    tracks: Sequence[Sequence[Point]]  # by road, from its tail
    labels: Sequence[Point]


@lru_cache(maxsize=2)
def _layout(graph: Graph) -> _Layout:
    if not is_few_enough(graph):
        limit = f"{MOST_ROOMS} rooms and {MOST_ROADS} roads"
        raise InputError(f"this maze is too large to draw; the limit is {limit}")
    plan = roomiest_plan(graph, 48, 20)
    return _as_mapped(graph, plan) if plan else _in_a_ring(graph)


def _as_mapped(graph: Graph, plan: MapPlan) -> _Layout:
    """As in the app. A room's wall runs through the middle of its outermost characters."""

    def point(x: float, y: float) -> Point:
        return _MARGIN + (x - plan.bounds.x) * _ACROSS, _MARGIN + (y - plan.bounds.y) * _DOWN

    def corners(cells: Sequence[tuple[int, int]]) -> list[Point]:
        threes = zip(cells, cells[1:], cells[2:], strict=False)
        turns = (
            cell
            for before, cell, after in threes
            if before[0] != after[0] and before[1] != after[1]
        )
        return [point(*cell) for cell in (cells[0], *turns, cells[-1])]

    across = plan.scale.width - 1
    down = plan.scale.height - 1
    right, bottom = point(
        plan.bounds.x + plan.bounds.width - 1, plan.bounds.y + plan.bounds.height - 1
    )
    tracks = [plan.tracks[index] for index in range(len(graph.roads))]
    return _Layout(
        (right + _MARGIN, bottom + _MARGIN),
        (across * _ACROSS, down * _DOWN),
        {room: point(box.x + across / 2, box.y + down / 2) for room, box in plan.boxes.items()},
        [corners(track.cells) for track in tracks],
        [
            point(track.label[0] + (len(str(road.cost)) - 1) / 2, track.label[1])
            for track, road in zip(tracks, graph.roads, strict=True)
        ],
    )


def _in_a_ring(graph: Graph) -> _Layout:
    """For roads that no map can keep apart."""
    side = 64 if graph.names else 44
    radius = max(graph.rooms * side * 1.5 / tau, 260)
    middle = radius + side / 2 + _MARGIN
    angles = {room: tau * (room - 1) / graph.rooms for room in range(1, graph.rooms + 1)}
    centres = {r: (middle - radius * cos(a), middle - radius * sin(a)) for r, a in angles.items()}
    tracks: list[list[Point]] = []
    twins = twins_among(graph.roads)
    parallels = Counter[tuple[int, int]]()
    for index, (tail, head, _) in enumerate(graph.roads):
        if twins.get(index, index) < index:
            tracks.append(tracks[twins[index]][::-1])
            continue
        parallels[tail, head] += 1
        ends = centres[tail], centres[head]
        gap = side * 0.62 / dist(*ends)
        bow = 14 * parallels[tail, head]
        way = ((gap, 4), (0.36, bow), (1 - gap, 4))
        tracks.append([between(*ends, share, aside) for share, aside in way])
    size = 2 * middle, 2 * middle
    return _Layout(size, (side, 40), centres, tracks, [track[1] for track in tracks])


def map_sheet(picture: Picture[GraphScene]) -> Sheet:
    """Raises `InputError` for a maze that is too large."""
    scene = picture.scene
    layout = _layout(picture.scene.graph)
    taken: dict[int, list[int]] = {}
    for leg in picture.trail:
        if link := leg.scene.link(leg.move):
            taken.setdefault(link.road, []).append(leg.number)
    parts = [*_roads(scene, layout, taken)]
    for room in layout.centres:
        parts += _room(scene, layout, room, room == scene.here and not picture.transition)
    if link := scene.link(picture.transition and picture.transition.move):
        way = [
            layout.centres[scene.here],
            *_track(scene, layout, link.road),
            layout.centres[link.room],
        ]
        parts.append(disc(_along(way, eased(picture.progress)), 10, PAPER["trail"], WHITE, 2))
    return Sheet(*layout.size, parts)


def _track(scene: GraphScene, layout: _Layout, road: int) -> Sequence[Point]:
    return layout.tracks[road][:: -1 if road in scene.reversed_roads else 1]


def _along(points: Sequence[Point], share: float) -> Point:
    left = share * sum(dist(*ends) for ends in pairwise(points))
    for ends in pairwise(points):
        if left < dist(*ends):
            return between(*ends, left / dist(*ends))
        left -= dist(*ends)
    return points[-1]


def _roads(
    scene: GraphScene, layout: _Layout, taken: Mapping[int, list[int]]
) -> Iterator[SheetPart]:
    twins = twins_among(scene.graph.roads)
    # Of a two-way road, the direction that the route takes is drawn, or else the first.
    shown = [
        at
        for at in range(len(layout.tracks))
        if at in taken or at not in twins or (at < twins[at] and twins[at] not in taken)
    ]
    for at in shown:
        track = _track(scene, layout, at)
        ink = PAPER["flipped" if at in scene.reversed_roads else "road"]
        if at in taken:
            yield from arrow(track, PAPER["trail"], 4, 13)
        elif at in twins:
            yield Stroke(track, ink, 1.8)
        else:
            yield from arrow(track, ink, 1.8, 11)
    for at in shown:
        if twins.get(at, at) < at and twins[at] in taken:
            continue  # its twin has both their numbers
        road = scene.graph.roads[at]
        x, y = layout.labels[at]
        yield from badge((x, y), str(road.cost), 14, PAPER["text"], WHITE)
        if at in taken:
            numbers = sorted(taken[at] + taken.get(twins.get(at, -1), []))
            text = ",".join(map(str, numbers))
            track = layout.tracks[at]
            is_upright = any(
                a[0] == b[0] and min(a[1], b[1]) < y < max(a[1], b[1]) for a, b in pairwise(track)
            )
            beside = (
                (x + 12 + 4 * (len(text) + len(str(road.cost))), y) if is_upright else (x, y - 17)
            )
            yield from badge(beside, text, 10, WHITE, PAPER["trail"])


def _room(scene: GraphScene, layout: _Layout, room: int, is_here: bool) -> Iterator[SheetPart]:
    (width, height) = layout.room
    centre = layout.centres[room]
    mark = scene.badges.get(room)
    colour = _COLOURS.get(mark.role, "road") if mark else "road"
    fill = PAPER["trail"] if is_here else PAPER.faint(colour, 0.1)
    yield Rounded(centre, width, height, 9, fill, PAPER[colour], 2.5 if mark else 1.5)
    name = clipped(scene.graph.name(room), _LONGEST_NAME)
    size = min(17, (width - 8) * 1.6 / cell_width(name))
    word = "START" if room == scene.graph.start else ""
    if mark:
        word = mark.label
    ink = WHITE if is_here else PAPER["text"]
    (x, y) = centre
    yield Label((x, y + (6 if word else 0)), name, size, ink, True)
    if word:
        yield Label((x, y - 9), word, 9.5, WHITE if is_here else PAPER[colour], True)
