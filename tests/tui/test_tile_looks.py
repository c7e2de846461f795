"""Every tile, and every figure of a rules file, is told apart without colour."""

from itertools import product

import pytest

from puzzles import load_rules
from puzzles.grids.tiles import CRUMBLED, EMBERS, tile_symbols
from puzzles.registry import find_kind
from puzzles.scene import FLOOR, WALL, GridScene, Piece
from tests.samples import example_file
from tui.drawing.canvas import Canvas
from tui.drawing.grid.grid_view import CELL_HEIGHTS
from tui.drawing.grid.ground import draw_ground
from tui.drawing.grid.pieces import draw_pieces
from tui.drawing.look import Look
from tui.drawing.picture import Picture

LOOKS = [Look(colourless=True), Look(ascii=True)]


def characters(look, height, ground=FLOOR, pieces=()):
    canvas = Canvas(2 * height, height, look.paper)
    picture = Picture(GridScene(1, 1, [ground], (), pieces, ()))
    draw_ground(canvas, look, picture, [(0, 0)], height)
    draw_pieces(canvas, look, picture, height)
    return tuple(canvas.text())


@pytest.mark.parametrize(("look", "height"), list(product(LOOKS, CELL_HEIGHTS)))
def test_each_has_characters_of_its_own(look, height):
    grounds = FLOOR + WALL + CRUMBLED + EMBERS + tile_symbols()
    assert len({characters(look, height, ground) for ground in grounds}) == len(grounds)
    for name in ("sokoban", "eight", "robots"):
        load_rules(example_file(f"{name}.py"))
        pieces = [Piece(each.figure, (0, 0)) for each in find_kind(name).spec.pieces]
        assert len({characters(look, height, pieces=(piece,)) for piece in pieces}) == len(pieces)
