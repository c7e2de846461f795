"""Boards for any kind's stress inputs."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from solvers.generate.mutators import Dice
from solvers.stress.suite import Symptom

_Built = TypeVar("_Built")


def scattered(dice: Dice, rows: int, columns: int, pieces: str, walls: float) -> list[str]:
    cells = ["#" if dice.random() < walls else "." for _ in range(rows * columns - len(pieces))]
    for piece in pieces:
        cells.insert(dice.pick(range(len(cells) + 1)), piece)
    return ["".join(cells[row * columns : (row + 1) * columns]) for row in range(rows)]


def transposed(board: Sequence[str]) -> list[str]:
    return ["".join(column) for column in zip(*board, strict=True)]


def in_four_turns(build: Callable[[tuple[str, ...]], _Built], board: list[str]) -> list[_Built]:
    boards = [board := transposed(board[::-1]) for _ in range(4)]
    return [build(tuple(each)) for each in boards]


def shape_symptoms(longest: int) -> tuple[Symptom, ...]:
    """For a puzzle with a `board`, whose side may be this long."""
    return (
        Symptom(
            "a board of one cell is not handled: the start is already the goal",
            lambda puzzle: len("".join(puzzle.board)) == 1,
        ),
        Symptom(
            f"an array or a bound is too small: the boards that failed have a side of {longest:,}",
            lambda puzzle: longest in (len(puzzle.board), len(puzzle.board[0])),
        ),
        Symptom(
            "rows and columns are swapped: only boards that are not square fail",
            lambda puzzle: len(puzzle.board) != len(puzzle.board[0]),
            least_share=0.2,
        ),
    )
