"""Stress inputs for coins."""

from collections.abc import Iterator

from puzzles.kind import Judge
from puzzles.kinds.coins import COINS
from puzzles.kinds.coins.rules import Coins
from puzzles.puzzle import Puzzle
from solvers.generate.maker import generate
from solvers.generate.mutators import Dice
from solvers.generate.request import LevelRequest
from solvers.stress.kinds.boards import in_four_turns, scattered, shape_symptoms
from solvers.stress.kinds.two_pieces import LIMIT, mistakes
from solvers.stress.suite import Suite, Trial

_SIDE = 20
_SAMPLES = (
    "oo",
    ".# .# .# o# o# ##",
    ".. .. .. o# o# ##",
    "### .o. ### .o. ###",
    "### .o. #.# .o. ###",
)
# On each, the best route needs a state that is the start's numbers in another order.
_MISFILED_STARTS = (
    ".###. #..o# #.##. #.#o# ..###", "####. #o#o# ###.# ....# #####",
    "#### #.o. .#.. #### #.o. ####", ".###. #.#.# #o#.. #o..# .###.", ".### .... .#.# #oo# .##.",
    "..### ###.. #o..# #o##. .###.", ".###. #..o# #o#.. .##.#", ".##. .#o# #.## #o.. .###",
    "#.## .#.. #.o# #o#. ####", "#.### ...o# #o#.# ####.", "#.## ..o# #.## #o#. .###",
    ".#.### ..#.#. ##.#.# #.o.o#",
)  # fmt: skip
_CORNERS = ("#o. ### #o.", "o#o", "#### #oo# ####", "#.# #o# ### #o# ###", "#### #oo. ####")


def _edges() -> Iterator[Trial]:
    yield from ((Coins(tuple(board.split())),) for board in _SAMPLES)
    corridors = ["#oo" + "." * (par - 1) for par in (LIMIT, LIMIT + 1, LIMIT - 1, LIMIT + 2)]
    walled = [["#" * len(row), row, "#" * len(row)] for row in corridors]
    for board in (*walled, *map(str.split, _CORNERS)):
        yield from ((puzzle,) for puzzle in in_four_turns(Coins, board))
    # A coin leaves by the last row or column of the largest board.
    for ending in (["#o#", "#o#", "#.#"], ["##o", "##o", "##."], ["#o#", "#.#", "#o#"]):
        for width in (3, _SIDE):
            board = [row.rjust(width, "#") for row in ["#"] * (_SIDE - 3) + ending]
            yield from ((puzzle,) for puzzle in in_four_turns(Coins, board))
    yield from ((Coins(tuple(board.split())),) for board in _MISFILED_STARTS)


def _board(dice: Dice, rows: int, columns: int, walls: float) -> Coins:
    """Most have a rim with few gaps, or a coin would fall at once."""
    if min(rows, columns) < 3 or max(rows, columns) < 4 or dice.random() < 0.3:
        return Coins(tuple(scattered(dice, rows, columns, "oo", walls)))
    gaps = dice.pick((0.05, 0.15, 0.4))
    top, bottom, left, right = (
        scattered(dice, 1, n, "", 1 - gaps)[0] for n in (columns,) * 2 + (rows,) * 2
    )
    inside = scattered(dice, rows - 2, columns - 2, "oo", walls)
    return Coins((top, *(left[r] + row + right[r] for r, row in enumerate(inside)), bottom))


def _random(dice: Dice, size: float) -> Trial:
    rows, columns = (dice.pick(range(1, 5 + round(size * (_SIDE - 4)))) for _ in range(2))
    return (_board(dice, rows, max(columns, 3 - rows), dice.pick((0.1, 0.25, 0.4))),)


def _generated(dice: Dice) -> Puzzle:
    size = (dice.pick((5, 6, 7)), dice.pick((5, 6, 7)))
    par = dice.pick(range(5, LIMIT + 2))
    request = LevelRequest(COINS, str(dice.random()), par=par, size=size, pieces="oo", effort=0.03)
    return generate(request).puzzle


def _largest(dice: Dice) -> Iterator[Trial]:
    room = ["#" + "." * (_SIDE - 2) + "#"] * (_SIDE - 2)
    room[8] = room[8][:9] + "oo" + room[8][11:]
    yield (Coins(("#" * _SIDE, *room, "#" * _SIDE)),)
    yield from ((_board(dice, _SIDE, _SIDE, walls),) for walls in (0, 0.1, 0.2, 0.3))


def suite(judge: Judge) -> Suite:
    known = mistakes("coin", first_is_enough=False)
    return Suite(_edges, _random, _largest, known, _generated, symptoms=shape_symptoms(_SIDE))
