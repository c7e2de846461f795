"""Stress inputs for the maze problems. A problem takes those that its form can say."""

from collections.abc import Iterator, Sequence
from functools import partial

from puzzles.grids.board import with_symbols
from puzzles.kind import Judge
from puzzles.kinds.escape.judges import PROBLEMS, Problem
from puzzles.kinds.escape.rules import Escape
from solvers.generate.mutators import Dice
from solvers.stress.kinds.boards import in_four_turns, scattered, shape_symptoms, transposed
from solvers.stress.kinds.escape_mistakes import mistakes
from solvers.stress.suite import Suite, Trial

_MOST_CASES = 100
_CASES_AT_RANDOM = 20

_CORNER_TO_CORNER = (
    "S", "S. .X", "S# #X", "S.. ... ..X", "S#. .#. ..X", "S.# .## ##X", "S... ###. .... ...X",
    "SX", "S.X", "S#X", "S##X", "S#.#X", "S.... ....X", "S... ##.. ...X", "S#... ...#X",
    "S#... .#.#. ...#X",  # up
    "S.... ####. ..... .#### ....X",  # left
    "S#... .#.## ...## ####X",  # the first to arrive has spent its ladder
    "S..#. ..##. .#### ####X", "S.... ..... ...## ...#X", "S###.. ##.### ####.X",
)  # fmt: skip
# From a start anywhere, and so in every turn. Those that a problem can't say are left out.
_FROM_ANYWHERE = (
    "SX", "S. .X", "S#X", "S.. .#. ..X", "S.# ##. ..X", "S... ###. X...", "X.S..X", "a.S.AX",
    "aSA ##X ###", "SA.aX", "S.AX", "SaAAX", "b.A.S.a ##B#### ##X####", "a.S.bBAX", "fSFX", "SaBX",
    "S..X .... *...", "*S.X", "S.X ... .*.", "S..X.*", "S.*X", "S...X ##### ..*..", "*.X.S",
    "S.X.. ###.* *....", "#.*# S..X ###*", "#*#*# ##### S...X ##.## ##*##", "*.S.X ##### ##*##",
)  # fmt: skip
_BY_EVERY_JUMP = (
    "S#.###.### ####.##### #.###.#### #######.## #####.#### "
    "##.######. ####.##.## ###.#.##.# ####.##### ##.###.##X"
)
_BY_THE_EDGE = (
    "S", "S*", "### #S# ###", "### #S. ###", "#*# #S. ###", "#### #S.* ####", "##.# #S.* ####",
    "##### #S... ##### #*#.#", "#*### #.### #.S.. #####", "###*# #S... #####", "*** *S* ***",
    "##### #S..# #.#.# #*#.# ###.#", "..... ..... ..S.. ..... *....",
    "###*# #S... ##### #*###", "#*### ##### #S... ###*#",
)  # fmt: skip
_WITH_A_LEVER = (
    "S...! ####. ..... .#### ....X", "S.X.! ##### ..... ..... .....",
    "!.S.X ..... ..... ..... .....", "S.X#! ...#. ...#. ...#. ...#.",
    "S.!#X ...#. ...#. ...#. ...#.", "S!X... ###### ...... ...... ......",
    "!#### .#### ..... ####S ####X", "X...... ######. S.....! ####### #######",
)  # fmt: skip


def _maze(problem: Problem, board: Sequence[str], allowed: int = 1) -> Escape:
    """With that many ladders or jumps, as near as the problem allows."""
    ladders, jumps = (min(max(allowed, r[0]), r[-1]) for r in (problem.ladders, problem.jumps))
    return Escape(tuple(board), ladders, jumps, problem.edge)


def _has_corners(problem: Problem) -> bool:
    return "S" not in problem.ours


def _edges(problem: Problem) -> Iterator[Trial]:
    mazes: list[Escape] = []
    if _has_corners(problem):
        boards = [
            way for each in map(str.split, _CORNER_TO_CORNER) for way in (each, transposed(each))
        ]
        mazes = [_maze(problem, board, allowed) for allowed in (1, 2, 0) for board in boards]
        if problem.jumps[-1]:
            mazes.insert(len(boards), _maze(problem, _BY_EVERY_JUMP.split(), problem.jumps[-1]))
    else:
        known = _BY_THE_EDGE if problem.edge else _WITH_A_LEVER + _FROM_ANYWHERE
        turns = [in_four_turns(partial(_maze, problem), board.split()) for board in known]
        mazes = [maze for turn in zip(*turns, strict=True) for maze in turn]
    sayable = [maze for maze in dict.fromkeys(mazes) if not problem.cannot_hold(maze)]
    yield from ((maze,) for maze in sayable)
    if problem.is_counted:
        yield from (tuple(sayable[:_MOST_CASES]), tuple(sayable[::-1][:_MOST_CASES]))
    yield from ((maze,) for maze in _along_the_sides(problem))


def _along_the_sides(problem: Problem) -> list[Escape]:
    """The longest boards, and thin, with a way that runs the length of each side."""
    least = max(problem.sides[0], 2)
    longest = problem.sides[1]
    way = "S" + "." * (longest - 1)
    walls = ["#" * longest] * (least - 2)
    if _has_corners(problem):
        down = [row[:-1] + "." for row in walls]
        boards = [[way, *down, "#" * (longest - 1) + "X"], [way[0] + "#" * (longest - 1)]]
        boards[1] += [*(row[::-1] for row in down), "." * (longest - 1) + "X"]
        return [_maze(problem, each) for board in boards for each in (board, transposed(board))]
    if problem.edge:
        board = ["#" * longest, f"#{way[:-1]}", "#" * longest]
    else:
        board = [f"{way[:-2]}{'!' if '!' in problem.ours else '.'}X", *walls, "#" * longest]
    return in_four_turns(partial(_maze, problem), board)


