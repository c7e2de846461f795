"""The home screen: a tab for each source, its levels, and a preview."""

import os

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from puzzles.errors import printable
from puzzles.kind import Kind
from puzzles.kinds import find_kind
from puzzles.sources import Source
from tui import keys
from tui.ascii_filter import is_ascii_only
from tui.keys import Key, bindings
from tui.screens.base import KeyedScreen
from tui.widgets.board import Board
from tui.widgets.row_list import RowList
from tui.widgets.text import Words, clickable, spread
from tui.wording import size_of, title_of

_LOGO = """\
╭─╴╭─╮╷ ╷╭─╮╭─╴╶┬╴
├╴ ├─╯│╷│├─╯╰─╮ │
╵  ╰─╴╰┴╯╰─╴╶─╯ ╰╴"""


class HomeScreen(KeyedScreen):
    KEYS = (
        Key("", "", "Choose", 1, written="arrows"),
        Key("left,h,shift+tab", "tab(-1)", help="Previous tab", written="◄"),
        Key("right,l,tab", "tab(1)", help="Next tab", written="►"),
        *(Key(str(digit), f"digit({digit})") for digit in range(10)),
        Key("enter", "play", "Play", 0, "Play the chosen level"),
        keys.OPEN._replace(rank=2),
        keys.THEME._replace(label="Theme", rank=6),
        Key("escape", "back", "Back", 3, "Back to the game"),
        keys.HELP,
        keys.MENU,
        keys.QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, source: Source | None, index: int, over_game: bool = False) -> None:
        super().__init__()
        self._sources = self.fewest.shelf.sources
        same = (tab for tab, each in enumerate(self._sources) if source and each.is_same(source))
        self._tab = next(same, 0)
        if source:
            self._sources[self._tab] = source  # it may have come with its own limit
        self._cursors = {self._tab: index}
        self._over_game = over_game
        self._typed = 0
        self._tabs, self._caption = Words(id="tabs"), Words(id="caption")
        self._summary = Words(id="summary")
        self._list, self._preview = RowList(), Board()

    @property
    def source(self) -> Source:
        return self._sources[self._tab]

    def compose(self) -> ComposeResult:
        with Horizontal(id="masthead"):
            yield Words("\nf e w e s t" if is_ascii_only(self.app) else _LOGO, id="logo")
            with Vertical():
                yield Words("Win in the fewest moves.", id="motto")
                yield self._tabs
        with Horizontal(id="shelf"):
            with Vertical(id="levels"):
                yield self._list
                yield self._summary
            with Vertical(id="preview"):
                yield self._preview
                yield self._caption
        yield self.key_bar

    def on_mount(self) -> None:
        self.action_show_tab(self._tab)
        self.key_bar.show(self.keys_now())

    def action_tab(self, by: int) -> None:
        self.action_show_tab((self._tab + by) % len(self._sources))

    def action_show_tab(self, tab: int) -> None:
        self._tab, self._typed = tab, 0
        self._tabs.say(Content(" ").join(map(self._tab_label, range(len(self._sources)))))
        self._list.fill(len(self.source.levels), self._row, self._cursors.get(tab, 0))

    def _tab_label(self, tab: int) -> Content:
        name = Content(printable(os.path.basename(self._sources[tab].name)))
        name = name.truncate(12, ellipsis=True)
        if tab == self._tab:
            return Content.assemble("►", name, " ").stylize("bold $text-accent on $accent 20%")
        return clickable(
            Content.assemble(" ", name, " ").stylize("on $surface"), f"show_tab({tab})"
        )

    def _row(self, index: int, width: int) -> Content:
        level, digits = self.source.levels[index], max(len(str(len(self.source.levels))), 2)
        left = Content.assemble(
            (f"{index + 1:0{digits}} ", "$foreground-muted"), title_of(level, index + 1)
        )
        aside = level.puzzle.kind if level.par is None else f"par {level.par:>2}"
        return spread(left, Content.styled(aside, "$foreground-muted"), width)

    def on_row_list_highlighted(self) -> None:
        index = self._cursors[self._tab] = self._list.cursor
        level = self.source.levels[index]
        puzzle = level.puzzle
        self._preview.load(puzzle.scene(puzzle.start))
        self._summary.say(find_kind(puzzle.kind).summary)
        facts = size_of(puzzle) + ("" if level.limit is None else f", limit {level.limit}")
        self._caption.say(
            Content.assemble(
                (title_of(level, index + 1), "bold"),
                (f"  {facts}\n", "$foreground-muted"),
                printable(level.note or puzzle.goal),
            )
        )

    def action_digit(self, digit: int) -> None:
        """Typing a number goes to that level."""
        self._typed = self._typed * 10 + digit
        if self._typed > self._list.count:
            self._typed = digit
        self._list.highlight(self._typed - 1)

    def on_row_list_chosen(self) -> None:
        self.action_play()

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if event.clicked:
            self.action_play()

    def action_play(self) -> None:
        self.fewest.play(self.source, self._list.cursor)

    def action_back(self) -> None:
        self.app.pop_screen()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "back" or self._over_game

    def help_topic(self) -> tuple[Kind | None, str]:
        kind = find_kind(self.source.levels[self._list.cursor].puzzle.kind)
        return kind, "Choose a level and press Enter, or paste a puzzle straight into this window."
