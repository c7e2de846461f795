"""A scene's whole picture: its title, its board or maze, and a caption."""

from collections.abc import Iterator
from typing import Any

from puzzles.text import cell_width, clipped
from tui.drawing.picture import Picture
from tui.export.sheet import PAPER, Area, Label, Point, Sheet, SheetPart, Stroke
from tui.shapes import parts_for

_LEAST_WIDTH = 360
_PADDING = 12
_TITLE_SIZE = 20
_CAPTION_SIZE = 14
_MOST_LINES = 6


def scene_sheet(picture: Picture[Any]) -> Sheet:
    """Raises `InputError` for a puzzle that is too large to draw."""
    sheet: Sheet = parts_for(picture.scene).sheet.load()(picture)
    return sheet


def _lines(text: str, width: float, size: float) -> list[str]:
    """Wrapped by a fair guess at a letter's width, as an SVG's font is not known."""
    cells = int((width - 2 * _PADDING) / (size * 0.58))
    lines = list[str]()
    for word in (clipped(word, cells) for word in text.split()):
        if lines and cell_width(longer := f"{lines[-1]} {word}") <= cells:
            lines[-1] = longer
        else:
            lines.append(word)
    return [*lines[: _MOST_LINES - 1], "…"] if len(lines) > _MOST_LINES else lines


def _moved(parts: list[SheetPart], across: float, down: float) -> Iterator[SheetPart]:
    def at(point: Point) -> Point:
        return point[0] + across, point[1] + down

    for part in parts:
        if isinstance(part, Area):
            yield part._replace(rings=[[*map(at, ring)] for ring in part.rings])
        elif isinstance(part, Stroke):
            yield part._replace(points=[*map(at, part.points)])
        else:
            yield part._replace(centre=at(part.centre))


def page(
    picture: Picture[Any], title: str, caption: str, caption_lines: int | None = None
) -> Sheet:
    """`caption_lines` gives every frame of an animation one size."""
    inner = scene_sheet(picture)
    width = max(inner.width, _LEAST_WIDTH)
    above = _lines(title, width, _TITLE_SIZE)
    below = _lines(caption, width, _CAPTION_SIZE)
    if caption_lines:
        below = [*below, *[""] * caption_lines][:caption_lines]
    top = _PADDING + 26 * len(above)
    parts = [*_moved(inner.parts, (width - inner.width) / 2, top)]
    for at, line in enumerate(above):
        parts.append(Label((width / 2, 26 * (at + 1)), line, _TITLE_SIZE, PAPER["text"], True))
    for at, line in enumerate(below):
        centre = width / 2, top + inner.height + 10 + 20 * at
        parts += [Label(centre, line, _CAPTION_SIZE, PAPER["muted"])] if line else []
    return Sheet(width, top + inner.height + 20 * len(below) + _PADDING, parts)
