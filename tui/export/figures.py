"""Pieces and tiles as shapes. Each has a form of its own, for a printer without colour."""

import re
from collections.abc import Iterator
from itertools import product
from math import cos, pi, sin

from puzzles.grids import tiles
from puzzles.scene import Bitmap, Figure, Shape
from tui.drawing.canvas import Colour, mix
from tui.drawing.grid.slabs import label_place
from tui.drawing.look import BLACK, WHITE
from tui.export.sheet import PAPER, Area, Label, Point, Rounded, SheetPart, Stroke, disc, rectangle

_DARK = mix(BLACK, WHITE, 0.12)
_STAR = [
    (
        (0.21 if n % 2 else 0.46) * sin(n * pi / 5),
        (0.21 if n % 2 else 0.46) * -cos(n * pi / 5) + 0.03,
    )
    for n in range(10)
]
_DIAMOND = [(0, -0.43), (0.4, 0), (0, 0.43), (-0.4, 0)]
_FLAME = [(-0.3, 0.34), (-0.36, 0), (-0.24, -0.2), (-0.13, 0), (0.02, -0.4), (0.16, -0.02),
          (0.28, -0.16), (0.36, 0.08), (0.28, 0.34)]  # fmt: skip
_SQUARE = rectangle(-0.5, -0.5, 1, 1)


def _chevrons(down: int, right: int) -> list[list[Point]]:
    shape = [(-0.2, -0.24), (0, 0), (-0.2, 0.24)]  # ahead, and aside
    return [
        [(right * (tip + x) + down * y, down * (tip + x) + right * y) for x, y in shape]
        for tip in (-0.02, 0.24)
    ]


# A tile's colour, how much of it the ground takes, and its strokes, in a cell 1 wide.
_TILES: dict[str, tuple[str, float, list[list[Point]]]] = {
    tiles.ICE: ("ice", 0.25, [[(-0.3, 0.05), (0.05, -0.3)], [(-0.15, 0.3), (0.3, -0.15)]]),
    tiles.CRACK: ("sand", 0.1, [
        [(-0.4, -0.3), (-0.1, -0.1), (-0.15, 0.1), (0.15, 0.18), (0.3, 0.4)],
        [(-0.1, -0.1), (0.15, -0.2), (0.25, -0.4)],
    ]),
    tiles.CRUMBLED: ("muted", 0.5, [[(-0.3, -0.3), (0.3, 0.3)], [(-0.3, 0.3), (0.3, -0.3)]]),
    tiles.EMBERS: ("flame", 0.1, [[(x, 0.36), (x + 0.04, 0.24)] for x in (-0.25, 0, 0.25)]),
    tiles.STONE: ("muted", 0.18, [[(-0.45, 0), (0.45, 0)], [(-0.15, -0.45), (-0.15, 0)],
                                  [(0.15, 0), (0.15, 0.45)]]),
    tiles.PLATE: ("gate", 0.12, [[(-0.25, 0), (0.25, 0)], [(0, -0.25), (0, 0.25)]]),
    tiles.SHUT_GATE: ("gate", 0.25, [*([(x, -0.42), (x, 0.42)] for x in (-0.3, -0.1, 0.1, 0.3)),
                                     *([(-0.42, y), (0.42, y)] for y in (-0.2, 0.2))]),
    tiles.OPEN_GATE: ("gate", 0, [[(x * 0.2, y * 0.4), (x * 0.4, y * 0.4), (x * 0.4, y * 0.2)]
                                  for x in (-1, 1) for y in (-1, 1)]),
    tiles.SAND: ("sand", 0.28, []),
    tiles.FIRE: ("flame", 0.25, []),
    tiles.PIT: ("danger", 0.1, []),
    **{symbol: ("arrow", 0.08, _chevrons(*way)) for symbol, way in tiles.ONE_WAYS.items()},
}  # fmt: skip


def _placed(points: list[Point], centre: Point, size: float) -> list[Point]:
    return [(centre[0] + x * size, centre[1] + y * size) for x, y in points]


def tile_parts(symbol: str, centre: Point, size: float) -> Iterator[SheetPart]:
    """None for a symbol that is no tile's."""
    if symbol not in _TILES:
        for tile in tiles.tiles_among(symbol):  # without art of its own, it wears its symbol
            yield Area([_placed(_SQUARE, centre, size)], PAPER.faint(tile.colour, 0.25))
            yield Label(centre, symbol, size * 0.5, PAPER[tile.colour], True)
        return
    colour, wash, strokes = _TILES[symbol]
    ink = PAPER[colour]
    yield Area([_placed(_SQUARE, centre, size)], PAPER.faint(colour, wash))
    yield from (Stroke(_placed(stroke, centre, size), ink, size * 0.06) for stroke in strokes)
    if symbol == tiles.FIRE:
        yield Area([_placed(_FLAME, centre, size)], ink)
    elif symbol == tiles.PIT:
        yield Rounded(centre, size * 0.8, size * 0.8, size * 0.1, _DARK, ink, size * 0.05)
    elif symbol == tiles.SAND:
        grains: list[Point] = [
            (-0.28, -0.25),
            (0.05, -0.32),
            (0.3, -0.08),
            (-0.08, 0),
            (-0.27, 0.27),
            (0.17, 0.26),
        ]
        yield from (disc(grain, size * 0.04, ink) for grain in _placed(grains, centre, size))


