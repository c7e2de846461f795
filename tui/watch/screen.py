"""The screen that watches the search."""

from collections.abc import Callable

from textual import events
from textual.containers import Container, Vertical
from textual.content import Content

from puzzles.text import cell_width
from tui.control.controller import Host
from tui.watch.controller import Pane, WatchController, WatchDisplay
from tui.watch.panes import comparison_sheet, cost_sheet, facts
from tui.widgets import keys
from tui.widgets.board import Board
from tui.widgets.game_table import NARROW, panel_width
from tui.widgets.keys import Key
from tui.widgets.screen import ControlledScreen
from tui.widgets.text import KEY_STYLE, MUTED, Words, clickable

_STORY_LINES = 6
_LEAST_HALF = (44, 15)  # columns and lines, for a sheet and the board to take one each
_TABS = {
    Pane.BOARD: "Board", Pane.COSTS: "Costs", Pane.STATES: "States", Pane.COMPARISON: "Compare",
}  # fmt: skip
_TONES = {"plain": "", "good": "bold $text-success", "bad": "bold $text-error"}


class WatchScreen(ControlledScreen[WatchController]):
    """One view of the search, beside what its current visit does."""

    CSS_PATH = "screen.tcss"
    KEYS = (
        *keys.TRANSPORT,
        Key("up,k,pageup", "layer(-1)", help="Back a layer: the states of one cost", written="▲"),
        Key("down,j,pagedown", "layer(1)", "Layer", 4, "On to the next layer", written="▼"),
        Key("s", "turn_search", "Search", 1, "Next search: breadth first, Dijkstra, A*"),
        Key("v", "turn_visited", "Visited", 1, "Remember the whole state, or only the place"),
        Key("x", "to_mistake", "Error", 0, "Go to where this search goes wrong"),
        Key("tab", "turn_pane(1)", help="Next view: board, costs, states, comparison"),
        Key("shift+tab", "turn_pane(-1)"),
        Key("shift+down", "scroll_costs(3, 0)", help="Scroll the costs", written="shift+arrows"),
        Key("shift+up", "scroll_costs(-3, 0)"),
        Key("shift+left", "scroll_costs(0, -1)"),
        Key("shift+right", "scroll_costs(0, 1)"),
        *(Key(str(at + 1), f"show_pane({at})") for at in range(len(Pane))),
        keys.SWITCH_VIEW,
        keys.THEME,
        Key("escape,w", "back", "Return", 1, "Return to your game"),
        keys.HELP,
        keys.MENU._replace(rank=6),
        keys.QUIT._replace(rank=5),
    )

    def __init__(self, make: Callable[[Host], WatchController]) -> None:
        super().__init__(make)
        self.board = Board()
        self._facts = Words(id="facts")
        self._story = Words(id="story")
        self._tabs = Words(id="panes")
        self._sheet = Words(id="sheet")
        self._log = Container(self._facts, self._story, id="log")
        self._halves = Container(self._sheet, self.board)
        main = Vertical(self._tabs, self._halves, id="main")
        self.table = Container(main, self._log, id="table")

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, by: int) -> None:
        if self._sheet.region.contains(*event.screen_offset):
            self.send("scroll_costs", *((0, by) if event.shift else (3 * by, 0)))

    def draw(self) -> None:
        shown = self.controller.display()
        (width, height) = self.app.size
        side = panel_width(width)
        frame = shown.frame
        least = frame.view.least_size(frame.picture.scene) if frame else (0, 0)
        has_sheet = not frame or shown.pane in (Pane.COSTS, Pane.COMPARISON)
        is_wide_map = frame and frame.view.can_switch and least[0] > width - side
        in_bar = width < NARROW or bool(is_wide_map and not has_sheet)
        self.table.set_class(in_bar, "-bar")
        self._log.styles.width = log_width = width if in_bar else side
        lines = 3 if in_bar else height - _STORY_LINES - 3
        self._facts.say(facts(shown, log_width - 2, lines), layout=False)
        self._story.say(Content.styled(shown.story.text, _TONES[shown.story.tone]), layout=False)
        self._tabs.say(Content(" ").join(_tab(p, p is shown.pane) for p in Pane), layout=False)
        across, down = (width, height - 9) if in_bar else (width - side, height - 4)
        sheet = _sheet(shown, across - 4, down) if has_sheet else Content()
        if has_sheet:
            is_under = _both_fit(sheet, least, across, down // 2)
            self._halves.set_class(not is_under, "-beside")
            frame = frame if is_under or _both_fit(sheet, least, across // 2, down) else None
        self._sheet.say(sheet, layout=False)
        self.board.display = bool(frame)
        self._sheet.display = has_sheet
        self.board.show(frame)
        self.title_bar.show(shown.heading)


def _both_fit(sheet: Content, board: tuple[int, int], width: int, height: int) -> bool:
    """Whether the sheet and the board would each show whole in a half of this size."""
    lines = sheet.plain.split("\n")
    needs = board, _LEAST_HALF, (max(map(cell_width, lines)) + 4, len(lines))
    return all(across <= width and down <= height for across, down in needs)


def _tab(pane: Pane, is_shown: bool) -> Content:
    label = (f"►{_TABS[pane]} ", "bold") if is_shown else (f" {_TABS[pane]} ", MUTED)
    face = Content.assemble((f" {pane.value + 1}", KEY_STYLE), label)
    face = face.stylize_before("on $primary 30%" if is_shown else "")
    return clickable(face, f"show_pane({pane.value})")


def _sheet(shown: WatchDisplay, width: int, height: int) -> Content:
    if shown.costs:
        return cost_sheet(shown.costs, shown.rest_name, width, height)
    if shown.pane is Pane.COMPARISON:
        return comparison_sheet(shown.tallies, shown.method, width)
    return Content("This search reaches too many states to draw. Try a smaller puzzle.")
