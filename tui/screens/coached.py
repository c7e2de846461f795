"""A game with the solver at hand: hints and the solution."""

from functools import partial

from puzzles.game import Position
from puzzles.puzzle import Outcome, Step
from puzzles.sources import Source
from solvers.solver import Solution
from tui.play import notices
from tui.control.notice import Notice, Offer
from tui.screens.game import GameScreen


class CoachedScreen(GameScreen):
    def take_up(self, source: Source, index: int) -> None:
        super().take_up(source, index)
        is_contest = self.is_recorded and bool(source.built_in or source.day)
        self._guards = is_contest and self.saved_game.key not in self.fewest.progress.results()

    def arrive(self, was: Position | None) -> None:
        self._hint_presses = 0
        self._came_by_hint = False  # the next press then goes straight to a move
        self._hint: Solution | None = None
        super().arrive(was)

    def take_help(self) -> None:
        self.flash = None
        self.saved_game.helped = True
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
        if self._came_by_hint and self._hint is None:
            return notices.hint_played(self.game, self.game.moves[-1])
        if self._hint is None:
            return None
        if self._hint.cost is None:
            return notices.no_route(self._hint, self.coach.par)
        if self.hinted_move:
            return notices.best_move(self.game, self.hinted_move)
        return notices.outlook(self.game, self._hint.cost, self.coach.par)

    def play(self, move: str | None) -> None:
        was_hinted = move is not None and move == self.hinted_move
        super().play(move)
        if was_hinted:
            self._came_by_hint = True
            self.show()

    def action_hint(self) -> None:
        if self.game.puzzle.outcome(self.game.state) is not Outcome.WON:
            self.take_help()
            # Presses made during a search count, but none plays a move that has not been seen.
            self._hint_presses += 1
            self.coach.ask(self.game.state, self._give_hint)
        self.show()

    def _give_hint(self, solution: Solution) -> None:
        is_first = self._hint is None and self._hint_presses == 1 and not self._came_by_hint
        self._hint_presses, self._hint = 0, solution
        if solution.cost is None:
            if self.game.finished:
                self.flash = notices.no_route(solution, self.coach.par)
        elif self.hinted_move:
            self.play(self.hinted_move)
        elif not is_first:
            self.hinted_move = next(solution.route()).move
            self.picker.select(self.hinted_move)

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
            self.coach.consult(solution.trace, partial(self.replay, self.game.steps))

    def _replay_from_start(self) -> None:
        def then(solution: Solution) -> None:
            if solution.cost is None:
                self.say(notices.no_route(solution, solution)._replace(lead=""))
            else:
                self.coach.consult(solution.trace, partial(self.replay, ()))

        self.coach.ask(self.level.puzzle.start, then)

    def replay(self, played: tuple[Step, ...], route: tuple[Step, ...]) -> None:
        from tui.replay.screen import ReplayScreen

        if self.app.screen is self:
            self.app.push_screen(ReplayScreen(self, self.heading(), played, route))