def figure_parts(figure: Figure, centre: Point, size: float) -> Iterator[SheetPart]:
    tint = PAPER[figure.tint]
    art = figure.art
    if art in (Shape.SLAB, Shape.OUTLINE):
        yield from _slab_parts(figure, centre, size)
        return
    if art is Shape.EXIT:
        yield Area([_placed([(-0.4, -0.25), (-0.05, 0), (-0.4, 0.25)], centre, size)], tint)
    elif isinstance(art, Shape):
        yield from _shape_parts(art, tint, centre, size)
    else:
        yield from _bitmap_parts(art[-1], tint, centre, size)
    if figure.is_labelled and isinstance(art, Shape):
        is_hollow = art in (Shape.RING, Shape.PATCH)
        yield Label(centre, figure.glyph, size * 0.46, tint if is_hollow else WHITE, True)
    elif figure.is_labelled:
        [corner] = _placed([(0.22, -0.29)], centre, size)
        yield Label(corner, figure.glyph, size * 0.34, _DARK, True)


def _slab_parts(figure: Figure, centre: Point, size: float) -> Iterator[SheetPart]:
    """A patch covers each cell, pair and square of its body: for the rim, and then the face."""
    tint = PAPER[figure.tint]
    is_hollow = figure.art is Shape.OUTLINE
    layers = [(0.1, mix(tint, BLACK, 0.3)), (0.17, tint)]
    if is_hollow:
        layers = [(0.1, mix(WHITE, tint, 0.6)), (0.17, mix(WHITE, tint, 0.1))]
    for (gap, fill), (row, column), down, right in product(layers, figure.body, (0, 1), (0, 1)):
        if set(product((row, row + down), (column, column + right))) <= set(figure.body):
            [middle] = _placed([(column + right / 2, row + down / 2)], centre, size)
            width = size * (1 + right - gap)
            yield Rounded(middle, width, size * (1 + down - gap), size * (0.22 - gap), fill)
    if figure.is_labelled and not is_hollow:
        [middle] = _placed([label_place(figure.body)[::-1]], centre, size)
        yield Label(middle, figure.glyph, size * 0.46, WHITE, True)


def _shape_parts(shape: Shape, tint: Colour, centre: Point, size: float) -> Iterator[SheetPart]:
    edge = mix(tint, BLACK, 0.3)
    radius = size * 0.37
    rim = size * 0.04
    if shape in (Shape.STAR, Shape.DIAMOND):
        yield Area([_placed(_STAR if shape is Shape.STAR else _DIAMOND, centre, size)], tint)
    elif shape is Shape.PATCH:
        yield Area([_placed(_SQUARE, centre, size)], mix(WHITE, tint, 0.3))
        for corner in _placed(_SQUARE, centre, size * 0.6):
            yield disc(corner, size * 0.05, tint)
    elif shape is Shape.BLOCK:
        yield Rounded(centre, size * 0.8, size * 0.8, size * 0.08, tint, edge, rim)
    elif shape in (Shape.RING, Shape.PIT):
        yield disc(centre, radius, _DARK if shape is Shape.PIT else None, tint, size * 0.1)
    else:
        yield disc(centre, radius, tint, edge, rim)
    if shape is Shape.PIERCED_DISC:
        yield disc(centre, size * 0.13, WHITE, edge, rim)
    elif shape is Shape.BALL:
        yield disc(_placed([(-0.13, -0.13)], centre, size)[0], size * 0.08, mix(tint, WHITE, 0.8))
    elif shape is Shape.STRIPED_BALL:
        yield Stroke(_placed([(-0.19, 0.19), (0.19, -0.19)], centre, size), WHITE, size * 0.13)


def _bitmap_parts(bitmap: Bitmap, tint: Colour, centre: Point, size: float) -> Iterator[SheetPart]:
    """Its pixels are twice as tall as wide. The whole goes under the shades, so no seam shows."""
    pixel = size * 0.92 / max(len(bitmap[0]), 2 * len(bitmap))
    left = centre[0] - pixel * len(bitmap[0]) / 2
    top = centre[1] - pixel * len(bitmap)
    shades = {"[^.]+": tint, r"\++": mix(tint, WHITE, 0.45), "-+": mix(tint, BLACK, 0.25)}
    for pattern, shade in shades.items():
        runs = [
            rectangle(
                left + run.start() * pixel, top + 2 * y * pixel, len(run[0]) * pixel, 2 * pixel
            )
            for y, row in enumerate(bitmap)
            for run in re.finditer(pattern, row)
        ]
        yield from [Area(runs, shade)] if runs else []
