"""The home screen: a tab for each source, its levels, and a preview."""

from datetime import date
from functools import cached_property

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from puzzles.kind import Kind
from puzzles.sources import Source
from tui.home.entries import Item, Tab, own_items, source_tab
from tui.control.notice import Offer
from tui.storage.library import own_sources
from tui.storage.progress import key_of
from tui.terminal.ascii_filter import is_ascii_only
from tui.widgets import keys
from tui.widgets.board import Board
from tui.widgets.keys import Key, bindings
from tui.widgets.row_list import RowList
from tui.widgets.screen import KeyedScreen
from tui.widgets.text import Words, clickable, offers_text, spread
from tui.wording import results as wording

_OWN = "Mine"
_BESIDE_TABS = 26  # columns
_LOGO = """\
╭─╴╭─╮╷ ╷╭─╮╭─╴╶┬╴
├╴ ├─╯│╷│├─╯╰─╮ │
╵  ╰─╴╰┴╯╰─╴╶─╯ ╰╴"""


class HomeScreen(KeyedScreen):
    CSS_PATH = "screen.tcss"
    KEYS = (
        Key("", "", "Choose", 1, written="arrows"),
        Key("left,h,shift+tab", "tab(-1)", help="Previous tab", written="◄"),
        Key("right,l,tab", "tab(1)", help="Next tab", written="►"),
        *(Key(str(digit), f"digit({digit})") for digit in range(10)),
        Key("enter", "play", "Play", 0, "Play the chosen level"),
        Key("e", "edit", "Edit", 3, "Edit the chosen level"),
        Key("c", "continue", help="Continue the latest unfinished game"),
        Key("d", "daily", help="Play the daily puzzle"),
        Key("n", "new_puzzle", help="New puzzle from the generator"),
        Key("r", "resume", help="Resume the latest unsaved draft"),
        keys.OPEN._replace(rank=2),
        keys.THEME._replace(label="Theme", rank=6),
        Key("escape", "back", "Back", 3, "Back to the game"),
        keys.HELP,
        keys.MENU,
        keys.QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(
        self, source: Source | None, index: int, over_game: bool = False, shows_own: bool = False
    ) -> None:
        super().__init__()
        library = self.fewest.library
        # The source in hand may have come with its own limit.
        packs, opened = (
            [source_tab(source if source and each.is_same(source) else each) for each in sources]
            for sources in (library.packs, library.opened)
        )
        self._tabs = [*packs, Tab(_OWN, 0, lambda index: self._own[index]), *opened]
        same = (at for at, tab in enumerate(self._tabs) if source and tab.source is source)
        self._tab = len(packs) if shows_own else next(same, 0)
        self._cursors = {self._tab: index}
        self._over_game = over_game
        self._drafts = self.fewest.editors.drafts.all()
        progress = self.fewest.progress
        self._results, self._unfinished = progress.results(), progress.unfinished()
        self._latest = None if over_game else progress.latest()
        self._typed = 0
        self._tab_bar, self._caption = Words(id="tabs"), Words(id="caption")
        self._summary, self._news = Words(id="summary"), Words(id="news")
        self._list, self._preview = RowList(), Board()

    @cached_property
    def _own(self) -> list[Item]:
        return own_items(self._drafts, own_sources(self.fewest.settings.own))

    @property
    def item(self) -> Item:
        return self._tabs[self._tab].item(self._list.cursor)

    def compose(self) -> ComposeResult:
        with Horizontal(id="masthead"):
            yield Words("\nf e w e s t" if is_ascii_only(self.app) else _LOGO, id="logo")
            with Vertical():
                yield Words(self._totals(), id="motto")
                yield self._news
                yield self._tab_bar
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
        progress, today = self.fewest.progress, date.today()
        streak, done = progress.streak(today), " ✓" * bool(progress.daily(today))
        offers = [Offer("c", "Continue", "continue")] * bool(self._latest)
        offers.append(Offer("d", f"Daily{done}{f', streak {streak}' * bool(streak)}", "daily"))
        offers.append(Offer("n", "New" if self._drafts else "New puzzle", "new_puzzle"))
        offers += [Offer("r", "Resume draft", "resume")] * bool(self._drafts)
        self._news.say(offers_text(offers, 999))

    def _totals(self) -> str:
        levels = [level for pack in self.fewest.library.packs for level in pack.levels]
        results = [self._results.get(key_of(level)) for level in levels if self._results]
        return wording.totals(results) if any(results) else "Win in the fewest moves."

    def on_resize(self) -> None:
        self._show_tabs()

    def action_tab(self, by: int) -> None:
        self.action_show_tab((self._tab + by) % len(self._tabs))

    def action_show_tab(self, tab: int) -> None:
        self._tab, self._typed = tab, 0
        self._show_tabs()
        count = self._tabs[tab].length if self._tabs[tab].source else len(self._own)
        self._list.fill(count, self._row, self._cursors.get(tab, 0))

    def _show_tabs(self) -> None:
        labels = [self._tab_label(tab) for tab in range(len(self._tabs))]
        first, room = 0, self.app.size.width - _BESIDE_TABS
        while (
            first < self._tab
            and sum(t.cell_length + 1 for t in labels[first : self._tab + 1]) > room
        ):
            first += 1
        self._tab_bar.say(Content(" ").join(labels[first:]))

    def _tab_label(self, tab: int) -> Content:
        name = Content(self._tabs[tab].name).truncate(10, ellipsis=True)
        if tab == self._tab:
            return Content.assemble("►", name, " ").stylize("bold $text-accent on $accent 20%")
        return clickable(
            Content.assemble(" ", name, " ").stylize("on $surface"), f"show_tab({tab})"
        )

    def _row(self, index: int, width: int) -> Content:
        item, digits = self._tabs[self._tab].item(index), max(len(str(self._list.count)), 2)
        number = f"{item.number:0{digits}} " if item.number else ""
        left = Content.assemble((number, "$foreground-muted"), item.title)
        stars = wording.stars(self._results.get(item.key))
        mark = stars or "…" * (item.key in self._unfinished)
        aside = Content.assemble(
            (mark and f"{mark} ", "$text-warning"), (item.aside, "$foreground-muted")
        )
        return spread(left, aside, width)

    def on_row_list_highlighted(self) -> None:
        self._cursors[self._tab] = self._list.cursor
        item = self.item
        scene, facts, text = item.preview()
        if result := self._results.get(item.key):
            facts += f", {wording.standing(result)}"
        elif item.key in self._unfinished:
            facts += ", in progress"
        self._preview.load(scene)
        self._summary.say(item.kind.summary)
        self._caption.say(
            Content.assemble((item.title, "bold"), (f"  {facts}\n", "$foreground-muted"), text)
        )
        self.key_bar.show(self.keys_now())

    def labels_now(self) -> dict[str, str]:
        return {"play": self.item.verb, "edit": "" if self.item.verb == "Edit" else "Edit"}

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
        self.item.open(self.fewest)

    def action_edit(self) -> None:
        self.item.edit(self.fewest)

    def action_continue(self) -> None:
        if self._latest:
            self.fewest.play(*self.fewest.library.locate(*self._latest))

    def action_daily(self) -> None:
        self.fewest.play_daily()

    def action_new_puzzle(self) -> None:
        self.fewest.new_puzzle(self.item.kind)

    def action_resume(self) -> None:
        self.fewest.editors.resume_draft(self._drafts[0])

    def action_back(self) -> None:
        self.app.pop_screen()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        needs = {"back": self._over_game, "resume": self._drafts, "continue": self._latest}
        return bool(needs.get(action, True))

    def help_topic(self) -> tuple[Kind | None, str]:
        advice = "Choose a level and press Enter, or paste a puzzle straight into this window."
        return self.item.kind, advice
