"""What the judges' coins and marbles have in common: two pieces on a board, and ten moves."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from puzzles.grids.pushed import PushedPuzzle
from puzzles.puzzle import State, Step
from solvers.stress.suite import Mistake, flawed_search

LIMIT = 10
_GONE = -1
_MISFILINGS = [
    order
    for order in product(range(4), repeat=4)
    if len({*order}) == 4 or sum(at != index for index, at in enumerate(order)) == 1
]


def _with_the_start_misfiled(puzzle: PushedPuzzle, limit: int | None) -> Iterator[int | None]:
    """The start's four numbers go into the visited array in another order, or one goes twice."""
    width = puzzle.ground.width
    numbers = [part for piece in puzzle.start for part in divmod(piece, width)]
    reached: set[State] = set()

    def noted(state: State) -> Sequence[Step]:
        reached.add(state)
        return puzzle.steps(state)

    right = flawed_search(puzzle, noted, limit=limit)
    for order in _MISFILINGS:
        row, column, other_row, other_column = (numbers[at] for at in order)
        is_on_board = max(column, other_column) < width
        state = row * width + column, other_row * width + other_column
        if is_on_board and state in reached and state != puzzle.start:
            yield flawed_search(puzzle, partial(_steps_avoiding, puzzle, state), limit=limit)
        else:
            yield right


def _steps_avoiding(puzzle: PushedPuzzle, barred: State, state: State) -> list[Step]:
    return [step for step in puzzle.steps(state) if step.state != barred]


def mistakes(piece: str, first_is_enough: bool, limit: int | None = LIMIT) -> tuple[Mistake, ...]:
    def both_count(state: tuple[int, ...]) -> bool:
        return state[0] == _GONE if first_is_enough else _GONE in state

    of_the_limit = (
        Mistake(
            f"the limit is off by one: exactly {LIMIT} moves is allowed, and {LIMIT + 1} is not",
            lambda puzzle: [flawed_search(puzzle, limit=LIMIT + slip) for slip in (-1, 1)],
        ),
        Mistake(f"the limit of {LIMIT} moves is not applied", lambda p: [flawed_search(p)]),
    )
    of_no_limit = Mistake(
        f"it stops at {LIMIT} moves, but this problem has no limit",
        lambda puzzle: [flawed_search(puzzle, limit=LIMIT)],
    )
    return (
        *(of_the_limit if limit else (of_no_limit,)),
        Mistake(
            f"both {piece}s falling is counted as a win",
            lambda puzzle: [flawed_search(puzzle, wins=both_count, limit=limit)],
        ),
        Mistake(
            "the start is marked as visited under the wrong index",
            partial(_with_the_start_misfiled, limit=limit),
        ),
        Mistake(
            f"the visited set ignores part of the state: it needs both {piece}s' cells together",
            lambda puzzle: [
                flawed_search(puzzle, marks=marks, limit=limit)
                for marks in (lambda s: s[:1], lambda s: s[1:], lambda s: [*enumerate(s)])
            ],
            is_exact=False,
        ),
    )
