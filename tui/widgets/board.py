"""The board: one widget that shows any scene, through the view that suits its shape."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from time import monotonic

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from tui.drawing.canvas import Canvas, Colour
from tui.drawing.look import Look
from tui.drawing.picture import Animation, Frame, Pointer
from tui.drawing.timing import seconds_for
from tui.terminal.ascii_filter import is_ascii_only

_FRAME = 1 / 60


@lru_cache(maxsize=4096)
def _style(ink: Colour, paper: Colour, bold: bool) -> Style:
    return Style(color=Color.from_rgb(*ink), bgcolor=Color.from_rgb(*paper), bold=bold)


def look_of(widget: Widget) -> Look:
    """The colours and characters to draw with, on this widget's background."""
    app = widget.app
    paper = widget.background_colors[1]
    dark = app.current_theme.dark
    usual = (18, 18, 18) if dark else (240, 240, 240)  # where the terminal's own is not known
    rgb = paper.rgb if paper.ansi is None else usual
    return Look(rgb, dark, is_ascii_only(app), app.no_color)


class Board(Widget):
    """An animation only trails the game: a new picture replaces it at once."""

    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        pointer: Pointer
        clicked: bool

    @dataclass
    class RightClicked(Message):
        pointer: Pointer

    def __init__(self) -> None:
        super().__init__()
        self.frame: Frame | None = None
        self._strips: list[Strip] = []
        self._painted: tuple[object, ...] | None = None
        self._began = self._lasts = 0.0
        self._ticker: Timer | None = None
        self._hovered = self._pressed = Pointer()

    @property
    def _animation(self) -> Animation | None:
        """The one that is under way."""
        is_running = self.frame and monotonic() - self._began < self._lasts
        return self.frame.animation if self.frame and is_running else None

    def show(self, frame: Frame | None) -> None:
        """A frame's animation runs once, however often it is shown."""
        last = self.frame
        self.frame = frame
        if frame and (not last or frame.picture.scene is not last.picture.scene):
            self._hovered = Pointer()
            self._lasts = 0
            if frame.animation and self._ticker and self.app.animation_level != "none":
                transition, _, most_seconds = frame.animation
                self._began = monotonic() - _FRAME
                self._lasts = min(seconds_for(transition), most_seconds)
                self._ticker.resume()
        self._redraw()

    def _redraw(self) -> None:
        self._painted = None
        self.refresh()

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_FRAME, self._tick, pause=True)

    def _tick(self) -> None:
        if self._ticker and not self._animation:
            self._ticker.pause()
        self._redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painted = None

    def render_line(self, y: int) -> Strip:
        if self._painted != self.size:
            self._strips, self._painted = self._paint(), self.size
        return self._strips[y] if y < len(self._strips) else Strip.blank(0, self.rich_style)

    def _paint(self) -> list[Strip]:
        look = look_of(self)
        (width, height) = self.size
        canvas = Canvas(width, height, look.paper)
        if self.frame:
            picture = self.frame.picture
            if animation := self._animation:
                progress = min((monotonic() - self._began) / self._lasts, 1)
                progress = 1 - progress if animation.backwards else progress
                picture = replace(picture, transition=animation.transition, progress=progress)
            self.frame.view.paint(canvas, picture, look)
        return [
            Strip(
                [
                    Segment("".join(glyph[0] for glyph in run), _style(*colours))
                    for colours, run in groupby(row, key=lambda glyph: glyph[1:])
                ],
                width,
            )
            for row in canvas.finished()
        ]

    def _pointer(self, event: events.MouseEvent) -> Pointer:
        frame = self.frame
        return frame.view.pointer_at(frame.picture.scene, event.x, event.y) if frame else Pointer()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self._pointer(event)

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            pointer = self._pointer(event)._replace(pressed=self._pressed.cell)
            self.post_message(self.Pointed(pointer, clicked=True))
        elif event.button == 3:
            self.post_message(self.RightClicked(self._pointer(event)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(
            self._pointer(event)._replace(pressed=self._pressed.cell if event.button else None)
        )

    def on_leave(self) -> None:
        self._hover(Pointer())

    def _hover(self, pointer: Pointer) -> None:
        if pointer != self._hovered:
            self._hovered = pointer
            self.post_message(self.Pointed(pointer, clicked=False))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1, sideways=event.shift)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1, sideways=event.shift)

    def on_mouse_scroll_right(self, event: events.MouseScrollRight) -> None:
        self._wheel(event, 1, sideways=True)

    def on_mouse_scroll_left(self, event: events.MouseScrollLeft) -> None:
        self._wheel(event, -1, sideways=True)

    def _wheel(self, event: events.MouseEvent, by: int, sideways: bool) -> None:
        if self.frame and event.ctrl:
            self.frame.view.zoom(-by)
        elif self.frame:
            self.frame.view.pan(*((by, 0) if sideways else (0, by)))
        self._redraw()
