"""The commands that call on the solver. Each counts as help."""

from collections.abc import Callable
from functools import partial

from puzzles.puzzle import Outcome, Step
from puzzles.text import plural
from solvers.budget import Budget
from solvers.grading import Grade
from solvers.solver import Review, Solution
from solvers.textbook.method import Method
from tui.control.commands import command
from tui.control.notice import Notice, Offer
from tui.control.requests import Ask, GameAbout, ShowReplay, ShowReview, Watch
from tui.play import notices
from tui.play.analysis import Study
from tui.play.coach import Coach
from tui.play.hint import Hint
from tui.play.player import Player
from tui.play.standing import Standing
from tui.storage.settings import Settings
from tui.wording.phrases import GAVE_UP, IMPOSSIBLE
from tui.wording.results import HELP_COSTS


class HelpCommands:
    """Where stars are at stake, the first help takes a second press, and says what it costs."""

    def __init__(
        self,
        player: Player,
        coach: Coach,
        ask: Ask,
        about: Callable[[], GameAbout],
        settings: Settings,
        standing: Standing,
    ) -> None:
        self._player = player
        self._game = player.game
        self._coach = coach
        self._ask = ask
        self._about = about
        self._settings = settings
        self._standing = standing
        self._is_analysing = False
        # Trying moves until none is a dead end would solve a level, so there it is help.
        self._warns = settings.warns_of_dead_ends and not standing.is_contest
        self._question: Notice | None = None
        self._remark: Notice | None = None  # it gives way to anything that is found
        self.current_hint = Hint()
        self._study_again()

    def arrive(self, move: str | None) -> None:
        """Forget whatever belonged to the last position."""
        self._remark = None
        self.current_hint = Hint(came_by_hint=move is not None and move == self.current_hint.move)
        self._study_again()

    def notice(self) -> Notice | None:
        """What the solver has to say about this position."""
        if hint := self.current_hint.notice(self._game, self._coach.par):
            return hint
        return None if self._game.out_of_limit else self.study.notice() or self._remark

    @command
    def hint(self) -> None:
        is_won = self._game.puzzle.outcome(self._game.state) is Outcome.WON
        if not is_won and self._is_sure(Offer("i", "Hint", "hint")):
            self.current_hint.presses += 1
            self._coach.ask(self._game.state, self._give_hint)

    def _give_hint(self, solution: Solution) -> None:
        if self.current_hint.advance(self._game, solution):
            self._player.play(self.current_hint.move)
        elif self.current_hint.move:
            self._player.picker.select(self.current_hint.move)
        elif self._game.finished:
            self._player.flash = notices.no_route(solution, self._coach.par)

    @command
    def solution(self) -> None:
        if self._is_sure(notices.SOLUTION):
            self._replay_best(() if self._game.finished else self._game.steps)

    def _replay_best(self, played: tuple[Step, ...]) -> None:
        """From the end of these steps; or from the start, if there is no win from there."""

        def found(solution: Solution) -> None:
            if solution.cost is not None:
                self._coach.consult(solution.trace, partial(self.replay, played))
            elif played:
                self._replay_best(())
            else:
                self._player.flash = notices.no_route(solution, solution)._replace(lead="")

        self._coach.ask(played[-1].state if played else self._game.puzzle.start, found)

    def replay(self, played: tuple[Step, ...], route: tuple[Step, ...]) -> None:
        self._ask(ShowReplay(self._about(), played, route, self._player.take_over))

    @command
    def analysis(self) -> None:
        if self._is_analysing or self._is_sure(Offer("a", "Analysis", "analysis")):
            self._is_analysing = not self._is_analysing
            self._player.flash = None
            self._study_again()
            self._coach.find_par()

    @command
    def toggle_dead_ends(self) -> None:
        """For this game alone, where it counts as help."""
        is_contest = self._standing.is_contest
        offer = Offer("!", "Dead ends", "toggle_dead_ends")
        if is_contest and not self._warns and not self._is_sure(offer):
            return
        self._warns = not self._warns
        if not is_contest:
            self._settings.change("dead_ends", self._warns)
        self._player.flash = None
        self._remark = Notice("", f"Dead end notices are {'on' if self._warns else 'off'}.", "good")
        self._study_again()

    @command
    def back_to_par(self) -> None:
        if self._is_sure(notices.BACK_TO_PAR):
            self._coach.consult(partial(self._coach.solver.review, self._game.copy()), self._rewind)

    def _rewind(self, review: Review) -> None:
        player = self._player
        if review.first_mistake:
            undone = self._game.position.depth - review.first_mistake + 1
            player.seek(review.first_mistake - 1)
            text = f"{plural(undone, 'move')} back."
            redo = Offer("y", "Redo", "redo")
            player.flash = Notice("Par is on again,", text, "good", (redo,))
        elif review.par is None or not review.known:
            player.flash = Notice("", IMPOSSIBLE if review.known else GAVE_UP, "bad")
        elif not self._game.finished:
            player.flash = Notice("Par is still on", "from here.", "good")

    @command
    def review(self) -> None:
        solver = self._coach.solver
        game = self._game.copy()

        def grade(budget: Budget) -> tuple[Review, list[Grade]]:
            return solver.review(game, budget), solver.grade_game(game, budget)

        def show(findings: tuple[Review, list[Grade]]) -> None:
            self._ask(ShowReview(self._about(), game, *findings, self._player.seek))

        if self._is_sure(notices.REVIEW):
            self._coach.consult(grade, show)

    @command
    def watch(self, method: Method | None = None) -> None:
        game = self._game
        if self._is_sure(Offer("w", "Watch the search", "watch")):
            origin = game.puzzle.start if game.finished else game.state
            self._ask(Watch(game.puzzle, origin, self._about().title, method or Method()))

    def _study_again(self) -> None:
        self._coach.drop_question()
        if self._is_analysing or (self._warns and self._standing.is_contest):
            self._standing.take_help()  # again, as the day may have turned
        self.study = Study(self._coach, self._game, self._is_analysing, self._warns)

    def _is_sure(self, offer: Offer) -> bool:
        """A level's first help asks, as people reach for WASD. After that, none does."""
        standing = self._standing
        asked = self._question
        is_second_press = asked and asked is self._player.flash and offer in asked.offers
        if standing.help_costs_a_star and not is_second_press:
            text = f"{HELP_COSTS} Press {offer.key} again to see it."
            self._question = self._player.flash = Notice(f"{offer.label}?", text, "hint", (offer,))
            return False
        self._player.flash = None
        standing.take_help()
        return True
