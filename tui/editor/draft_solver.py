"""The solver, following a draft: first its par, then its routes, then what each change would do."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, Literal, NamedTuple

from puzzles.costs import Cost
from puzzles.drafts.pack import Draft
from puzzles.errors import InvalidPuzzleError, RulesError
from puzzles.puzzle import Step
from puzzles.scene import Cell
from solvers.analysis.level_survey import Findings, examine
from solvers.analysis.par_changes import SECONDS, Impact, Part, impacts
from solvers.budget import Budget, OutOfBudgetError
from solvers.solver import Solution, Solver, Status
from tui.background import Background
from tui.control.notice import Notice
from tui.drawing.picture import Leg, Mark
from tui.wording.phrases import progress_bar, routes_text

# What to work on after the par: the impacts nearest to a place, findings or other routes.
Survey = Cell | frozenset[int] | Literal["findings", "routes"] | None

_MOST_LEGS = 200
MOST_ROUTES_SHOWN = 50


class Attempt(NamedTuple):
    fault: str | None = None
    solver: Solver | None = None
    solution: Solution | None = None


class DraftSolver:
    def __init__(self, background: Background) -> None:
        self.background = background
        self.draft: Draft | None = None
        self._wanted: Survey = None
        self._forget()

    def _forget(self) -> None:
        self.attempt: Attempt | None = None
        self.impacts: dict[Part, Impact] = {}
        self._marks: dict[Part, Mark] = {}
        self._routes: int | None = None
        self._counted = False
        self._surveyed: Survey = None
        self._legs: dict[int, tuple[Leg[Any], ...]] = {}
        self.other_routes: list[tuple[Step, ...]] = []  # as many as have been found
        self.findings: Findings | None = None

    @property
    def solution(self) -> Solution | None:
        return self.attempt.solution if self.attempt else None

    def follow(self, draft: Draft, survey: Survey) -> None:
        self._wanted = survey
        if draft != self.draft:
            self.draft = draft
            self._forget()
            self.background.run(lambda budget: _attempt(draft, budget), self._found)
        elif self._counted:
            self._survey()

    def stop(self) -> None:
        """Give the processor back. The next `follow` starts again."""
        if self.background.busy:
            self.background.cancel()
            self.draft = None

    def _found(self, attempt: Attempt) -> None:
        self.attempt = attempt
        if solver := attempt.solver:
            start = solver.puzzle.start
            solved = self.solution and self.solution.cost is not None
            self.background.run(
                lambda budget: solver.count_routes(start, budget) if solved else None, self._count
            )

    def _count(self, routes: int | None) -> None:
        self._routes = routes
        self._counted = True
        self._survey()

    def _survey(self) -> None:
        draft = self.draft
        wanted = self._wanted
        found = self.impacts
        solution = self.solution
        if wanted == self._surveyed or draft is None or solution is None:
            return
        self._surveyed = wanted
        self.background.cancel()
        if wanted == "findings" and solution.status is Status.GAVE_UP:
            self.findings = Findings()
        elif wanted == "findings" and not self.findings:
            self.background.run(
                lambda budget: examine(
                    draft.build(), solution.cost, replace(budget, seconds=SECONDS)
                ),
                partial(setattr, self, "findings"),
            )
        elif wanted == "routes" and self._routes != 1 and self.attempt and self.attempt.solver:
            self.background.run(
                partial(_other_routes, self.attempt.solver, solution),
                partial(setattr, self, "other_routes"),
            )
        elif isinstance(wanted, tuple | frozenset):
            self.background.run(
                lambda budget: found.update(impacts(draft, wanted, found, budget, solution.cost)),
                lambda _: None,
                wait=False,
            )

    def par_notice(self, limit: Cost | None) -> Notice:
        if self.attempt and self.attempt.fault:
            return Notice("Not ready:", f"{self.attempt.fault}.", "hint")
        solution = self.solution
        progress = self.background.progress
        if solution is None:
            return Notice("Solving…", progress_bar(progress.share, 12) if progress else "")
        if solution.status is Status.GAVE_UP:
            return Notice("Par ?", "The search gave up.", "bad")
        if solution.cost is None:
            return Notice("No par:", "it is impossible.", "bad")
        if limit is not None and solution.cost > limit:
            return Notice("Too long:", f"needs {solution.cost:,}, the limit is {limit:,}.", "bad")
        routes = routes_text(self._routes) if self._counted else "counting routes…"
        return Notice(f"Par {solution.cost:,}", f"\n{routes}", "good")

    def route(self, which: int = 0) -> tuple[Leg[Any], ...]:
        """The start of an optimal route, once one is known, and then a leg for where it stops."""
        if which not in self._legs and self.attempt and self.attempt.solver and self.solution:
            puzzle = self.attempt.solver.puzzle
            try:
                whole = self.other_routes[which - 1] if which else self.solution.route()
                steps = list(islice(whole, _MOST_LEGS))
                scenes = [puzzle.scene(s) for s in (puzzle.start, *(step.state for step in steps))]
            except RulesError as error:
                self.attempt = Attempt(str(error))
                return ()
            moves = [*(step.move for step in steps), ""]
            self._legs[which] = tuple(
                Leg[Any](scenes[at], move, at + 1, False) for at, move in enumerate(moves)
            )
        return self._legs.get(which, ())

    def marks(self) -> dict[Part, Mark]:
        """A mark for each impact found so far."""
        if self.solution and len(self._marks) < len(self.impacts):
            found = list(self.impacts.items())[len(self._marks) :]  # a thread is adding to them
            new = {part: self._mark(part, impact, self.solution) for part, impact in found}
            self._marks = self._marks | new
        return self._marks

    def _changes_routes(self, impact: Impact) -> bool:
        return None not in (impact.routes, self._routes) and impact.routes != self._routes

    def _mark(self, part: Part, impact: Impact, solution: Solution) -> Mark:
        if not impact.known or solution.status is Status.GAVE_UP:
            return Mark("?", "muted")
        if self._changes_routes(impact):
            return Mark(f"×{impact.routes}" if (impact.routes or 0) < 100 else "×…", "open", "×")
        if impact.par == solution.cost:
            # On plain floor no change is the rule, and needs less ink.
            is_floor = self.draft is not None and self.draft.is_bare(part)
            return Mark("·" if is_floor else "=", "muted", is_faint=is_floor)
        if impact.par is None:
            return Mark("✗", "danger")
        if solution.cost is None:
            return Mark("✓", "open")
        change = impact.par - solution.cost
        return Mark(f"{change:+}", "chosen" if change > 0 else "trail")

    def explain(self, part: Part | None) -> str:
        """The overlay's legend and how far it has got, with the result at the cursor."""
        impact = None if part is None else self.impacts.get(part)
        here = ""
        if impact and impact.known:
            here = "; here, impossible" if impact.par is None else f"; here, par {impact.par:,}"
            here += f", {routes_text(impact.routes)}" if self._changes_routes(impact) else ""
        change = self.draft.change_word if self.draft else "changed"
        done = f"{len(self.impacts):,} tried{' so far' if self.background.busy else ''}"
        return f"par if {change} (= idle, ×2 routes, ✗ no win). {done}{here}."


def _attempt(draft: Draft, budget: Budget) -> Attempt:
    try:
        solver = Solver(draft.build())
        return Attempt(None, solver, solver.solve(budget=budget))
    except (InvalidPuzzleError, RulesError) as error:
        return Attempt(str(error))


def _other_routes(solver: Solver, solution: Solution, budget: Budget) -> list[tuple[Step, ...]]:
    first = tuple(solution.route())
    others = []
    with suppress(OutOfBudgetError):
        for route in islice(solver.optimal_routes(budget), MOST_ROUTES_SHOWN):
            others += [route] if route != first else []
    return others