def _random_maze(problem: Problem, dice: Dice, size: float) -> Escape:
    least, longest = problem.sides
    most = min(least + 5 + round(size**2 * 40), longest)
    rows, columns = (dice.pick(range(least, most + 1)) for _ in range(2))
    walls = dice.pick(
        (0.1, 0.25, 0.35, 0.5) if problem.ladders[-1] + problem.jumps[-1] else (0.1, 0.2, 0.35)
    )
    if _has_corners(problem):
        corners = {(rows - 1, columns - 1): "X", (0, 0): "S"}
        board = with_symbols(scattered(dice, rows, columns, "", walls), corners)
        return _maze(problem, board, dice.pick((0, 1, 1, 2, 2, 3, 30)))
    pieces = "S" + ("" if problem.edge else problem.single or "X" * dice.pick((1, 1, 2, 4)))
    if "*" in problem.ours:
        pieces += "*" * dice.pick((0, 1, 1, 2, 2, 3, 5, 1 + rows * columns // 8))
    if "a" in problem.ours:
        keys = {dice.pick("abcdef") for _ in range(dice.pick((0, 1, 2, 3, 6)))}
        for key in sorted(keys):
            pieces += key * dice.pick((0, 1, 1, 1, 3)) + key.upper() * dice.pick((0, 1, 2, 4))
    columns = max(columns, -(-len(pieces) // rows))
    inside = scattered(dice, rows, columns, pieces, walls)
    if problem.edge and dice.random() < 0.7:  # without a rim, the edge is a step or two away
        rim = scattered(dice, rows + 2, columns + 2, "", dice.pick((0.8, 0.95)))
        inside = [
            rim[0],
            *(f"{r[0]}{row}{r[-1]}" for r, row in zip(rim[1:], inside, strict=False)),
            rim[-1],
        ]
    return _maze(problem, inside)


def _random(problem: Problem, dice: Dice, size: float) -> Trial:
    cases = dice.pick(range(1, _CASES_AT_RANDOM)) if problem.is_counted else 1
    return tuple(_random_maze(problem, dice, size) for _ in range(cases))


def _largest(problem: Problem, dice: Dice) -> Iterator[Trial]:
    """An open board, on which nearly every state is visited; a winding one; a random one.

    Where there is fire, the second has as much of it as can leave a way out.
    """
    side = problem.sides[1]
    last = problem.sides[1] - 1
    winding = [
        ("#" * last + ".")[:: 1 if r % 4 == 1 else -1] if r % 2 else "." * side for r in range(side)
    ]
    boards = [["." * side] * side, winding, scattered(dice, side, side, "", 0.2)]
    pieces = {(0, 0): "S", (last, last): "X"}
    if problem.edge:
        boards = [
            ["#" * side, *(f"#{row[2:]}#" for row in each[2:]), "#" * side] for each in boards
        ]
        pieces = {
            (1, 1): "*",
            (side // 2, side // 2): "S",
            (last - 1, last): ".",
            (last - 1, last - 1): ".",
        }
    elif "*" in problem.ours:
        pieces = {(0, 0): "*", (2, 2): "S", (last, last): "X"}
    elif "!" in problem.ours:
        pieces = {(0, 0): "S", (last, last): "!", (0, 1): "X"}
    elif "a" in problem.ours:
        pieces |= {(0, 1 + at): key for at, key in enumerate("abcdef")}
        pieces |= {(1, 1 + at): key for at, key in enumerate("fedcba")}
    # A wall for each ladder near the start, so that every number left floods the board.
    steps = {(at, at): "#" for at in range(1, 2 * problem.ladders[-1], 2)}
    for number, board in enumerate(boards):
        allowed = max(problem.ladders[-1], problem.jumps[-1])
        yield (_maze(problem, with_symbols(board, pieces | ({} if number else steps)), allowed),)
        if number == 0 and "*" in problem.ours:
            yield (_maze(problem, _with_many_fires(problem)),)
            yield (_maze(problem, _longest_way(problem)),)


def _longest_way(problem: Problem) -> list[str]:
    """A winding corridor without fire, whose length passes any "infinity" that is too small."""
    side = min(problem.sides[1] - 1, 499) | 1
    rows = ["#" * side]
    for row in range(side - 2):
        link = ("#" * (side - 3) + ".")[:: 1 if row % 4 == 1 else -1]
        rows.append(f"#{link if row % 2 else '.' * (side - 2)}#")
    way_out = side - 2 if side % 4 == 3 else 1
    ends = {(1, 1): "S", (side - 1, way_out): "." if problem.edge else "X"}
    return list(with_symbols([*rows, "#" * side], ends))


def _with_many_fires(problem: Problem) -> list[str]:
    """Half of it is strewn with fires, from which the way out is walled off."""
    side = problem.sides[1]
    way = "#S" + "." * (side - 3) + ("." if problem.edge else "X")
    fires = [("*." * side)[:side]] * (side // 2)
    return [*fires, *["." * side] * (side - len(fires) - 3), "#" * side, way, "#" * side]


def suite(judge: Judge) -> Suite:
    [problem] = (each for each in PROBLEMS if each.number == judge.problem)
    return Suite(
        partial(_edges, problem),
        partial(_random, problem),
        partial(_largest, problem),
        mistakes(problem),
        most_cases=_MOST_CASES if problem.is_counted else 1,
        always_won=problem.number == "2178",
        symptoms=shape_symptoms(problem.sides[1]),
        is_allowed=lambda maze: bool(problem.header) or maze.board != ("S",),
    )
