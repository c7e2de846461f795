"""The replay screen."""

from collections.abc import Callable

from textual.content import Content

from tui.control.controller import Host
from tui.replay.controller import ReplayController
from tui.widgets import keys
from tui.widgets.game_table import GameTable
from tui.widgets.keys import Key
from tui.widgets.screen import ControlledScreen
from tui.widgets.text import MUTED, clickable


class ReplayScreen(ControlledScreen[ReplayController]):
    """The board and the moves of a route, with a timeline to click."""

    KEYS = (
        *keys.TRANSPORT,
        Key("enter", "take_over", "Take over", 1, "Take over from this position"),
        keys.SWITCH_VIEW,
        keys.THEME,
        Key("escape", "back", "Return", 1, "Return to your game as it was"),
        keys.HELP._replace(rank=4),
        keys.MENU._replace(rank=6),
        keys.QUIT._replace(rank=4),
    )

    def __init__(self, make: Callable[[Host], ReplayController]) -> None:
        super().__init__(make)
        self.table: GameTable = GameTable()

    def draw(self) -> None:
        shown = self.controller.display()
        self.table.fit(shown.frame)
        self.table.show(shown, self._timeline())
        self.title_bar.show(shown.heading)

    def _timeline(self) -> Content:
        """A bar to click, with a knob at the current move."""
        depths = self.controller.depths
        last = min(self.table.text_width, 36) - 1
        span = len(depths) - 1
        knob = round(depths.index(self.controller.depth) / span * last) if span else last
        cells = []
        for x in range(last + 1 if last > 0 else 0):
            track = "━" if x < knob else "─"
            char = "●" if x == knob else track
            cell = Content.styled(char, "$text-primary" if x <= knob else MUTED)
            cells.append(clickable(cell, f"seek({depths[round(x / last * span)]})"))
        return Content("").join(cells)
