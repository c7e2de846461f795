"""The board: one widget that shows any scene, through the view that suits its shape."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from time import monotonic
from typing import Any

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from puzzles.scene import Cell, GraphScene, GridScene, Scene
from tui.drawing.canvas import Canvas, Colour
from tui.drawing.grid_pieces import length_of
from tui.drawing.grid_view import GridView
from tui.drawing.look import Look
from tui.drawing.picture import GraphView, Picture, Transition, View
from tui.terminal.ascii_filter import is_ascii_only

_FRAME = 1 / 60


@lru_cache(maxsize=4096)
def _style(ink: Colour, paper: Colour, bold: bool) -> Style:
    return Style(color=Color.from_rgb(*ink), bgcolor=Color.from_rgb(*paper), bold=bold)


def _seconds_for(transition: Transition[Any]) -> float:
    before, _, after = transition
    if isinstance(before, GraphScene):
        return 0.22 if before.reversed_roads == after.reversed_roads else 0.6
    if before.jumps:
        return 0.2
    motions = before.motions(transition.move)
    rolling = 0.12 * max(map(length_of, motions), default=1) ** 0.6
    return min(rolling, 0.6) + 0.28 * any(motion.vanishes for motion in motions)


def _graph_view(scene: GraphScene, wants_map: bool) -> GraphView:
    # A grid's first frame does not wait for these.
    from tui.drawing.map_plan import tightest_plan
    from tui.drawing.map_view import MapView
    from tui.drawing.near_view import NearView

    return MapView() if wants_map and tightest_plan(scene.graph) else NearView()


class Board(Widget):
    """An animation only trails the game: a new picture replaces it at once."""

    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        move: str | None
        clicked: bool

    def __init__(self) -> None:
        super().__init__()
        self.view: View[Any] = GridView()
        self.picture: Picture[Any] | None = None
        self._strips: list[Strip] = []
        self._painted: tuple[object, ...] | None = None
        self._transition: Transition[Any] | None = None
        self._began = self._lasts = 0.0
        self._backwards = False
        self._ticker: Timer | None = None
        self._hovered: str | None = None

    @property
    def animating(self) -> bool:
        return self._transition is not None

    def load(self, scene: Scene) -> None:
        """Start on another puzzle."""
        if isinstance(scene, GridScene):
            self.view = GridView()
        else:
            self.view = _graph_view(scene, wants_map=True)
        self.picture = None
        if isinstance(scene, GridScene) or scene.graph.rooms:
            self.show(Picture[Any](scene))
        self.redraw()

    def switch_view(self) -> bool:
        """Between the map and the near view; false if no map can show this graph."""
        assert self.picture
        assert isinstance(self.view, GraphView)
        other = _graph_view(self.picture.scene, wants_map=not self.view.is_map)
        if other.is_map == self.view.is_map:
            return False
        self.view = other
        self.redraw()
        return True

    def show(self, picture: Picture[Any]) -> None:
        if not self.picture or picture.scene is not self.picture.scene:
            self._transition = self._hovered = None
        if picture != self.picture:
            self.redraw()
        self.picture = picture

    def animate_move(self, transition: Transition[Any], backwards: bool, most: float = 1) -> None:
        """Show how the picture's scene came about, taking no longer than `most` seconds."""
        if self.app.animation_level == "none" or not self._ticker:
            return
        self._transition, self._backwards = transition, backwards
        self._began, self._lasts = monotonic() - _FRAME, min(_seconds_for(transition), most)
        self._ticker.resume()

    def redraw(self) -> None:
        self._painted = None
        self.refresh()

    def zoom(self, by: int) -> None:
        self.view.zoom(by)
        self.redraw()

    def exit_toward(self, heading: Cell, selected: str | None) -> str | None:
        assert self.picture
        assert isinstance(self.view, GraphView)
        return self.view.exit_toward(self.picture.scene, heading, selected)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_FRAME, self._tick, pause=True)

    def _tick(self) -> None:
        if self._ticker and (not self._transition or monotonic() - self._began >= self._lasts):
            self._transition = None
            self._ticker.pause()
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painted = None

    def render_line(self, y: int) -> Strip:
        if self._painted != self.size:
            self._strips, self._painted = self._paint(), self.size
        return self._strips[y] if y < len(self._strips) else Strip.blank(0, self.rich_style)

    def _paint(self) -> list[Strip]:
        app, (width, height) = self.app, self.size
        paper, dark = self.background_colors[1], app.current_theme.dark
        rgb = paper.rgb if paper.ansi is None else (18, 18, 18) if dark else (240, 240, 240)
        look = Look(rgb, dark, is_ascii_only(app), app.no_color)
        canvas, picture = Canvas(width, height, look.paper), self.picture
        if picture and self._transition:
            progress = min((monotonic() - self._began) / self._lasts, 1)
            progress = 1 - progress if self._backwards else progress
            picture = replace(picture, transition=self._transition, progress=progress)
        if picture:
            self.view.paint(canvas, picture, look)
        return [
            Strip(
                [
                    Segment("".join(glyph[0] for glyph in run), _style(*colours))
                    for colours, run in groupby(row, key=lambda glyph: glyph[1:])
                ],
                width,
            )
            for row in canvas.rows
        ]

    def _move_at(self, event: events.MouseEvent) -> str | None:
        return self.view.move_at(self.picture.scene, event.x, event.y) if self.picture else None

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            self.post_message(self.Pointed(self._move_at(event), clicked=True))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._move_at(event))

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, move: str | None) -> None:
        if move != self._hovered:
            self._hovered = move
            self.post_message(self.Pointed(move, clicked=False))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1, sideways=event.shift)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1, sideways=event.shift)

    def on_mouse_scroll_right(self, event: events.MouseScrollRight) -> None:
        self._wheel(event, 1, sideways=True)

    def on_mouse_scroll_left(self, event: events.MouseScrollLeft) -> None:
        self._wheel(event, -1, sideways=True)

    def _wheel(self, event: events.MouseEvent, by: int, sideways: bool) -> None:
        if event.ctrl:
            self.view.zoom(-by)
        else:
            self.view.pan(by * sideways, by * (not sideways))
        self.redraw()
