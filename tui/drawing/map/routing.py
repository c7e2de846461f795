"""Lays each road of a map on a track of its own, with a place for its cost.

Tracks are found one at a time by A*, shortest first. They cross only at right angles, and both
ends meet their rooms head on, so that an arrowhead fits at either. The two directions of a
two-way road share one track.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from puzzles.scene import Road
from tui.drawing.canvas import Box, Point

_HEADINGS: tuple[Point, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
_TURN, _CROSSING, _HUGGING, _OUTSIDE = 5, 9, 3, 1  # what each adds to a track's length
# So that a tangle is given up in a moment: for a small map, and for each road of a larger one.
_MOST_VISITS = 60_000
_VISITS_A_ROAD = 1_000
STUB_WIDTH = 7

_Node = tuple[Point, Point]  # a cell, and the heading on entering it


class Track(NamedTuple):
    cells: tuple[Point, ...]  # from the tail's wall to the head's, both included
    label: Point

    def reversed(self) -> "Track":
        return self._replace(cells=self.cells[::-1])


def lay_tracks(boxes: Mapping[int, Box], roads: Sequence[Road]) -> dict[int, Track] | None:
    """A track for every road, by its index; or None if any is left without."""
    ground = _Ground(boxes.values())
    tracks = {}
    ground.visits_left = max(_MOST_VISITS, _VISITS_A_ROAD * len(roads))
    for index in sorted(range(len(roads)), key=lambda index: _span(boxes, roads[index])):
        if not (track := ground.lay_road(boxes, roads[index])):
            return None
        tracks[index] = track
    return dict(sorted(tracks.items()))


def lay_some_tracks(boxes: Mapping[int, Box], roads: Mapping[int, Road]) -> dict[int, Track]:
    """In this order, for those that are soon found. Each room keeps a place for its stub."""
    ground = _Ground(boxes.values(), map(stub_box, boxes.values()))
    tracks = {}
    for index, road in roads.items():
        ground.visits_left = _VISITS_A_ROAD
        if track := ground.lay_road(boxes, road):
            tracks[index] = track
    return tracks


def stub_box(room: Box) -> Box:
    """Where a room's other roads are counted."""
    return Box(room.right - 2, room.bottom, STUB_WIDTH, 1)


def _span(boxes: Mapping[int, Box], road: Road) -> int:
    tail = boxes[road.tail]
    head = boxes[road.head]
    return abs(tail.x - head.x) + 2 * abs(tail.y - head.y)


def _ports(box: Box) -> Iterator[tuple[Point, Point, int]]:
    """The cells that touch a room, each with its outward heading and a price for being askew."""
    middle_x = box.x + (box.width - 1) // 2
    middle_y = box.centre[1]
    for y in range(box.y, box.bottom):
        askew = 4 * abs(y - middle_y)
        yield (box.right, y), (1, 0), askew
        yield (box.x - 1, y), (-1, 0), askew
    for x in range(box.x + 1, box.right - 1):
        yield (x, box.bottom), (0, 1), abs(x - middle_x)
        yield (x, box.y - 1), (0, -1), abs(x - middle_x)


