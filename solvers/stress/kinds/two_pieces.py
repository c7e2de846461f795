"""What the judges' coins and marbles have in common: two pieces on a board, and ten moves."""

from collections.abc import Callable

from puzzles.puzzle import Puzzle
from solvers.generate.mutators import Dice
from solvers.stress.suite import Mistake, flawed_search

LIMIT = 10
_GONE = -1


def scattered(dice: Dice, rows: int, columns: int, pieces: str, walls: float) -> list[str]:
    cells = ["#" if dice.random() < walls else "." for _ in range(rows * columns - len(pieces))]
    for piece in pieces:
        cells.insert(dice.pick(range(len(cells) + 1)), piece)
    return ["".join(cells[row * columns : (row + 1) * columns]) for row in range(rows)]


def turned(board: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*reversed(board), strict=True)]


def in_four_turns(build: Callable[[tuple[str, ...]], Puzzle], board: list[str]) -> list[Puzzle]:
    boards = [board := turned(board) for _ in range(4)]
    return [build(tuple(each)) for each in boards]


def mistakes(piece: str, first_is_enough: bool) -> tuple[Mistake, ...]:
    def both_count(state: tuple[int, ...]) -> bool:
        return state[0] == _GONE if first_is_enough else _GONE in state

    return (
        Mistake(
            f"the limit is off by one: exactly {LIMIT} moves is allowed, and {LIMIT + 1} is not",
            lambda puzzle: [flawed_search(puzzle, limit=LIMIT + slip) for slip in (-1, 1)],
        ),
        Mistake(f"the limit of {LIMIT} moves is not applied", lambda p: [flawed_search(p)]),
        Mistake(
            f"both {piece}s falling is counted as a win",
            lambda puzzle: [flawed_search(puzzle, wins=both_count, limit=LIMIT)],
        ),
        Mistake(
            f"the visited set ignores part of the state: it needs both {piece}s' cells together",
            lambda puzzle: [
                flawed_search(puzzle, marks=marks, limit=LIMIT)
                for marks in (lambda s: s[:1], lambda s: s[1:], lambda s: [*enumerate(s)])
            ],
            is_exact=False,
        ),
    )
