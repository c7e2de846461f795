"""What a position looks like, as data. The interface draws these and never asks for the kind."""

from puzzles.scene.cells import (
    FLOOR,
    WALL,
    Cell,
    Place,
    along,
    cell_text,
    offset_between,
    steps_apart,
)
from puzzles.scene.figures import Bitmap, Figure, Shape, Tint, body_of
from puzzles.scene.graph import (
    Badge,
    Exit,
    Graph,
    GraphScene,
    Link,
    Road,
    Role,
    as_move,
    count_lines,
    twins_among,
)
from puzzles.scene.grid import GridMove, GridScene, Motion, Piece

__all__ = [
    "FLOOR",
    "WALL",
    "Badge",
    "Bitmap",
    "Cell",
    "Exit",
    "Figure",
    "Graph",
    "GraphScene",
    "GridMove",
    "GridScene",
    "Link",
    "Motion",
    "Piece",
    "Place",
    "Road",
    "Role",
    "Scene",
    "Shape",
    "Tint",
    "along",
    "as_move",
    "body_of",
    "cell_text",
    "count_lines",
    "offset_between",
    "steps_apart",
    "twins_among",
]

Scene = GridScene | GraphScene
