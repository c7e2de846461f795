"""A route, with the controls of a player."""

from collections.abc import Mapping

from puzzles.game import Game
from puzzles.puzzle import Outcome
from tui.control.commands import command
from tui.control.controller import Heading, Host
from tui.control.game_board import BoardController, GameBoard, GameDisplay, figures
from tui.control.notice import Notice, Offer
from tui.control.requests import ShowReplay
from tui.wording.phrases import against_par, amount

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_AGAIN = Offer("space", "Again", "pause")
_TAKE_OVER = Offer("enter", "Take over", "take_over")
_BACK = Offer("esc", "Back", "back")


class ReplayController(BoardController):
    """Plays a route on a game of its own, so the player's changes only if they take over."""

    def __init__(self, host: Host, request: ShowReplay) -> None:
        super().__init__(host)
        self._about = request.about
        self._hand_over = request.take_over
        self._steps = request.played + request.route
        self.depths = range(len(request.played), len(self._steps) + 1)  # that it can show
        self.game = game = Game(self._about.level.puzzle, self._about.level.limit)
        for step in self._steps:
            game.take(step)
        self._line = game.line
        game.seek(self.depths[0])
        self.board = GameBoard(host, game.puzzle, game.state, self._about.wants_map)
        self._speed = _SPEEDS.index(1)
        self._is_running = True

    def labels(self) -> Mapping[str, str]:
        return {"pause": "Pause" if self.pace else "Play "}

    @property
    def depth(self) -> int:
        return self.game.position.depth

    @property
    def pace(self) -> float | None:
        if not self._is_running or self.depth == self.depths[-1]:
            return None
        return (0.9 if self.board.view.can_switch else 0.5) / _SPEEDS[self._speed]

    def tick(self) -> None:
        if pace := self.pace:
            self._show(self.depth + 1, 0.8 * pace)

    @command
    def pause(self) -> None:
        was_running = self.pace is not None
        if self.depth == self.depths[-1]:
            self.rewind()
        self._is_running = not was_running

    @command
    def seek(self, depth: int) -> None:
        self._is_running = False
        self._show(min(max(depth, self.depths[0]), self.depths[-1]))

    @command
    def step(self, by: int) -> None:
        self.seek(self.depth + by)

    @command
    def rewind(self) -> None:
        self.seek(self.depths[0])

    @command
    def finish(self) -> None:
        self.seek(self.depths[-1])

    @command
    def speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(_SPEEDS) - 1)

    @command
    def take_over(self) -> None:
        self._hand_over(self._steps[: self.depth])
        self.back()

    def _show(self, depth: int, most_seconds: float = 1) -> None:
        was = self.game.position
        self.game.seek(depth)
        self.board.follow(was, self.game.position, most_seconds)

    def display(self) -> GameDisplay:
        about = self._about
        game = self.game
        depth = self.depth
        steps = self._steps
        trail = self.board.trail(self._line, depth, self.depths[0])
        coming = steps[depth].move if depth < len(steps) else None
        won = game.puzzle.outcome(game.state) is Outcome.WON
        frame = self.board.frame(selected=coming, trail=trail, won=won)
        heading = Heading(f"Replay  {about.place}", about.title, figures(about.par(), game.limit))
        return GameDisplay(heading, frame, game, self._line, about.level.note, self._notice())

    def _notice(self) -> Notice:
        game = self.game
        puzzle = self.game.puzzle
        par = self._about.par()
        if self.depth < len(self._steps):
            text = f"{self.depth:,}/{len(self._steps):,} at ×{_SPEEDS[self._speed]:g}"
            return Notice("Playing" if self.pace else "Paused", text)
        outcome = puzzle.outcome(game.state)
        spent = amount(puzzle, game.spent)
        if outcome is Outcome.WON:
            over = f" That is over the limit of {game.limit:,}." if game.out_of_limit else ""
            text = f"with {spent}{against_par(game.spent, par.cost if par else None)}.{over}"
            return Notice("Solved", text, "good", (_AGAIN, _BACK))
        if outcome is Outcome.LOST:
            return Notice("Lost:", f"{puzzle.why_lost(game.state)}.", "bad", (_AGAIN, _BACK))
        text = f"after {spent}, without a win."
        return Notice("The route ends", text, "hint", (_TAKE_OVER, _BACK))
