"""The app: it answers each feature's requests with the screen of another."""

import asyncio
import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.command import CommandPalette, SearchIcon
from textual.filter import LineFilter
from textual.screen import ModalScreen, Screen

from puzzles.errors import RulesError
from puzzles.registry import MAZE
from tui.control import requests
from tui.control.controller import failure_toast
from tui.control.requests import Request
from tui.open_dialog.opener import Opener
from tui.play.controller import PlayController
from tui.play.screen import PlayScreen
from tui.storage.user_data import UserData
from tui.terminal.ascii_filter import AsciiFilter
from tui.terminal.clipboard import copy_to_system
from tui.terminal.input_queue import InputQueue
from tui.widgets.screen import ControlledScreen, Requested
from tui.widgets.toast import toast_message

if TYPE_CHECKING:
    from tui.editor.document import Document
    from tui.generator.launcher import GeneratorLauncher
    from tui.play.exporter import Exporter


class FewestApp(App[None]):
    """Each screen but the game is imported when first needed, which keeps the first frame quick."""

    TITLE = "fewest"
    CSS_PATH = "shell.tcss"
    BINDINGS = [Binding("ctrl+c", "copy_or_quit", show=False, priority=True)]

    def __init__(
        self,
        first: Request | None = None,
        ascii_only: bool = False,
        ready: Callable[[], object] = lambda: None,
    ) -> None:
        """`first` is what to show, if not the home screen. `ready` is called once it is up."""
        self._extra_filters = [AsciiFilter()] if ascii_only else []
        if os.environ.get("NO_COLOR") == "":  # by the convention it is unset, but not to Textual
            del os.environ["NO_COLOR"]
        super().__init__()
        self._first, self._when_ready = first, ready
        self.data = UserData(lambda notice: self.handle(requests.Toast(notice, 12, "warning")))
        self.input_queue = InputQueue(self, super().on_event)
        self._opener = Opener(self.data, self.handle)
        self._exporter: Exporter | None = None
        self._last_chance: Screen[Any] | None = None
        if self.data.settings.theme in self.available_themes:
            self.theme = self.data.settings.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._extra_filters]

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.input_queue.add(event)
        else:
            await super().on_event(event)

    def on_mount(self) -> None:
        self.watch(self, "theme", lambda name: self.data.settings.change("theme", name), init=False)
        if isinstance(self._first, requests.Play | requests.Edit):
            self._opener.remember(self._first.source)
        first = requests.Browse() if self._first is None else self._first
        if isinstance(first, requests.Play) and self.data.has_drafts:
            first = first._replace(remark="An unsaved draft is waiting on the home screen.")
        # While the app mounts, Textual would draw the screen, throw that away, and draw it again.
        self.call_next(self.handle, first)

    def on_ready(self) -> None:
        self.call_after_refresh(self._when_ready)

    def on_unmount(self) -> None:
        self.data.close()

    def on_requested(self, message: Requested) -> None:
        self.handle(message.request)

    def handle(self, request: Request) -> None:
        """Do what a feature asks."""
        try:
            self._handle(request)
        except RulesError as error:
            self._handle(failure_toast(error))

    def _handle(self, request: Request) -> None:
        match request:
            case requests.Play():
                player = PlayScreen(lambda host: PlayController(host, self.data, request))
                self._open(player, alone=not request.is_playtest)
            case requests.Browse():
                self._browse(request)
            case requests.ShowReplay() | requests.ShowReview() | requests.Watch():
                if isinstance(self.screen, PlayScreen):  # a search may end under another screen
                    self._open(_screen_over_game(request))
            case requests.Edit() | requests.EditBlank() | requests.ResumeDraft():
                from tui.editor.launcher import EditorLauncher

                EditorLauncher(self.data, self.handle, self._edit).launch(request)
            case requests.Generate() | requests.PlayDaily() | requests.PlayEndless():
                self._generator.launch(request)
            case requests.ShowArchive(day):
                from tui.archive.controller import ArchiveController
                from tui.archive.screen import ArchiveScreen

                archive = ArchiveScreen(lambda host: ArchiveController(host, self.data, day))
                self._open(archive, alone=True)
            case requests.Choose() | requests.AskPath() | requests.Copy() | requests.EndChapter():
                self._open_dialog(request)
            case requests.Draw():
                from tui.play.exporter import Exporter

                if not self._exporter:
                    self._exporter = Exporter(self.call_later, self.handle, self._drawing_ended)
                self._exporter.begin(request)
            case requests.Preview():
                self._browse(requests.Browse())
                self._opener.preview(request)
            case requests.AskFlags():
                from tui.open_dialog.graph_preview import GraphPreview
                from tui.open_dialog.maze_preview import MazePreview

                preview = MazePreview if request.shapes[0] == MAZE else GraphPreview
                self.push_screen(preview(request), request.then)
            case requests.Toast():
                self.post_message(toast_message(request))
            case requests.Back():
                self.pop_screen()

    def _open(self, screen: Screen[Any], alone: bool = False) -> None:
        while alone and len(self.screen_stack) > 2:
            self.pop_screen()
        if alone and len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def _browse(self, request: requests.Browse) -> None:
        from tui.home.controller import HomeController
        from tui.home.screen import HomeScreen

        home = HomeScreen(lambda host: HomeController(host, self.data, request))
        self._open(home, alone=not request.over_game)

    def _edit(self, document: "Document", leave: Callable[[set[str]], None]) -> None:
        from tui.editor.controller import EditorController
        from tui.editor.screen import EditorScreen

        self._open(EditorScreen(lambda host: EditorController(host, self.data, document, leave)))

    @cached_property
    def _generator(self) -> "GeneratorLauncher":
        from tui.generator.launcher import GeneratorLauncher

        return GeneratorLauncher(self, self.data, self.handle, self.input_queue.retype)

    def _open_dialog(self, request: Request) -> None:
        from tui.widgets.dialogs import Copied, Question, SaveAs

        def then(action: Callable[[], object] | None) -> None:
            if action and isinstance(self.screen, ControlledScreen):
                self.screen.perform(action)
            elif action:
                action()

        match request:
            case requests.Choose(title, text, answers, cancelled):
                actions = dict(enumerate(answers.values()))
                self.clear_notifications()  # they would cover its buttons
                question = Question(title, text, answers)
                self.push_screen(
                    question, lambda at: then(cancelled if at is None else actions[at])
                )
            case requests.AskPath(suggestion, complaint, take, advice):
                dialog = SaveAs(suggestion, complaint, advice)
                self.push_screen(dialog, lambda path: then(partial(take, path) if path else None))
            case requests.Copy():
                self.copy_to_clipboard(request.text)
                self.push_screen(Copied(*request))
            case requests.EndChapter():
                from tui.play.chapter_end import ChapterEnd

                ending = ChapterEnd(request)
                self.push_screen(ending, lambda goes_on: then(request.then if goes_on else None))

    def action_open(self) -> None:
        from tui.open_dialog.screen import OpenScreen

        if isinstance(self.screen, ControlledScreen) and self.screen.controller.allows("app.open"):
            self.push_screen(OpenScreen(self._opener))

    def on_paste(self, event: events.Paste) -> None:
        if not isinstance(self.screen, ModalScreen):
            self._opener.paste(event.text)
        elif not isinstance(self.screen, CommandPalette):
            self.handle(requests.Toast("Close this first, and then paste again."))

    def copy_to_clipboard(self, text: str) -> None:
        super().copy_to_clipboard(text)
        copy_to_system(text)

    async def action_copy_or_quit(self) -> None:
        if text := getattr(self.focused, "selected_text", "") or self.screen.get_selected_text():
            self.copy_to_clipboard(text)
            self.handle(requests.Toast("Copied.", 2))
        else:
            await self.action_quit()

    async def action_quit(self) -> None:
        if self.screen is self._last_chance or not (question := self._before_quitting()):
            self.exit()
        else:
            self.handle(question)
            self._last_chance = self.screen

    def _before_quitting(self) -> requests.Choose | None:
        if self.data.unwritten_drafts():
            from tui.editor.launcher import last_chance

            return last_chance(self.data, self.handle, self.exit)
        if self._exporter and self._exporter.background.busy:
            text = "A file is being drawn. fewest will quit once it is written."
            return requests.Choose("Quit", text, {"Stay": None, "Quit without it": self.exit})
        return None

    def _drawing_ended(self, went_well: bool) -> None:
        """A quit may be waiting for it. A warning or an error must stay to be read."""
        if self.screen is self._last_chance and not self.data.unwritten_drafts():
            if went_well:
                self.exit()
            else:
                self.pop_screen()

    def end(self, status: int) -> None:
        """Leave in good order, from a signal's handler."""
        try:
            asyncio.get_running_loop().call_soon_threadsafe(partial(self.exit, return_code=status))
        except RuntimeError:  # the terminal is not yet taken, or is already given back
            raise SystemExit(status) from None

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, ControlledScreen):
            yield from screen.menu()
        yield SystemCommand("Choose a theme", "", self.action_change_theme)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, ModalScreen):  # a dialog must be on top to be answered
            super().action_command_palette()

    def on_command_palette_opened(self) -> None:
        if isinstance(self.screen, CommandPalette):
            for icon in self.screen.query(SearchIcon):
                icon.icon = ">"  # an emoji's width differs from one terminal to the next


def _screen_over_game(
    request: requests.ShowReplay | requests.ShowReview | requests.Watch,
) -> Screen[None]:
    if isinstance(request, requests.ShowReplay):
        from tui.replay.controller import ReplayController
        from tui.replay.screen import ReplayScreen

        return ReplayScreen(lambda host: ReplayController(host, request))
    if isinstance(request, requests.ShowReview):
        from tui.review.controller import ReviewController
        from tui.review.screen import ReviewScreen

        return ReviewScreen(lambda host: ReviewController(host, request))
    from tui.watch.controller import WatchController
    from tui.watch.screen import WatchScreen

    return WatchScreen(lambda host: WatchController(host, request))
