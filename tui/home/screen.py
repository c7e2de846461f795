"""The home screen: a tab for each source, its levels, and a preview."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Tab, Tabs

from tui.control.controller import Host
from tui.home.controller import HomeController
from tui.terminal.ascii_filter import is_ascii_only
from tui.widgets import keys
from tui.widgets.board import Board
from tui.widgets.keys import Key
from tui.widgets.row_list import RowList
from tui.widgets.screen import ControlledScreen
from tui.widgets.stars import STAR_STYLE
from tui.widgets.text import MUTED, Words, offers_text, spread

_NEWS_WIDTH = 54
_LOGO = """\
╭─╴╭─╮╷ ╷╭─╮╭─╴╶┬╴
├╴ ├─╯│╷│├─╯╰─╮ │
╵  ╰─╴╰┴╯╰─╴╶─╯ ╰╴"""


class SourceTabs(Tabs, can_focus=False):
    """The list keeps the keyboard."""


class HomeScreen(ControlledScreen[HomeController]):
    """Where a level is chosen: from a pack, from the user's own, or from an opened file."""

    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "RowList"
    KEYS = (
        Key("", "", "Choose", 1, written="arrows"),
        Key("left,h,shift+tab", "turn_tab(-1)", help="Previous tab", written="◄"),
        Key("right,l,tab", "turn_tab(1)", help="Next tab", written="►"),
        *(Key(str(digit), f"digit({digit})") for digit in range(10)),
        Key("enter", "play", "Play", 0, "Play the chosen level"),
        Key("e", "edit", "Edit", 3, "Edit the chosen level"),
        Key("c", "go_on", help="Continue the latest unfinished game"),
        Key("d", "daily", help="Play the daily puzzle"),
        Key("a", "archive", help="The calendar of daily puzzles, with your statistics"),
        Key("x", "endless", help="The endless run, which adapts to you"),
        Key("n", "new_puzzle", help="New puzzle from the generator"),
        Key("r", "resume_draft", help="Resume the latest unsaved draft"),
        keys.OPEN._replace(rank=2),
        keys.THEME._replace(label="Theme", rank=6),
        Key("escape", "back", "Back", 3, "Back to the game"),
        keys.HELP,
        keys.MENU,
        keys.QUIT,
    )

    def __init__(self, make: Callable[[Host], HomeController]) -> None:
        super().__init__(make)
        names = self.controller.tab_names()
        self._names = [Content(name).truncate(10, ellipsis=True) for name in names]
        self._tabs = [Tab(name, id=f"tab-{at}") for at, name in enumerate(self._names)]
        self._tab_bar = SourceTabs(*self._tabs, active=f"tab-{self.controller.tab}")
        self._summary = Words(id="summary")
        self._caption = Words(id="caption")
        self._list = RowList()
        self._preview = Board()

    def compose(self) -> ComposeResult:
        with Horizontal(id="masthead"):
            yield Words("\nf e w e s t" if is_ascii_only(self.app) else _LOGO, id="logo")
            with Vertical():
                yield Words(self.controller.motto(), id="motto")
                yield Words(offers_text(self.controller.offers(), _NEWS_WIDTH), id="news")
        yield self._tab_bar
        with Horizontal(id="library"):
            yield Vertical(self._list, self._summary, id="levels")
            yield Vertical(self._preview, self._caption, id="preview")
        yield self.key_bar

    def draw(self) -> None:
        tab, rows, cursor, entry, frame, facts = self.controller.display()
        is_roomy = sum(name.cell_length + 3 for name in self._names) < self.app.size.width
        for at, name in enumerate(self._names):
            label = Content.assemble("►" if at == tab else " ", name, " " * is_roomy)
            if label != self._tabs[at].label:
                self._tabs[at].label = label
        with self.prevent(Tabs.TabActivated):
            self._tab_bar.active = f"tab-{tab}"
        self._list.fill(rows, self._row, cursor)
        self._preview.show(frame)
        self._summary.say(self.controller.summary())
        self._caption.say(
            Content.assemble((entry.title, "bold"), (f"  {facts}\n", MUTED), entry.text)
        )

    def _row(self, index: int, width: int) -> Content:
        entry = self.controller.entry(index)
        digits = max(len(str(self._list.count)), 2)
        mark = self.controller.mark(entry)
        if entry.chapter:
            title = Content.styled(entry.title, "bold $text-primary")
            return spread(title, Content.styled(mark, STAR_STYLE), width)
        number = f"{entry.number:02} ".rjust(digits + 1) if entry.number else ""
        aside = Content.assemble((mark and f"{mark} ", STAR_STYLE), (entry.aside, MUTED))
        return spread(Content.assemble((number, MUTED), entry.title), aside, width)

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        self.send("show_tab", self._tabs.index(event.tab))

    def on_row_list_pointed(self, event: RowList.Pointed) -> None:
        self.send("point", event.index)

    def on_row_list_chosen(self) -> None:
        self.send("play")

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if event.clicked:
            self.send("play")
