"""What each shape of puzzle, a grid or a graph, brings to the interface.

The parts live in the features above, and are named here so that each loads only when it is needed.
"""

from typing import NamedTuple

from puzzles.kind import Plugin
from puzzles.scene import GraphScene, GridScene, Scene


class ShapeParts(NamedTuple):
    """Each is a function or a class, with the arguments that are given beside it."""

    view: Plugin  # (post, wants_map) gives the `View` that draws it
    picker: Plugin  # (scene, view) gives the `MovePicker` that turns keys and clicks into moves
    tool: Plugin  # (document, table, post) gives the editor's `Tool`
    lines: Plugin  # (scene, width, ascii_only) gives the lines that a command prints
    sheet: Plugin  # (picture) gives the `Sheet` that is written to a file


_PARTS = {
    GridScene: ShapeParts(
        view=Plugin("tui.drawing.grid.grid_view", "grid_view"),
        picker=Plugin("tui.play.grid_picker", "grid_picker"),
        tool=Plugin("tui.editor.grid_tool", "grid_tool"),
        lines=Plugin("tui.drawing.grid.lines", "grid_lines"),
        sheet=Plugin("tui.export.boards", "board_sheet"),
    ),
    GraphScene: ShapeParts(
        view=Plugin("tui.drawing.map.graph_view", "GraphView"),
        picker=Plugin("tui.play.pickers", "RoomPicker"),
        tool=Plugin("tui.editor.graph_tool", "GraphTool"),
        lines=Plugin("tui.drawing.map.lines", "map_lines"),
        sheet=Plugin("tui.export.maps", "map_sheet"),
    ),
}


def parts_for(scene: Scene) -> ShapeParts:
    """The parts of this scene's shape."""
    return _PARTS[type(scene)]
