"""A grid's picture as shapes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import dist

from puzzles.errors import InputError
from puzzles.grids.board import cells_with
from puzzles.scene import WALL, GridScene, Shape
from tui.drawing.canvas import Colour, mix
from tui.drawing.look import BLACK, WHITE
from tui.drawing.picture import Leg, Picture, eased
from tui.drawing.timing import place_on
from tui.export.figures import figure_parts, tile_parts
from tui.export.sheet import (
    PAPER,
    Area,
    Label,
    Point,
    Sheet,
    SheetPart,
    Stroke,
    arrow,
    badge,
    between,
    rectangle,
)

LONGEST_SIDE = 100
_CELL, _WIDEST = 56, 1_600  # pixels
_PLAN_SCALE = 0.45


class _Layout:
    """Row and column numbers lie along the top and the left, beyond where a piece can fall."""

    def __init__(self, scene: GridScene) -> None:
        if max(scene.rows, scene.columns) > LONGEST_SIDE:
            most = f"{LONGEST_SIDE}x{LONGEST_SIDE}"
            raise InputError(f"a board of {scene.size} is too large to draw; the limit is {most}")
        self.cell = min(_CELL, _WIDEST // max(scene.rows, scene.columns))
        self.margin = max(self.cell * 0.6, 24)
        self.width, self.height = scene.columns * self.cell, scene.rows * self.cell

    def corner(self, row: float, column: float) -> Point:
        return self.margin + column * self.cell, self.margin + row * self.cell

    def centre(self, row: float, column: float) -> Point:
        return self.corner(row + 0.5, column + 0.5)


def board_sheet(picture: Picture[GridScene]) -> Sheet:
    """Raises `InputError` for a board that is too large."""
    scene = picture.scene
    layout = _Layout(picture.scene)
    parts = [*_ground(scene, layout)]
    for figure, cell in scene.goals:
        parts += figure_parts(figure, layout.centre(*cell), layout.cell)
    pieces = [*_pieces(picture, layout)]
    parts += [*pieces, *_route(picture.trail, layout)]
    parts += [part for part in pieces if picture.trail and isinstance(part, Label)]  # on top
    width = layout.width + 2 * layout.margin
    if plan := scene.goal_plan:
        parts += _goal_plan(plan, (width, layout.margin), layout.cell * _PLAN_SCALE)
        width += layout.width * _PLAN_SCALE + layout.margin
    return Sheet(width, layout.height + 2 * layout.margin, parts)


def _goal_plan(plan: GridScene, corner: Point, cell: float) -> Iterator[SheetPart]:
    left, top = corner
    whole = rectangle(left, top, plan.columns * cell, plan.rows * cell)
    yield Label((left + plan.columns * cell / 2, top - 12), "Goal", 13, PAPER["text"], True)
    yield Area([whole], PAPER["floor"])
    for row, column in cells_with(plan.terrain, WALL):
        yield Area([rectangle(left + column * cell, top + row * cell, cell, cell)], PAPER["wall"])
    yield Stroke([*whole, whole[0]], PAPER["arrow"], 2)
    for figure, (row, column) in plan.pieces:
        centre = left + (column + 0.5) * cell, top + (row + 0.5) * cell
        yield from figure_parts(figure, centre, cell)


def _ground(scene: GridScene, layout: _Layout) -> Iterator[SheetPart]:
    cell = layout.cell
    corner = layout.corner
    rows = scene.rows
    columns = scene.columns
    whole = rectangle(*corner(0, 0), layout.width, layout.height)
    terrain = list(scene.terrain)
    yield Area([whole], PAPER["floor"])
    for row, symbols in enumerate(terrain):
        for column, symbol in enumerate(symbols):
            yield from tile_parts(symbol, layout.centre(row, column), cell)
    faint = PAPER.faint("muted", 0.3)
    yield from (Stroke([corner(row, 0), corner(row, columns)], faint, 1) for row in range(rows + 1))
    yield from (Stroke([corner(0, at), corner(rows, at)], faint, 1) for at in range(columns + 1))
    walls = [
        rectangle(*corner(row, run.start()), len(run[0]) * cell, cell)
        for row, symbols in enumerate(terrain)
        for run in re.finditer(f"{WALL}+", symbols)
    ]
    yield from [Area(walls, PAPER["wall"])] if walls else []
    if scene.fenced or scene.jumps:  # an edge that can be crossed stays faint
        yield Stroke([*whole, whole[0]], PAPER["arrow"], 3)
    size = min(max(cell * 0.4, 10), 13)
    stride = 1 if cell > 22 else 5
    ink = PAPER["muted"]
    for row in range(0, rows, stride):
        yield Label((layout.margin - 13, layout.centre(row, 0)[1]), str(row), size, ink)
    for column in range(0, columns, stride):
        yield Label((layout.centre(0, column)[0], layout.margin - 12), str(column), size, ink)


def _pieces(picture: Picture[GridScene], layout: _Layout) -> Iterator[SheetPart]:
    scene = picture.scene
    share = eased(picture.progress)
    motions = scene.motions(picture.transition.move) if picture.transition else ()
    moving = {(motion.figure, motion.origin) for motion in motions}
    for figure, cell in reversed(scene.pieces):
        if (figure, cell) not in moving:
            yield from figure_parts(figure, layout.centre(*cell), layout.cell)
    for motion in reversed(motions):
        size = layout.cell * (1 - 0.7 * share**2 * motion.vanishes)
        yield from figure_parts(motion.figure, layout.centre(*place_on(motion, share)), size)
    for cell, count in Counter(cell for _, cell in scene.pieces).items():
        if count > 1 and not motions:
            corner = layout.centre(cell[0] - 0.3, cell[1] + 0.3)
            yield from badge(corner, f"×{count}", layout.cell * 0.22, WHITE, PAPER["text"])


def _route(legs: Sequence[Leg[GridScene]], layout: _Layout) -> Iterator[SheetPart]:
    """Each arrow keeps to the right, so that a way there and back shows twice."""
    cell = layout.cell
    numbers: dict[tuple[tuple[Point, Point], Colour], list[int]] = {}
    for leg in legs:
        for figure, origin, destination, *_ in leg.scene.motions(leg.move):
            if origin == destination or (leg.scene.find_walk and origin != leg.scene.focus):
                continue
            ends = layout.centre(*origin), layout.centre(*destination)
            if not leg.scene.holds(destination):
                gap = max(abs(destination[axis] - origin[axis]) for axis in (0, 1))
                ends = ends[0], between(*ends, 1 - 0.1 / gap)
            points = [between(*ends, share, cell * 0.16) for share in (0, 1)]
            points[1] = between(
                points[0], points[1], 1 - cell * 0.1 / dist(*points)
            )  # clear of the next
            is_told_by_tint = (
                len({each for each, _ in leg.scene.pieces}) > 1 and not figure.is_labelled
            )
            ink = mix(PAPER[figure.tint], BLACK, 0.25) if is_told_by_tint else PAPER["trail"]
            if figure.art is Shape.SLAB:  # the arrow lies over pieces of every colour
                ink = PAPER["text"]
            yield from arrow(points, ink, cell * 0.045, cell * 0.2)
            is_only_a_walk = sum(each.is_moving for each in leg.scene.motions(leg.move)) == 1
            if not (leg.scene.find_walk and is_only_a_walk):  # those would bury the board
                numbers.setdefault((ends, ink), []).append(leg.number)
    if cell >= 30:
        for (ends, ink), made in numbers.items():
            text = ",".join(map(str, dict.fromkeys(made)))
            yield from badge(between(*ends, 0.42, cell * 0.16), text, cell * 0.17, WHITE, ink)
