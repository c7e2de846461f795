"""A puzzle on which our own textbook search shows a mistake that a solution made."""

from collections.abc import Iterator
from itertools import chain, islice

from puzzles.kind import Judge
from puzzles.puzzle import Puzzle
from solvers.budget import Budget
from solvers.generate.mutators import Dice
from solvers.stress.guess import is_small
from solvers.stress.suite import suite_for
from solvers.textbook.comparison import Truth
from solvers.textbook.method import Method

_MOST_TRIED = 400


def fooled_by_place(judge: Judge, counterexample: Puzzle) -> Puzzle | None:
    """One on which remembering only the place gives a wrong answer, in our own order of moves."""
    budget = Budget()
    for puzzle in islice(chain([counterexample], _small_puzzles(judge)), _MOST_TRIED):
        method = Method(visited="place").settled_for(puzzle)
        if is_small(puzzle) and Truth(puzzle, puzzle.start, budget).tally(method, budget).is_wrong:
            return puzzle
    return None


def _small_puzzles(judge: Judge) -> Iterator[Puzzle]:
    suite = suite_for(judge)
    yield from (trial[0] for trial in suite.edges())
    dice = Dice("lesson")
    while True:
        yield suite.random(dice, 0.2 * dice.random())[0]
