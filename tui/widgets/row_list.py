"""A list that draws only the rows on show, as a source may hold 100,000 puzzles."""

from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from tui.widgets.keys import Key, bindings

_MARGIN = 5  # rows kept in sight on each side of the cursor, which takes in its chapter


class RowList(ScrollView, can_focus=True, inherit_bindings=False):
    """Asks a function for each row as it is drawn, and posts where the cursor goes."""

    ALLOW_SELECT = False
    follows_mouse = shows_cursor = True
    BINDINGS = bindings(
        (
            Key("up,k", "step(-1)"),
            Key("down,j", "step(1)"),
            Key("pageup", "page(-1)"),
            Key("pagedown", "page(1)"),
            Key("home", "page(-1000000)"),
            Key("end", "page(1000000)"),
            Key("enter,space", "choose"),
        )
    )

    @dataclass
    class Pointed(Message):
        """The user has moved the cursor."""

        index: int

    @dataclass
    class Chosen(Message):
        index: int

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.cursor = self.count = 0
        self._row: Callable[[int, int], Content] = lambda index, width: Content()

    def fill(self, count: int, row: Callable[[int, int], Content], cursor: int = 0) -> None:
        """`row` gives the content for an index and a width."""
        has_moved = (count, cursor) != (self.count, self.cursor)
        self.count = count
        self._row = row
        self.cursor = cursor
        self.refresh()
        if has_moved:
            self.virtual_size = Size(0, count)
            self._reveal_cursor()

    def _point(self, index: int) -> None:
        if self.count:
            self.fill(self.count, self._row, max(min(index, self.count - 1), 0))
            self.post_message(self.Pointed(self.cursor))

    def _reveal_cursor(self) -> None:
        if self.is_mounted and self.size.height:
            margin = min(_MARGIN, (self.size.height - 1) // 2)
            top = max(self.cursor - margin, 0)
            around = Region(0, top, 1, self.cursor + margin + 1 - top)
            self.scroll_to_region(around, animate=False, force=True)

    def on_resize(self) -> None:
        self._reveal_cursor()

    def render_line(self, y: int) -> Strip:
        index = y + self.scroll_offset.y
        width = self.scrollable_content_region.width
        if index >= self.count or width < 4:
            return Strip.blank(width, self.rich_style)
        current = index == self.cursor and self.shows_cursor
        row = Content.assemble("► " if current else "  ", self._row(index, width - 3))
        row = row.truncate(width, ellipsis=True, pad=True)
        if current:
            row = row.stylize_before("bold on $primary 45%" if self.has_focus else "on $boost")
        return Visual.to_strips(self, row, width, 1, self.visual_style, pad=True)[0]

    def action_step(self, by: int) -> None:
        """Move the cursor, and post `Pointed` even if it stays where it was."""
        self._point(self.cursor + by)

    def action_page(self, by: int) -> None:
        self.action_step(by * max(self.size.height - 1, 1))

    def action_choose(self) -> None:
        if self.count:
            self.post_message(self.Chosen(self.cursor))

    def _point_at(self, event: events.MouseEvent) -> bool:
        rows = self.scrollable_content_region
        index = event.screen_y - rows.y + self.scroll_offset.y
        if not rows.contains_point(event.screen_offset) or index >= self.count:
            return False
        if index != self.cursor or isinstance(event, events.Click):
            self.cursor = index  # first, so that the list does not scroll from under the mouse
            self._point(index)
        return True

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.follows_mouse:
            self._point_at(event)

    def on_click(self, event: events.Click) -> None:
        if self._point_at(event):
            self.action_choose()
