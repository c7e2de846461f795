"""The board that a draft is edited on."""

from dataclasses import dataclass
from typing import Literal

from textual import events
from textual.message import Message

from tui.drawing.picture import Spot
from tui.widgets.board import Board

_LEFT = 1
_RIGHT = 3


class DraftBoard(Board, can_focus=True):
    @dataclass
    class Touched(Message):
        how: Literal["press", "drag", "release", "rub"]
        spot: Spot

    def _touch(self, how: Literal["press", "drag", "release", "rub"], x: int, y: int) -> None:
        if self.frame:
            self.post_message(self.Touched(how, self.frame.view.spot_at(x, y)))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == _LEFT:
            self.capture_mouse()
            self._touch("press", event.x, event.y)
        elif event.button == _RIGHT:
            self._touch("rub", event.x, event.y)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._touch("drag", event.x, event.y)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self.app.mouse_captured is self:
            self.release_mouse()
            self._touch("release", event.x, event.y)
