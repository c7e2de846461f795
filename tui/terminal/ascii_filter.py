"""`--ascii`: replaces lines, blocks and arrows everywhere, Textual's own widgets included."""

from typing import Any

from rich.segment import Segment
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter

from tui.drawing.look import TO_ASCII


class AsciiFilter(LineFilter):
    """Swaps each drawing character for an ASCII one, on its way to the terminal."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each._replace(text=each.text.translate(TO_ASCII)) for each in segments]


def is_ascii_only(app: App[Any]) -> bool:
    """Whether the app draws through an `AsciiFilter`."""
    return any(isinstance(each, AsciiFilter) for each in app.get_line_filters())