class _Ground:
    def __init__(self, boxes: Collection[Box], reserved: Iterable[Box] = ()) -> None:
        self._inside = Box.around(boxes)
        self._bounds = self._inside.grown(6, 3)
        self._taken = {cell for box in (*boxes, *reserved) for cell in _cells(box)}
        self._crossable: dict[Point, bool] = {}  # plain straight track, and whether it is level
        self._crowded = {cell for box in boxes for cell in _cells(box.grown(1, 1))}
        self._one_way: dict[Road, list[Track]] = {}  # the tracks that a road back may share
        self.visits_left = 0

    def lay_road(self, boxes: Mapping[int, Box], road: Road) -> Track | None:
        """Always from the lower room, so that reversing a road leaves its track where it was."""
        tail, head, cost = road
        if laid := self._one_way.get(Road(head, tail, cost)):
            return laid.pop().reversed()
        track = self._lay(boxes[min(tail, head)], boxes[max(tail, head)], len(str(cost)))
        if track:
            track = track.reversed() if tail > head else track
            self._one_way.setdefault(road, []).append(track)
        return track

    def _lay(self, tail: Box, head: Box, label_width: int) -> Track | None:
        shunned: set[Point] = set()
        for _ in range(4):
            cells = self._find(tail, head, shunned)
            if cells is None:
                return None
            if label := self._label_place(cells, label_width):
                self._claim(cells, label, label_width)
                return Track(cells, label)
            shunned.add(cells[1])
        return None

    def _find(self, tail: Box, head: Box, shunned: set[Point]) -> tuple[Point, ...] | None:
        taken = self._taken
        crossable = self._crossable
        crowded = self._crowded
        ends = {
            (cell, (-dx, -dy)): askew for cell, (dx, dy), askew in _ports(head) if cell not in taken
        }
        left = head.x - 1
        top = head.y - 1
        right = head.right
        bottom = head.bottom
        queue: list[tuple[int, int, _Node, _Node | None, bool]] = []
        parents: dict[_Node, _Node | None] = {}

        def offer(node: _Node, length: int, parent: _Node | None) -> None:
            x, y = node[0]
            across = max(left - x, x - right, 0)
            down = max(top - y, y - bottom, 0)
            estimate = across + 2 * down + (_TURN if across and down else 0)
            estimate += estimate // 3  # fewer visits, for a longer track now and then
            heappush(queue, (length + estimate, -length, node, parent, False))
            if parent and node in ends:
                heappush(queue, (length + ends[node], -length, node, parent, True))

        for cell, heading, askew in _ports(tail):
            if cell not in taken and cell not in shunned:
                offer((cell, heading), askew + self._beside_track(cell, heading), None)
        while queue and self.visits_left > 0:
            _, negated, node, parent, arrived = heappop(queue)
            if arrived:
                return _trace(node, parent, parents)
            if node in parents:
                continue
            parents[node] = parent
            self.visits_left -= 1
            (x, y), heading = node
            may_turn = parent is not None and (x, y) not in crossable
            for dx, dy in _HEADINGS:
                turns = (dx, dy) != heading
                cell = (x + dx, y + dy)
                if turns and (not may_turn or (-dx, -dy) == heading):
                    continue
                if cell in taken and crossable.get(cell) != (dy != 0):
                    continue
                if self._bounds.holds(*cell) and (cell, (dx, dy)) not in parents:
                    price = (2 if dy else 1) + _TURN * turns + _CROSSING * (cell in taken)
                    price += _HUGGING * (cell in crowded) + self._beside_track(cell, (dx, dy))
                    price += _OUTSIDE * (not self._inside.holds(*cell))
                    offer((cell, (dx, dy)), price - negated, node)
        return None

    def _beside_track(self, cell: Point, heading: Point) -> int:
        """Upright tracks in neighbouring columns are hard to tell apart, and to label."""
        x, y = cell
        beside = heading[1] and ((x - 1, y) in self._taken or (x + 1, y) in self._taken)
        return _HUGGING if beside else 0

    def _label_place(self, cells: Sequence[Point], width: int) -> Point | None:
        """On the track where it can be, nearest the middle; or else right beside it."""
        own = set(cells)
        inner = range(2, len(cells) - 2)
        straight = {
            cells[i]: cells[i - 1][1] == cells[i + 1][1]
            for i in range(1, len(cells) - 1)
            if (cells[i - 1][0] == cells[i + 1][0] or cells[i - 1][1] == cells[i + 1][1])
            and cells[i] not in self._taken
        }

        def free(xs: range, y: int) -> bool:
            return all((x, y) not in self._taken and (x, y) not in own for x in xs)

        by_middle = sorted(range(1, len(cells) - 1), key=lambda i: abs(2 * i - len(cells) + 1))
        for x, y in (cells[i] for i in by_middle if i in inner):
            left = x - (width - 1) // 2
            run = [(left + offset, y) for offset in range(width)]
            if all(straight.get(cell) and cell not in (cells[1], cells[-2]) for cell in run):
                return left, y
            sides = range(left - 1, x), range(x + 1, left + width + 1)
            if straight.get((x, y)) is False and all(free(side, y) for side in sides):
                return left, y
        for x, y in (cells[i] for i in by_middle if straight.get(cells[i]) is False):
            if free(range(x + 1, x + width + 2), y):
                return x + 1, y
            if free(range(x - width - 1, x), y):
                return x - width, y
        return None

    def _claim(self, cells: Sequence[Point], label: Point, width: int) -> None:
        for i in range(2, len(cells) - 2):
            (before_x, before_y) = cells[i - 1]
            (after_x, after_y) = cells[i + 1]
            if cells[i] in self._taken:
                self._crossable.pop(cells[i], None)
            elif before_x == after_x or before_y == after_y:
                self._crossable[cells[i]] = before_y == after_y
        self._taken.update(cells)
        # A cell clear on each side keeps the cost from reading as another road's.
        for x in range(label[0] - 1, label[0] + width + 1):
            self._taken.add((x, label[1]))
            self._crossable.pop((x, label[1]), None)


def _cells(box: Box) -> Iterator[Point]:
    return ((x, y) for y in range(box.y, box.bottom) for x in range(box.x, box.right))


def _trace(
    last: _Node, parent: _Node | None, parents: dict[_Node, _Node | None]
) -> tuple[Point, ...]:
    nodes = [last]
    while parent:
        nodes.append(parent)
        parent = parents[parent]
    ((x, y), (dx, dy)) = nodes[-1]
    ((end_x, end_y), (end_dx, end_dy)) = last
    between = (cell for cell, _ in reversed(nodes))
    return ((x - dx, y - dy), *between, (end_x + end_dx, end_y + end_dy))
