"""From a request to a level."""

from typing import Any

from puzzles.level import Level
from puzzles.spec import GridSpec
from solvers.budget import Budget
from solvers.generate.climb import Climb
from solvers.generate.demanding import DemandingClimb
from solvers.generate.idea_mutator import IdeaMutator
from solvers.generate.mutators import Dice, GraphMutator, GridMutator, LegendMutator, Mutator
from solvers.generate.request import LevelRequest, UnmetRequestError


def generate(request: LevelRequest, budget: Budget | None = None) -> Level:
    """Raises `UnmetRequestError`. The budget only cancels and reports progress."""
    request.check()
    if request.par == 0:
        raise UnmetRequestError("makes no puzzle of par 0")
    climb = DemandingClimb if request.has_demands else Climb
    candidate = climb(request, _mutator(request), budget or Budget()).run()
    par = None if request.par is None else f"par {request.par}"
    asked = [*request.ideas, request.difficulty, par]
    title = ", ".join(filter(None, [request.kind.title, *asked, f"seed {request.seed}"]))
    return Level(candidate.puzzle, title, par=candidate.par)


def _mutator(request: LevelRequest) -> Mutator[Any]:
    dice = Dice(f"{request.kind.name} {request.seed}")
    if request.kind.rules_file:
        return LegendMutator(request, dice)
    if not isinstance(request.kind.spec, GridSpec):
        return GraphMutator(request, dice)
    return (IdeaMutator if request.ideas or request.origin else GridMutator)(request, dice)
