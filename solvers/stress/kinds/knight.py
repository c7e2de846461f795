"""Stress inputs for knight."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from puzzles.kind import CountedForm, Judge
from puzzles.kinds.knight.rules import Knight
from puzzles.puzzle import State, Step
from solvers.generate.mutators import Dice
from solvers.stress.suite import Mistake, Suite, Symptom, Trial, flawed_search

_SIDE = 300
_MOST_CASES = 100
_MOST_CELLS = 100_000  # over one input, so that a plain search in Python is in time


def _case(side: int, *numbers: int) -> Knight:
    return Knight((side, side), (numbers[0], numbers[1]), (numbers[2], numbers[3]))


def _edges() -> Iterator[Trial]:
    yield _case(8, 0, 0, 7, 0), _case(100, 0, 0, 30, 50), _case(10, 1, 1, 1, 1)
    for side in (4, 5, 8, 6):
        ends = range(side) if side == 4 else (0, 1, side - 2, side - 1)
        cases = [_case(side, *numbers) for numbers in product(range(side), range(side), ends, ends)]
        for first in range(0, len(cases), _MOST_CASES):
            yield tuple(cases[first : first + _MOST_CASES])
    rims = ((0, 1), (_SIDE - 1, _SIDE - 2))  # each corner of the largest board, there and back
    corners = [((r, c), (near_r, near_c)) for r, near_r in rims for c, near_c in rims]
    yield tuple(_case(_SIDE, *a, *b) for pair in corners for a, b in (pair, pair[::-1]))


def _random(dice: Dice, size: float) -> Trial:
    cases: list[Knight] = []
    cells = 0
    while len(cases) < _MOST_CASES and cells < _MOST_CELLS:
        side = dice.pick(range(4, 11 + round(size**2 * (_SIDE - 10))))
        near_edge = (0, 1, 2, side - 3, side - 2, side - 1)
        numbers = [dice.pick(near_edge if dice.random() < 0.4 else range(side)) for _ in range(4)]
        cases.append(_case(side, *numbers))
        cells += side * side
    return tuple(cases)


def _largest(dice: Dice) -> Iterator[Trial]:
    last = _SIDE - 1
    yield _case(_SIDE, 0, 0, last, last), _case(_SIDE, last, 0, 0, last)
    yield _case(_SIDE, last, last, last - 1, last - 1), _case(_SIDE, last, last, 0, 0)


def _toward_the_target(puzzle: Knight) -> Iterator[int | None]:
    """Never away along either axis; never away along both; or only ever nearer."""

    def steps(state: State, way: int) -> Iterator[Step]:
        for step in puzzle.steps(state):
            moves = zip(state, step.state, puzzle.target, strict=True)
            toward = [(after - before) * (goal - before) >= 0 for before, after, goal in moves]
            is_nearer = puzzle.apparent_distance(step.state) < puzzle.apparent_distance(state)
            if (all(toward), any(toward), is_nearer)[way]:
                yield step

    for way in range(3):
        yield flawed_search(puzzle, partial(steps, way=way))


def _without_the_start(puzzle: Knight) -> list[int | None]:
    return [2, None] if puzzle.origin == puzzle.target else [flawed_search(puzzle)] * 2


_MISTAKES = (
    Mistake("a start on the target is not answered with 0", _without_the_start),
    Mistake("the search only moves toward the target", _toward_the_target, is_exact=False),
)


def _every_pair_of_squares() -> Iterator[Trial]:
    cases = [_case(8, *numbers) for numbers in product(range(8), repeat=4)]
    return (tuple(cases[at :: _MOST_CASES // 2]) for at in range(_MOST_CASES // 2))


def _random_squares(dice: Dice, size: float) -> Trial:
    return tuple(_case(8, *(dice.pick(range(8)) for _ in range(4))) for _ in range(_MOST_CASES))


def suite(judge: Judge) -> Suite:
    if judge.form(CountedForm):
        too_small = Symptom(
            f"an array is too small: only a board with a side of {_SIDE} fails",
            lambda puzzle: puzzle.size[0] == _SIDE,
        )
        return Suite(_edges, _random, _largest, _MISTAKES, None, _MOST_CASES, symptoms=(too_small,))

    def largest(dice: Dice) -> Iterator[Trial]:
        yield sum((_random_squares(dice, 1) for _ in range(5)), ())

    return Suite(_every_pair_of_squares, _random_squares, largest, _MISTAKES, None, _MOST_CASES)
