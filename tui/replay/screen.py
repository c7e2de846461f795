"""Watching a route, with the controls of a player."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from textual.content import Content
from textual.timer import Timer

from puzzles.game import Game
from puzzles.puzzle import Outcome, Step
from puzzles.scene import GraphScene
from tui.drawing.picture import Leg, Picture
from tui.play import notices
from tui.control.notice import Notice, Offer
from tui.screens.board_screen import SWITCH_VIEW, BoardScreen
from tui.widgets import keys
from tui.widgets.keys import Key, bindings
from tui.widgets.move_list import MoveList
from tui.widgets.text import clickable
from tui.wording.phrases import amount

if TYPE_CHECKING:
    from tui.screens.game import GameScreen

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_TRAIL_LENGTH = 40  # moves drawn on each side of the current one
_TAKE_OVER = Offer("enter", "Take over", "take_over")
_BACK = Offer("esc", "Back", "back")


class ReplayScreen(BoardScreen):
    KEYS = (
        *keys.TRANSPORT,
        Key("enter", "take_over", "Take over", 1, "Take over from this position"),
        SWITCH_VIEW,
        keys.THEME,
        Key("escape", "back", "Return", 1, "Return to your game as it was"),
        keys.HELP._replace(rank=4),
        keys.MENU._replace(rank=6),
        keys.QUIT._replace(rank=4),
    )
    BINDINGS = bindings(KEYS)

    def __init__(
        self,
        player: "GameScreen",
        heading: tuple[str, str],
        played: tuple[Step, ...],
        route: tuple[Step, ...],
    ) -> None:
        """It runs from the end of `played`, along `route`."""
        super().__init__()
        self._player, self._heading = player, heading
        self._steps, self._first = played + route, len(played)
        game = Game(player.level.puzzle, player.level.limit)
        for step in self._steps:
            game.take(step)
        self._line = game.line
        game.seek(self._first)
        self.begin(player.level, game)
        self.board.view = type(player.board.view)()
        self._scene_of = lru_cache(4 * _TRAIL_LENGTH)(game.puzzle.scene)
        self._speed = SPEEDS.index(1)
        self._timer: Timer | None = None

    @property
    def depth(self) -> int:
        return self.game.position.depth

    @property
    def _pace(self) -> float:
        return (0.9 if isinstance(self.scene, GraphScene) else 0.5) / SPEEDS[self._speed]

    def on_mount(self) -> None:
        self._run(True)

    def _run(self, running: bool) -> None:
        if self._timer:
            self._timer.stop()
        running = running and self.depth < len(self._steps)
        self._timer = self.set_interval(self._pace, self._advance) if running else None
        self.show()

    def _advance(self) -> None:
        if self.app.screen is self and self._timer and self.game.redo():
            self.catch_up(0.8 * self._pace)
            if self.depth == len(self._steps):
                self.call_later(self._run, False)

    def show(self) -> None:
        depth, puzzle = self.depth, self.level.puzzle
        near = range(max(depth - _TRAIL_LENGTH, self._first), depth + _TRAIL_LENGTH)
        trail = tuple(
            Leg[Any](self._scene_of(self._line[at].state), self._steps[at].move, at + 1, at < depth)
            for at in near
            if at < len(self._steps)
        )
        coming = self._steps[depth].move if depth < len(self._steps) else None
        won = puzzle.outcome(self.game.state) is Outcome.WON
        picture = Picture[Any](self.scene, selected=coming, trail=trail, won=won)
        self.present(picture, self._line, self._notice(), self._timeline())
        place, title = self._heading
        self.title_bar.show(f"Replay  {place}", title, self.figures(self._player.coach.par))

    def _notice(self) -> Notice:
        game, puzzle, total = self.game, self.level.puzzle, len(self._steps)
        if self.depth < total:
            text = f"{self.depth:,}/{total:,} at ×{SPEEDS[self._speed]:g}"
            return Notice("Playing" if self._timer else "Paused", text)
        outcome, spent = puzzle.outcome(game.state), amount(puzzle, game.spent)
        again = Offer("space", "Again", "pause")
        if outcome is Outcome.WON:
            over = f" That is over the limit of {game.limit:,}." if game.out_of_limit else ""
            text = f"with {spent}{notices.against_par(game.spent, self._player.coach.par)}.{over}"
            return Notice("Solved", text, "good", (again, _BACK))
        if outcome is Outcome.LOST:
            return Notice("Lost:", f"{puzzle.why_lost(game.state)}.", "bad", (again, _BACK))
        return Notice(
            "The route ends", f"after {spent}, without a win.", "hint", (_TAKE_OVER, _BACK)
        )

    def _timeline(self) -> Content:
        """A bar to click, with a knob at the current move."""
        last, span = min(self.text_width, 36) - 1, len(self._steps) - self._first
        knob = round((self.depth - self._first) / span * last) if span else last
        return Content("").join(
            clickable(
                Content.styled(
                    "●" if x == knob else "━" if x < knob else "─",
                    "$text-primary" if x <= knob else "$foreground-muted",
                ),
                f"seek({self._first + round(x / last * span)})",
            )
            for x in range(last + 1 if last > 0 else 0)
        )

    def labels_now(self) -> dict[str, str]:
        return {"pause": "Pause" if self._timer else "Play "}

    def action_pause(self) -> None:
        running = self._timer is None
        if running and self.depth == len(self._steps):
            self.action_seek(self._first)
        self._run(running)

    def action_seek(self, depth: int) -> None:
        self.game.seek(min(max(depth, self._first), len(self._steps)))
        self._run(False)
        self.catch_up()

    def action_rewind(self) -> None:
        self.action_seek(self._first)

    def action_finish(self) -> None:
        self.action_seek(len(self._steps))

    def action_step(self, by: int) -> None:
        self.action_seek(self.depth + by)

    def on_move_list_picked(self, event: MoveList.Picked) -> None:
        self.action_seek(event.depth)

    def action_speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(SPEEDS) - 1)
        self._run(self._timer is not None)

    def action_take_over(self) -> None:
        self._player.take_over(self._steps[: self.depth])
        self.action_back()

    def action_back(self) -> None:
        self.app.pop_screen()
