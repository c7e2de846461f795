"""From a request to a level."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from math import inf
from threading import Event, Thread
from typing import Any

from puzzles.level import Level
from puzzles.spec import GridSpec
from solvers.budget import Budget
from solvers.generate.block_mutator import BlockMutator
from solvers.generate.climb import Climb
from solvers.generate.examiner import Candidate
from solvers.generate.graph_mutator import GraphMutator
from solvers.generate.grid_mutator import GridMutator
from solvers.generate.mutators import Dice, Mutator
from solvers.generate.request import LevelRequest, UnmetRequestError
from solvers.solver import Solver

_SECONDS_TO_CHECK = 10


def generate(request: LevelRequest, budget: Budget | None = None) -> Level:
    """Raises `UnmetRequestError`. It stops after the budget's seconds."""
    request.check()
    if request.par == 0:
        raise UnmetRequestError("makes no puzzle of par 0")
    candidate = _in_time(partial(Climb, request, _mutator(request)), budget or Budget())
    if request.kind.rules_file:
        _check_par(candidate, budget)
    par = None if request.par is None else f"par {request.par}"
    asked = [*request.ideas, request.difficulty, par]
    title = ", ".join(filter(None, [request.kind.title, *asked, f"seed {request.seed}"]))
    return Level(candidate.puzzle, title, par=candidate.par)


def _check_par(candidate: Candidate, budget: Budget | None) -> None:
    """The climb went by the file's own bound, which may be too high."""
    checking = replace(budget or Budget(), seconds=_SECONDS_TO_CHECK)
    if Solver(candidate.puzzle).solve(budget=checking).cost != candidate.par:
        raise UnmetRequestError("could not prove the par of the puzzle that it found")


def _in_time(make: Callable[[Budget], Climb], budget: Budget) -> Candidate:
    """The climb has a thread of its own, as one call into a rules file may take any time."""
    is_over = Event()
    climbs: list[Climb] = []
    result: Future[Candidate] = Future()

    def is_cancelled() -> bool:
        return is_over.is_set() or bool(budget.cancelled and budget.cancelled())

    def run() -> None:
        try:
            climbs.append(make(replace(budget, cancelled=is_cancelled)))
            result.set_result(climbs[0].run())
        except BaseException as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        if wait([result], None if budget.seconds == inf else budget.seconds).done:
            return result.result()
    finally:
        is_over.set()
    if climbs and climbs[0].best:
        return climbs[0].best.candidate
    raise UnmetRequestError(
        f"found no such puzzle in {budget.seconds:g} seconds; "
        "the rules are too slow, or the request too large"
    )


def _mutator(request: LevelRequest) -> Mutator[Any]:
    dice = Dice(f"{request.kind.name} {request.seed}")
    if not isinstance(request.kind.spec, GridSpec):
        return GraphMutator(request, dice)
    return (BlockMutator if request.kind.spec.joins else GridMutator)(request, dice)
