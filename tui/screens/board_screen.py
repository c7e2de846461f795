"""The layout that playing and replaying share."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from puzzles.game import Game, Position
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.registry import kind_of
from puzzles.scene import GraphScene, Scene
from puzzles.text import printable
from solvers.solver import Solution, Status
from tui.drawing.picture import Picture, Transition
from tui.control.notice import Notice
from tui.widgets.board import Board
from tui.widgets.keys import Key
from tui.widgets.panel import Panel
from tui.widgets.screen import KeyedScreen
from tui.widgets.text import TitleBar

SWITCH_VIEW = Key("m", "switch_view", "View", 6, "Switch between the map and the near view")

_BAR_HEIGHT = 3
_PANEL_PADDING = 4


def panel_width(screen_width: int) -> int:
    return min(max(screen_width // 4, 28), 40)


class BoardScreen(KeyedScreen):
    AUTO_FOCUS = None

    level: Level
    game: Game
    scene: Scene

    def __init__(self) -> None:
        super().__init__()
        self.title_bar, self.board, self.panel = TitleBar(), Board(), Panel()
        self._shown: Position | None = None

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Container(self.board, self.panel, id="table")
        yield self.key_bar

    def begin(self, level: Level, game: Game) -> None:
        self.level, self.game, self._shown = level, game, game.position
        self.scene = level.puzzle.scene(game.state)
        self.board.load(self.scene)

    def show(self) -> None:
        """Bring every widget up to date."""
        raise NotImplementedError

    def catch_up(self, most_seconds: float = 1) -> None:
        """Show the game's new position, with an animation if it is one move from the last."""
        was, now, old_scene = self._shown, self.game.position, self.scene
        self._shown, self.scene = now, self.level.puzzle.scene(now.state)
        self.arrive(was)
        self.show()
        steps = self.level.puzzle.steps
        if was and now.step and now.depth == was.depth + 1 and now.step in steps(was.state):
            forwards = Transition[Any](old_scene, now.step.move, self.scene)
            self.board.animate_move(forwards, False, most_seconds)
        elif was and was.step and was.depth == now.depth + 1 and was.step in steps(now.state):
            backwards = Transition[Any](self.scene, was.step.move, old_scene)
            self.board.animate_move(backwards, True, min(most_seconds, 0.2))

    def arrive(self, was: Position | None) -> None:
        """Forget whatever belonged to the last position."""

    def present(
        self,
        picture: Picture[Any],
        line: Sequence[Position],
        notice: Notice,
        controls: Content,
    ) -> None:
        self.board.show(picture)
        self._arrange()
        note = printable(self.level.note or "")
        self.panel.show(self.game, line, note, notice, controls, self.sheet(), self.text_width)
        self.key_bar.show(self.keys_now())

    def sheet(self) -> Content:
        """More for the panel to show, in place of the level's note."""
        return Content()

    def figures(self, par: Solution | None, searching: bool = False) -> str:
        if par is None:
            shown = "par …" if searching else "par ?"
        elif par.cost is None:
            shown = "impossible" if par.status is Status.UNSOLVABLE else "par ?"
        else:
            shown = f"par {par.cost:,}"
        return shown if self.level.limit is None else f"{shown}   limit {self.level.limit:,}"

    @property
    def text_width(self) -> int:
        width = self.app.size.width
        return width - 2 if self.has_class("-bar") else panel_width(width) - _PANEL_PADDING

    def _arrange(self) -> None:
        """The panel gives up its place beside the board, then its height, before that scrolls."""
        width, height = self.app.size.width, self.app.size.height - 2
        least_width, least_height = self.board.view.least_size(self.scene)
        in_bar = least_width > width - panel_width(width) or width < 60
        slim = least_width <= width and height - _BAR_HEIGHT < least_height < height
        self.set_class(in_bar, "-bar")
        self.set_class(in_bar and slim and not self.sheet(), "-slim")
        wanted = width if in_bar else panel_width(width)
        if self.panel.styles.width is None or self.panel.styles.width.value != wanted:
            self.panel.styles.width = wanted

    def on_resize(self) -> None:
        self.show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "switch_view" or isinstance(self.scene, GraphScene)

    def action_switch_view(self) -> None:
        if not self.board.switch_view():
            self.notify("No map can show this maze whole, so it stays in the near view.")
        self.show()

    def help_topic(self) -> tuple[Kind | None, str]:
        return kind_of(self.level.puzzle), ""
