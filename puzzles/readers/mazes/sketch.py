"""A maze that is still being settled, as a preview needs it."""

from collections import Counter

from puzzles.kinds.escape.art import EXIT, WALKER
from puzzles.readers.given import Sketch
from puzzles.scene import FLOOR, WALL, GridScene, Piece


def terrain_of(sketch: Sketch) -> list[str]:
    """Its rows as only wall and floor."""
    symbols = set().union(*sketch.rows)
    ground = {ord(symbol): WALL if symbol in sketch.walls else FLOOR for symbol in symbols}
    return [row.translate(ground) for row in sketch.rows]


def scene_of(sketch: Sketch) -> GridScene:
    """With whichever of the start and the ends it has."""
    exits = tuple(Piece(EXIT, cell) for cell in sketch.ends)
    walkers = (Piece(WALKER, sketch.start),) if sketch.start else ()
    return GridScene(len(sketch.rows), len(sketch.rows[0]), terrain_of(sketch), exits, walkers, ())


def likely_walls(sketch: Sketch) -> str:
    """A first choice, for a person to look at. It is too unsure to answer a question by."""
    if sketch.walls:
        return sketch.walls
    rows = sketch.rows
    border = Counter(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows))
    [(symbol, count)] = border.most_common(1)
    if len(rows) > 3 and count > 0.8 * border.total() and symbol not in " .":
        return symbol
    # Without a frame, the way usually starts at the top left.
    common = [symbol for symbol, _ in Counter("".join(rows)).most_common(2)]
    return "".join([symbol for symbol in common if symbol not in rows[0][0] + " ."][-1:])
