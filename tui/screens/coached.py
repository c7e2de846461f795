"""A game with the solver at hand: hints and the solution."""

from enum import IntEnum
from functools import partial

from puzzles.game import Position
from puzzles.puzzle import Outcome, Step
from puzzles.sources import Source
from solvers.advice import Solution
from tui import notices
from tui.notices import Notice, Offer
from tui.screens.game import GameScreen


class HintStage(IntEnum):
    NONE = 0
    OUTLOOK = 1
    JUST_PLAYED = 2  # a hinted move, so the next press goes straight to the next one
    MOVE = 3


class CoachedScreen(GameScreen):
    def take_up(self, source: Source, index: int) -> None:
        super().take_up(source, index)
        is_contest = self.is_recorded and bool(source.built_in or source.day)
        self._guards = is_contest and self.sitting.key not in self.fewest.progress.results()

    def arrive(self, was: Position | None) -> None:
        self._hint_stage, self._hint_presses = HintStage.NONE, 0
        self._hint: Solution | None = None
        self._hinted_move: str | None = None
        self.holds_selection = False
        super().arrive(was)

    def take_help(self) -> None:
        self.flash = None
        self.sitting.helped = True
        self.record()

    def is_sure(self, offer: Offer) -> bool:
        """People reach for WASD, so on an unsolved level a spoiler takes a second press."""
        self._guards &= self.game.outcome is not Outcome.WON
        question = notices.spoiler(offer)
        if self._guards and self.flash != question:
            self.say(question)
            return False
        self.take_help()
        return True

    def advice(self) -> Notice | None:
        if self._hint_stage is HintStage.JUST_PLAYED:
            return notices.hint_played(self.game, self.game.moves[-1])
        if self._hint is None:
            return None
        if self._hint.cost is None:
            return notices.no_route(self._hint, self.coach.par)
        if self._hinted_move:
            return notices.best_move(self.game, self._hinted_move)
        return notices.outlook(self.game, self._hint.cost, self.coach.par)

    def play(self, move: str | None) -> None:
        was_hinted = move is not None and move == self._hinted_move
        super().play(move)
        if was_hinted:
            self._hint_stage = HintStage.JUST_PLAYED
            self.show()

    def action_hint(self) -> None:
        if self.game.puzzle.outcome(self.game.state) is not Outcome.WON:
            self.take_help()
            # Presses made during a search count, but none plays a move that has not been seen.
            self._hint_presses += 1
            self.coach.ask(self.game.state, self._give_hint)
        self.show()

    def _give_hint(self, solution: Solution) -> None:
        presses, self._hint_presses, self._hint = self._hint_presses, 0, solution
        if solution.cost is None:
            self._hint_stage = HintStage.OUTLOOK
            if self.game.finished:
                self.flash = notices.no_route(solution, self.coach.par)
        elif self._hint_stage is HintStage.MOVE:
            self.play(self._hinted_move)
        elif self._hint_stage is HintStage.NONE and presses == 1:
            self._hint_stage = HintStage.OUTLOOK
        else:
            self._hint_stage = HintStage.MOVE
            self._hinted_move, self.holds_selection = next(solution.route()).move, True
            self.steering.select(self._hinted_move)

    def action_solution(self) -> None:
        if not self.is_sure(notices.SOLUTION):
            return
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
        from tui.screens.replay import ReplayScreen

        if self.app.screen is self:
            self.app.push_screen(ReplayScreen(self, self.heading(), played, route))
