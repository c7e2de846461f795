"""Answers each feature's request with the screen of another."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.screen import Screen

from puzzles.errors import RulesError
from puzzles.registry import MAZE
from tui.app.questions import ask
from tui.control import requests
from tui.control.controller import failure_toast
from tui.control.requests import Request
from tui.open_dialog.opener import Opener
from tui.play.controller import PlayController
from tui.play.screen import PlayScreen
from tui.storage.user_data import UserData
from tui.terminal.input_queue import InputQueue
from tui.widgets.screen import ControlledScreen
from tui.widgets.toast import toast_message

if TYPE_CHECKING:
    from tui.editor.document import Document
    from tui.generator.launcher import GeneratorLauncher
    from tui.play.exporter import Exporter

SECONDS_BEFORE_PREPARING = 0.7  # the home screen is drawn first


class Router:
    """Each screen but the game is imported when first needed, which keeps the first frame quick."""

    def __init__(self, app: App[Any], data: UserData, input_queue: InputQueue) -> None:
        self._app = app
        self._data = data
        self._input_queue = input_queue
        self.opener = Opener(data, self.handle)
        self.exporter: Exporter | None = None
        self.drawing_ended: Callable[[bool], None] = lambda went_well: None

    def handle(self, request: Request) -> None:
        """Does what a feature asks."""
        try:
            self._handle(request)
        except RulesError as error:
            self._handle(failure_toast(error))

    def _handle(self, request: Request) -> None:
        match request:
            case requests.Play():
                player = PlayScreen(lambda host: PlayController(host, self._data, request))
                self._open(player, alone=not request.is_playtest)
            case requests.Browse():
                self._browse(request)
            case requests.ShowReplay() | requests.ShowReview() | requests.Watch():
                # A search may end under another screen.
                if isinstance(self._app.screen, PlayScreen):
                    self._open(_screen_over_game(request))
            case requests.Edit() | requests.EditBlank() | requests.ResumeDraft():
                from tui.editor.launcher import EditorLauncher

                EditorLauncher(self._data, self.handle, self._edit).launch(request)
            case requests.Generate() | requests.PlayDaily() | requests.PlayEndless():
                self._generator.launch(request)
            case requests.ShowArchive(day):
                from tui.archive.controller import ArchiveController
                from tui.archive.screen import ArchiveScreen

                archive = ArchiveScreen(lambda host: ArchiveController(host, self._data, day))
                self._open(archive, alone=True)
            case requests.Choose() | requests.AskPath() | requests.Copy() | requests.EndChapter():
                ask(self._app, request)
            case requests.Draw():
                from tui.play.exporter import Exporter

                if not self.exporter:
                    self.exporter = Exporter(self._app.call_later, self.handle, self.drawing_ended)
                self.exporter.begin(request)
            case requests.Preview():
                self._browse(requests.Browse())
                self.opener.preview(request)
            case requests.AskFlags():
                self._app.push_screen(_preview(request), request.then)
            case requests.Toast():
                self._app.post_message(toast_message(request))
            case requests.Back():
                self._app.pop_screen()

    def _open(self, screen: Screen[Any], alone: bool = False) -> None:
        while alone and len(self._app.screen_stack) > 2:
            self._app.pop_screen()
        if alone and len(self._app.screen_stack) > 1:
            self._app.switch_screen(screen)
        else:
            self._app.push_screen(screen)

    def _browse(self, request: requests.Browse) -> None:
        from tui.home.controller import HomeController
        from tui.home.screen import HomeScreen

        home = HomeScreen(lambda host: HomeController(host, self._data, request))
        self._open(home, alone=not request.over_game)
        self._app.set_timer(SECONDS_BEFORE_PREPARING, self._prepare)

    def _prepare(self) -> None:
        if not isinstance(self._app.screen, PlayScreen):  # a game has the solver to run
            self._generator.prepare()

    def _edit(self, document: "Document", leave: Callable[[set[str]], None]) -> None:
        from tui.editor.controller import EditorController
        from tui.editor.screen import EditorScreen

        self._open(EditorScreen(lambda host: EditorController(host, self._data, document, leave)))

    @cached_property
    def _generator(self) -> "GeneratorLauncher":
        from tui.generator.launcher import GeneratorLauncher

        return GeneratorLauncher(self._app, self._data, self.handle, self._input_queue.retype)

    def offer_to_open(self) -> None:
        """Shows the Open dialog, on a screen that allows it."""
        from tui.open_dialog.screen import OpenScreen

        if isinstance(self._app.screen, ControlledScreen) and self._app.screen.controller.allows(
            "app.open"
        ):
            self._app.push_screen(OpenScreen(self.opener))


def _preview(request: requests.AskFlags) -> Screen[Any]:
    from tui.open_dialog.graph_preview import GraphPreview
    from tui.open_dialog.maze_preview import MazePreview

    if request.shapes[0] == MAZE:
        return MazePreview(request)
    return GraphPreview(request)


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
