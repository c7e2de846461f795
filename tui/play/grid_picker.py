"""Chooses among the ways in which moves are picked on a board."""

from typing import Any

from puzzles.scene import GridScene
from tui.drawing.picture import View
from tui.play.drag_picker import DragPicker
from tui.play.pickers import JumpPicker, MovePicker, PushPicker, WalkPicker


def grid_picker(scene: GridScene, view: View[Any]) -> MovePicker[GridScene]:
    """The picker for this scene's way of moving."""
    if scene.find_motions:
        return DragPicker(scene, view)
    if scene.find_walk:
        return WalkPicker(scene, view)
    if scene.jumps:
        return JumpPicker(scene, view)
    return PushPicker(scene, view)
