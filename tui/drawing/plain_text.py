"""A scene as lines to print."""

from puzzles.scene import Scene
from tui.shapes import parts_for


def scene_text(scene: Scene, width: int, ascii_only: bool = False) -> list[str]:
    """There are no lines if it is wider than `width`, or is a graph that no map can show."""
    lines: list[str] = parts_for(scene).lines.load()(scene, width, ascii_only)
    return lines
