"""Picks the view for a scene."""

from typing import Any

from puzzles.scene import GridScene, Scene
from tui.background import Post
from tui.drawing.grid.grid_view import GridView
from tui.drawing.picture import View


def view_for(scene: Scene, post: Post, wants_map: bool = True) -> View[Any]:
    """`post` is called when a map has been planned, and must lead to a new drawing."""
    if isinstance(scene, GridScene):
        return GridView()
    from tui.drawing.map.graph_view import GraphView  # a grid's first frame does not wait for it

    return GraphView(post, wants_map)
