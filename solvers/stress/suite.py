"""What a kind gives the hunt: its inputs, and the mistakes that people make on it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from puzzles.errors import InputError
from puzzles.kind import Judge
from puzzles.puzzle import Outcome, Puzzle, State, Step
from solvers.generate.mutators import Dice

Trial = tuple[Puzzle, ...]  # the cases of one input


class Mistake(NamedTuple):
    """`answers` gives what each usual form of the mistake finds on a puzzle; None for no win."""

    text: str
    answers: Callable[[Any], Iterable[int | None]]
    is_exact: bool = True  # false where the answer depends on the order of the search


class Symptom(NamedTuple):
    """A mistake that is known by the inputs on which a program fails."""

    text: str
    is_prone: Callable[[Any], bool]
    least_share: float = 0  # of the inputs that are prone to it, which fail


class Suite(NamedTuple):
    """A judge's inputs, from its edge cases to its largest, and the usual mistakes on it."""

    edges: Callable[[], Iterator[Trial]]
    random: Callable[[Dice, float], Trial]  # at a size from 0 to 1
    largest: Callable[[Dice], Iterator[Trial]]  # the slowest first
    mistakes: tuple[Mistake, ...]
    generated: Callable[[Dice], Puzzle] | None = None
    most_cases: int = 1  # in one input
    always_won: bool = False  # by the judge's promise
    symptoms: tuple[Symptom, ...] = ()
    is_allowed: Callable[[Any], bool] = lambda puzzle: True  # by any other promise of the judge's


def flawed_search(
    puzzle: Puzzle,
    steps: Callable[[State], Iterable[Step]] | None = None,
    wins: Callable[[State], bool] | None = None,
    marks: Callable[[State], Iterable[Hashable]] = lambda state: [state],
    limit: int | None = None,
) -> int | None:
    """The textbook search, with one of its parts replaced by a wrong one."""
    order = count()
    seen = set[Hashable]()
    queue = [(0, next(order), puzzle.start)]
    while queue:
        cost, _, state = heappop(queue)
        if limit is not None and cost > limit:
            break
        if wins(state) if wins else puzzle.outcome(state) is Outcome.WON:
            return cost
        if not seen.issuperset(marks(state)):
            seen.update(marks(state))
            for step in (steps or puzzle.steps)(state):
                heappush(queue, (cost + int(step.cost), next(order), step.state))
    return None


def suite_for(judge: Judge) -> Suite:
    """The judge's stress inputs; or `InputError`."""
    if not judge.stress:
        raise InputError(f"there are no stress inputs for {judge.problem}")
    suite: Suite = judge.stress.load()(judge)
    return suite
