"""Playing a level by hand."""

import os
from enum import IntEnum
from functools import partial
from typing import Any

from textual.content import Content

from puzzles.errors import IllegalMoveError, InputError, printable
from puzzles.game import Game, Position
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.puzzle import Outcome, Step
from puzzles.scene import GridScene
from puzzles.sources import Source
from solvers.advice import Solution
from tui import keys, notices
from tui.background import Background
from tui.coach import Coach
from tui.drawing.picture import ARROWS, Picture
from tui.keys import Key, arrow_keys, bindings
from tui.notices import Notice, Offer
from tui.screens.board_screen import SWITCH_VIEW, BoardScreen
from tui.screens.replay import ReplayScreen
from tui.steering import controls, steering_for
from tui.widgets.board import Board
from tui.widgets.move_list import MoveList
from tui.widgets.text import clickable
from tui.wording import title_of


class HintStage(IntEnum):
    NONE = 0
    OUTLOOK = 1
    JUST_PLAYED = 2  # a hinted move, so the next press goes straight to the next one
    MOVE = 3


class PlayScreen(BoardScreen):
    KEYS = (
        Key("", "", "Move", 1, written="arrows"),
        *arrow_keys("arrow"),
        *(Key(str(digit), f"digit('{digit}')") for digit in range(10)),
        Key("enter,space", "confirm", help="Play the highlighted move"),
        Key("u", "undo", "Undo", 1, "Undo"),
        Key("backspace", "erase"),
        Key("y", "redo", "Redo", 6, "Redo"),
        Key("r", "restart", "Restart", 4, "Restart; this can be undone"),
        Key("i", "hint", "Hint", 0, "Hint: the outlook, then a best move, then play it"),
        Key("s", "solution", "Solution", 1, "Replay the optimal solution from here"),
        Key("e", "edit", "Edit", 3, "Edit this puzzle"),
        Key("c", "share", help="Copy this puzzle's share code"),
        Key("n", "turn(1)", "Next", 5, "Next puzzle"),
        Key("p", "turn(-1)", help="Previous puzzle"),
        Key("g", "list", "List", 7, "List all the puzzles"),
        SWITCH_VIEW,
        Key("plus,equals_sign", "zoom(1)", help="Zoom in"),
        Key("minus", "zoom(-1)", help="Zoom out"),
        keys.OPEN._replace(rank=7),
        Key("f5", "reload", help="Reload the file"),
        keys.THEME,
        Key("escape", "back", "Back", 4, "Back"),
        keys.HELP,
        keys.MENU,
        keys.QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, source: Source, index: int) -> None:
        super().__init__()
        self._background = Background(self.call_later)
        self._take_up(source, index)

    def _take_up(self, source: Source, index: int) -> None:
        self.source, self.index = source, index
        level = source.levels[index]
        self._background.cancel()
        self.begin(level, self.game_for(level))
        self.coach = Coach(level.puzzle, self._background, self.show)
        self.steering = steering_for(self.scene, self.board.exit_toward)
        self.arrive(None)

    def game_for(self, level: Level) -> Game:
        return self.fewest.shelf.game(level)

    def load(self, source: Source, index: int) -> None:
        self._take_up(source, index)
        self.coach.find_par()
        self.show()

    def on_mount(self) -> None:
        self.set_interval(0.1, lambda: self.show() if self._background.busy else None)
        self.coach.find_par()
        self.show()

    def on_unmount(self) -> None:
        self._background.cancel()

    def arrive(self, was: Position | None) -> None:
        self._flash: Notice | None = None
        self._hint_stage, self._hint_presses = HintStage.NONE, 0
        self._hint: Solution | None = None
        self.coach.drop_question()
        self.steering.arrive(self.scene)

    def show(self) -> None:
        if not self.is_attached:
            return
        picture = Picture[Any](
            self.scene,
            offers_moves=True,
            selected=self.steering.selected,
            candidates=self.steering.candidates,
            won=self.game.outcome is Outcome.WON,
        )
        self.present(picture, self.game.line, self._notice(), self._arrow_buttons())
        self.title_bar.show(*self._heading(), self.figures(self.coach.par, self._background.busy))

    def _heading(self) -> tuple[str, str]:
        count, name = len(self.source.levels), printable(os.path.basename(self.source.name))
        place = f"{name} {self.index + 1}/{count}" if count > 1 else name
        return place, title_of(self.level, self.index + 1) if self.level.title else ""

    def _notice(self) -> Notice:
        game, par, progress = self.game, self.coach.par, self._background.progress
        if self._flash:
            return self._flash
        if progress and self.coach.waiting:
            return notices.searching(progress)
        if ending := notices.ending(game, par, self.onward()):
            return ending
        if self.steering.typed:
            return Notice(
                f"Room {self.steering.typed}_", "", "hint", (Offer("enter", "Go", "confirm"),)
            )
        if self._hint_stage is HintStage.JUST_PLAYED:
            return notices.hint_played(game, game.moves[-1])
        if self._hint:
            if self._hint.cost is None:
                return notices.no_route(self._hint, par)
            if self._hint_stage is HintStage.MOVE:
                return notices.best_move(game, next(self._hint.route()).move)
            return notices.outlook(game, self._hint.cost, par)
        if game.out_of_limit:
            return notices.out_of_limit(game)
        return notices.searching(progress) if progress else Notice("", controls(self.scene))

    def onward(self) -> Offer:
        if self.index + 1 < len(self.source.levels):
            return Offer("n", "Next puzzle", "turn(1)")
        return Offer("esc", "More puzzles", "back")

    def _arrow_buttons(self) -> Content:
        if not isinstance(self.scene, GridScene) or self.scene.jumps:
            return Content()
        return Content(" ").join(
            clickable(Content.styled(f"  {ARROWS[heading]}  ", "bold on $panel"), f"arrow{heading}")
            for heading in ((0, -1), (-1, 0), (1, 0), (0, 1))
        )

    def say(self, notice: Notice) -> None:
        """Show this until the next thing that the player does."""
        self._flash = notice
        self.show()

    def play(self, move: str | None) -> None:
        self._flash = None
        if move is None or self.game.finished:
            return self.show()
        hinted = self._hint_stage is HintStage.MOVE and self._hint and next(self._hint.route()).move
        self.steering.select(move)
        try:
            self.game.play(move)
        except (IllegalMoveError, InputError) as error:
            self.steering.select(None)
            self.steering.arrive(self.scene)
            return self.say(notices.refusal(str(error)))
        self.catch_up()
        if move == hinted:
            self._hint_stage = HintStage.JUST_PLAYED
        return self.show()

    def action_arrow(self, rows: int, columns: int) -> None:
        move = self.steering.arrow((rows, columns))
        self.play(move)
        aims = self.steering.candidates | {self.steering.selected}
        legal = {step.move for step in self.game.puzzle.steps(self.game.state)}
        if move is None and legal and not aims & legal:
            self.say(notices.refusal("no move goes that way")._replace(tone="plain"))

    def action_digit(self, digit: str) -> None:
        self.play(self.steering.digit(digit))

    def action_confirm(self) -> None:
        self.play(self.steering.selected)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if event.clicked:
            self.play(event.move)
        elif event.move or self._hint_stage is not HintStage.MOVE:
            self.steering.select(event.move)
            self.show()

    def on_move_list_picked(self, event: MoveList.Picked) -> None:
        if event.depth <= self.game.position.depth:
            self.game.seek(event.depth)
            self.catch_up()

    def action_undo(self) -> None:
        self._after(self.game.undo(), "there is nothing to undo")

    def action_redo(self) -> None:
        self._after(self.game.redo(), "there is nothing to redo")

    def action_restart(self) -> None:
        self._after(self.game.restart(), "this is the start")

    def _after(self, changed: bool, otherwise: str) -> None:
        if changed:
            self.catch_up()
        elif not self.game.finished:
            self.say(notices.refusal(otherwise)._replace(tone="plain"))

    def action_erase(self) -> None:
        typed = self.steering.typed
        if not typed:
            return self.action_undo()
        self.steering.select(None)
        for digit in typed[:-1]:
            self.steering.digit(digit)
        return self.show()

    def action_hint(self) -> None:
        self._flash = None
        if self.game.puzzle.outcome(self.game.state) is not Outcome.WON:
            # Presses made during a search count, but none plays a move that has not been seen.
            self._hint_presses += 1
            self.coach.ask(self.game.state, self._give_hint)
        self.show()

    def _give_hint(self, solution: Solution) -> None:
        presses, self._hint_presses, self._hint = self._hint_presses, 0, solution
        if solution.cost is None:
            self._hint_stage = HintStage.OUTLOOK
            if self.game.finished:
                self._flash = notices.no_route(solution, self.coach.par)
        elif self._hint_stage is HintStage.MOVE:
            self.play(next(solution.route()).move)
        elif self._hint_stage is HintStage.NONE and presses == 1:
            self._hint_stage = HintStage.OUTLOOK
        else:
            self._hint_stage = HintStage.MOVE
            self.steering.select(next(solution.route()).move)

    def action_solution(self) -> None:
        self._flash = None
        if self.game.finished:
            self._replay_from_start()
        else:
            self.coach.ask(self.game.state, self._replay_from_here)
        self.show()

    def _replay_from_here(self, solution: Solution) -> None:
        if solution.cost is None:
            self._replay_from_start()
        else:
            played = tuple(position.step for position in self.game.line if position.step)
            self.coach.consult(solution.trace, partial(self.replay, played))

    def _replay_from_start(self) -> None:
        def then(solution: Solution) -> None:
            if solution.cost is None:
                self.say(notices.no_route(solution, solution)._replace(lead=""))
            else:
                self.coach.consult(solution.trace, partial(self.replay, ()))

        self.coach.ask(self.level.puzzle.start, then)

    def replay(self, played: tuple[Step, ...], route: tuple[Step, ...]) -> None:
        if self.app.screen is self:
            self.app.push_screen(ReplayScreen(self, self._heading(), played, route))

    def take_over(self, steps: tuple[Step, ...]) -> None:
        """Go on from the end of these steps. Undo still leads back to the game as it was."""
        played = tuple(position.step for position in self.game.line if position.step)
        if steps[: len(played)] != played:
            self.game.restart()
        for step in steps[self.game.position.depth :]:
            self.game.take(step)
        self.catch_up()

    def action_turn(self, by: int) -> None:
        if 0 <= self.index + by < len(self.source.levels):
            self.load(self.source, self.index + by)
        else:
            self.notify(f"This is the {'last' if by > 0 else 'first'} puzzle here.", timeout=2)

    def action_list(self) -> None:
        self.fewest.show_list(self.source, self.index)

    def action_edit(self) -> None:
        self.fewest.edit(self.source, self.index)

    def action_share(self) -> None:
        self.fewest.share(self.level)

    def action_zoom(self, by: int) -> None:
        self.board.zoom(by)

    def action_reload(self) -> None:
        try:
            source = self.fewest.shelf.reread(self.source.path or "")
        except InputError as error:
            return self.say(Notice("Not reloaded:", str(error), "bad"))
        self.load(source, min(self.index, len(source.levels) - 1))
        return self.notify("Reloaded.", timeout=2)

    def action_back(self) -> None:
        if self.coach.waiting or self._background.progress:
            self.coach.stop()
            self._hint_presses = 0
            self.say(Notice("", "The search is stopped."))
        elif self.steering.typed:
            self.steering.select(None)
            self.show()
        else:
            self.leave()

    def leave(self) -> None:
        self.fewest.show_home(self.source, self.index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "reload":
            return self.source.path is not None
        if action == "turn":
            return len(self.source.levels) > 1
        return super().check_action(action, parameters)

    def help_topic(self) -> tuple[Kind | None, str]:
        kind, _ = super().help_topic()
        return kind, f"{controls(self.scene)} The letters h j k l are arrows too."
