"""Stress inputs for marbles."""

from collections.abc import Iterator, Sequence

from puzzles.kind import Judge
from puzzles.kinds.marbles import MARBLES
from puzzles.kinds.marbles.rules import Marbles
from puzzles.puzzle import Puzzle
from solvers.generate.maker import generate
from solvers.generate.mutators import Dice
from solvers.generate.request import LevelRequest
from solvers.stress.kinds.boards import in_four_turns, scattered, shape_symptoms
from solvers.stress.kinds.two_pieces import LIMIT, mistakes
from solvers.stress.suite import Suite, Trial

_INSIDE = 8
_SAMPLES = ("..B .#. RO.", "...RB .#### ..... ####. O....", ".O....RB")
_CORNERS = (
    "BRO",
    "RBO",
    "R.O.B",
    "B.R.O .####",
    "R#O B#.",
    ".RB. #O##",
    ".BR. #O##",
    "R.O ### B..",
)
# On each, the only best route passes a state that is the start's numbers in another order.
_MISFILED_STARTS = (
    "O#.# B#.. ..R#", "#BO. .R..", "OB# #R. #.# #.#", "B#. #.R O.#", ".#.O. R.B#. #.#..",
    "B#.. .... ..O# ...R", "BR# #.O", "#R# ... .B# O.#", ".O R. .B",
)  # fmt: skip
# One tilt a step. Where the hole is sets the par.
_STAIRS = "R.#####B #..##### ##..#### ###..### ####..## #####..# ######.."


def _walled(inside: Sequence[str]) -> Marbles:
    rim = "#" * (len(inside[0]) + 2)
    return Marbles((rim, *(f"#{row}#" for row in inside), rim))


def _edges() -> Iterator[Trial]:
    yield from ((_walled(board.split()),) for board in _SAMPLES)
    boards = [board.split() for board in _CORNERS]
    for par in (LIMIT, LIMIT + 1, LIMIT - 1, LIMIT + 2):
        stairs = _STAIRS.split()
        row = par // 2
        column = (par + 1) // 2
        stairs[row] = f"{stairs[row][:column]}O{stairs[row][column + 1 :]}"
        boards.append(stairs)
    boards.append(["R......#", *["######.#"] * 5, "B#####..", "#######O"])  # to the far corner
    boards.append(["B#######", *["#" * _INSIDE] * 6, "R......O"])
    for board in boards:
        yield from ((puzzle,) for puzzle in in_four_turns(_walled, board))
    yield from ((_walled(board.split()),) for board in _MISFILED_STARTS)


def _random(dice: Dice, size: float) -> Trial:
    rows, columns = (dice.pick(range(1, 5 + round(size * (_INSIDE - 4)))) for _ in range(2))
    columns = max(columns, 4 - rows)
    return (_walled(scattered(dice, rows, columns, "RBO", dice.pick((0.05, 0.15, 0.3)))),)


def _generated(dice: Dice) -> Puzzle:
    size = (dice.pick((4, 6, 8)), dice.pick((5, 6, 7)))
    par = dice.pick(range(5, LIMIT + 2))
    puzzle = generate(
        LevelRequest(MARBLES, str(dice.random()), par=par, size=size, effort=0.03)
    ).puzzle
    assert isinstance(puzzle, Marbles)
    return _walled(puzzle.board)


def _largest(dice: Dice) -> Iterator[Trial]:
    yield (_walled(["R......B", *["." * _INSIDE] * 2, "...O....", *["." * _INSIDE] * 4]),)
    for walls in (0.05, 0.1, 0.15, 0.2):
        yield (_walled(scattered(dice, _INSIDE, _INSIDE, "RBO", walls)),)


def suite(judge: Judge) -> Suite:
    known = mistakes("marble", True, judge.limit)
    symptoms = shape_symptoms(_INSIDE + 2)
    return Suite(_edges, _random, _largest, known, _generated, symptoms=symptoms)
