"""Gives the view that a scene's shape brings."""

from typing import Any

from puzzles.scene import Scene
from tui.background import Post
from tui.drawing.picture import View
from tui.shapes import parts_for


def view_for(scene: Scene, post: Post, wants_map: bool = True) -> View[Any]:
    """`post` is called when a map has been planned, and must lead to a new drawing."""
    view: View[Any] = parts_for(scene).view.load()(post, wants_map)
    return view
