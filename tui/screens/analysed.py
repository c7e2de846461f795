"""A game with the solver following it: dead ends, the analysis, the review and the search."""

from dataclasses import replace
from functools import partial
from typing import Any

from textual.content import Content

from puzzles.game import Position
from puzzles.sources import Source
from solvers.budget import Budget
from solvers.grading import Grade
from solvers.solver import Review, Solution, Status
from tui.drawing.picture import Picture
from tui.play import notices
from tui.play.analysis import Analysis, analyse
from tui.play.grade_list import heat_legend, options_text
from tui.control.notice import Notice, Offer
from tui.screens.coached import CoachedScreen
from tui.wording.grades import mark_of
from tui.wording.phrases import GAVE_UP, IMPOSSIBLE, amount, routes_text

_SECONDS_UNASKED = 2  # for a search that the player didn't ask for
_MOST_LISTED = 8


class AnalysedScreen(CoachedScreen):
    is_analysing = False

    def take_up(self, source: Source, index: int) -> None:
        self.is_analysing = False  # it would count as help on a level that was only opened
        super().take_up(source, index)

    def arrive(self, was: Position | None) -> None:
        super().arrive(was)
        self._study()

    def _study(self) -> None:
        self._outlook: Solution | None = None
        self._analysis: Analysis | None = None
        solver, state = self.coach.solver, self.game.state
        if self.game.finished:
            return
        if self.is_analysing:
            self.coach.study(partial(analyse, solver, state), self._analysed)
        elif self.game.position.depth and self.fewest.settings.warns_of_dead_ends:

            def look_ahead(budget: Budget) -> Solution:
                return solver.solve_from(state, budget=replace(budget, seconds=_SECONDS_UNASKED))

            self.coach.study(look_ahead, partial(setattr, self, "_outlook"))

    def _analysed(self, analysis: Analysis) -> None:
        def counted(routes: int | None) -> None:
            self._analysis = analysis._replace(routes=routes, is_counted=True)

        self._analysis, self._outlook = analysis, analysis.solution
        if analysis.solution.cost is not None:
            self.coach.study(partial(self.coach.solver.count_routes, self.game.state), counted)

    def picture(self) -> Picture[Any]:
        if not self._analysis:
            return super().picture()
        move_marks = {grade.step.move: mark_of(grade) for grade in self._analysis.grades}
        heat = self._analysis.heat
        return replace(super().picture(), move_marks=move_marks, wash=heat.wash if heat else None)

    def sheet(self) -> Content:
        if not self._analysis:
            return Content()
        lines = 1 if self.has_class("-bar") else max(_MOST_LISTED, self.app.size.height // 3)
        grades = self._analysis.grades
        return options_text(self.game.puzzle, self.scene, grades, self.text_width, lines)

    def advice(self) -> Notice | None:
        if hint := super().advice():
            return hint
        if self.game.out_of_limit:
            return None
        par, outlook = self.coach.par, self._outlook
        if outlook and outlook.status is not Status.GAVE_UP and par and par.cost is not None:
            if outlook.cost is None:
                return notices.dead_end("there is no win from here.")
            limit = self.game.limit
            if limit is not None and par.cost <= limit < self.game.spent + outlook.cost:
                return notices.dead_end(f"no win from here is within the limit of {limit:,}.")
        return self._analysis_notice(self._analysis) if self._analysis else None

    def _analysis_notice(self, analysis: Analysis) -> Notice:
        solution = analysis.solution
        if solution.cost is None:
            text = GAVE_UP if solution.status is Status.GAVE_UP else "No move wins."
            return Notice("Analysis:", text, "bad")
        routes = routes_text(analysis.routes) if analysis.is_counted else "counting routes…"
        text = f"{amount(self.game.puzzle, solution.cost)} to win; {routes}."
        return Notice("Analysis:", text.replace("….", "…"), "hint")

    def controls(self) -> Content:
        if self._analysis and self._analysis.heat:
            return heat_legend(self._analysis.heat, self.app.current_theme.dark, self.app.no_color)
        return super().controls()

    def action_move(self, move: str) -> None:
        self.play(move)

    def action_analysis(self) -> None:
        if self.is_analysing or self.is_sure(Offer("a", "Analysis", "analysis")):
            self.is_analysing, self.flash = not self.is_analysing, None
            self.coach.drop_question()
            self._study()
            self.coach.find_par()
            self.show()

    def action_toggle_dead_ends(self) -> None:
        warns = not self.fewest.settings.warns_of_dead_ends
        self.fewest.settings.change("dead_ends", warns)
        self.notify(f"Dead end notices are {'on' if warns else 'off'}.", timeout=3)
        self.coach.drop_question()
        self._study()
        self.show()

    def action_back_to_par(self) -> None:
        self.take_help()
        self.coach.consult(partial(self.coach.solver.review, self.game.copy()), self._rewind)
        self.show()

    def _rewind(self, review: Review) -> None:
        if review.first_mistake:
            undone = self.game.position.depth - review.first_mistake + 1
            self.game.seek(review.first_mistake - 1)
            self.catch_up()
            self.say(notices.rewound(undone))
        elif review.par is None or not review.known:
            self.say(Notice("", IMPOSSIBLE if review.known else GAVE_UP, "bad"))
        elif not self.game.finished:
            self.say(Notice("Par is still on", "from here.", "good"))

    def action_review(self) -> None:
        from tui.review.screen import ReviewScreen

        solver, game = self.coach.solver, self.game.copy()

        def show(findings: tuple[Review, list[Grade]]) -> None:
            if self.is_active:
                self.app.push_screen(ReviewScreen(self, game, *findings))

        self.take_help()
        self.coach.consult(lambda b: (solver.review(game, b), solver.grade_game(game, b)), show)
        self.show()

    def action_watch(self) -> None:
        from tui.watch.screen import WatchScreen

        if self.is_sure(Offer("w", "Watch the search", "watch")):
            origin = self.game.puzzle.start if self.game.finished else self.game.state
            self.app.push_screen(WatchScreen(self.game.puzzle, origin, self.heading()[1]))
            self.show()
