"""From a request to a level."""

from puzzles.level import Level
from solvers.budget import Budget
from solvers.generate.climb import Climb
from solvers.generate.request import Request, UnmetRequestError


def generate(request: Request, budget: Budget | None = None) -> Level:
    """Raises `UnmetRequestError`. The budget only cancels and reports progress."""
    request.check()
    if request.par == 0:
        raise UnmetRequestError("makes no puzzle of par 0")
    candidate = Climb(request, budget or Budget()).run()
    asked = [request.difficulty, None if request.par is None else f"par {request.par}"]
    title = ", ".join(filter(None, [request.kind.title, *asked, f"seed {request.seed}"]))
    return Level(candidate.puzzle, title, par=candidate.par)
