"""The usual mistakes on the maze problems, each as the search that makes it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations, product

from puzzles.grids.board import cells_with, with_symbols
from puzzles.kinds.escape.judges import Problem
from puzzles.kinds.escape.rules import Escape, Walk
from puzzles.puzzle import State, Step
from puzzles.scene import Cell
from solvers.stress.suite import Mistake, flawed_search


def _off_by_one(maze: Escape) -> list[int | None]:
    par = flawed_search(maze)
    return [None if par is None else par + slip for slip in (-1, 1)]


def _by_cell_alone(maze: Escape) -> Iterator[int | None]:
    """Whether what spends an allowance is tried last, or first."""

    def steps(way: int, seen: set[State], state: State) -> Iterator[Step]:
        for step in sorted(maze.steps(state), key=lambda step: way * sum(step.state[2:4])):
            if step.state[:2] not in seen:
                seen.add(step.state[:2])
                yield step

    for way in (-1, 1):
        yield flawed_search(maze, partial(steps, way, set()))


def _with_a_fire(maze: Escape, is_deadly: Callable[[Cell, int], bool]) -> int | None:
    """A search in which these cells, at these times, are the ones to keep out of."""
    bare = replace(maze, board=tuple(row.replace("*", "#") for row in maze.board))

    def steps(state: State) -> Iterator[Step]:
        time = Walk(*state).time + 1
        for step in bare.steps(state):
            walk = Walk(*step.state)._replace(time=time)
            if bare.is_won(walk) or not is_deadly((walk.row, walk.column), time):
                yield step._replace(state=walk)

    return flawed_search(bare, steps, bare.is_won, marks=lambda state: [state[:2]])


def _burns(maze: Escape, cell: Cell, time: int) -> bool:
    return bool(maze.fire and maze.fire.burns(cell, maze.fire.clock(time)))


def _with_late_fire(maze: Escape) -> list[int | None]:
    return [_with_a_fire(maze, lambda cell, time: _burns(maze, cell, time - 1))]


def _fearing_unburnt_cells(maze: Escape) -> list[int | None]:
    def is_deadly(cell: Cell, time: int) -> bool:
        return _burns(maze, cell, time) or not _burns(maze, cell, len("".join(maze.board)))

    return [_with_a_fire(maze, is_deadly)]


def _with_one_fire(maze: Escape) -> Iterator[int | None]:
    """The first or the last is kept, and the others are floor or wall."""
    fires = list(cells_with(maze.board, "*"))
    for others, symbol in product((fires[1:], fires[:-1]), ".#"):
        board = with_symbols(maze.board, dict.fromkeys(others, symbol))
        yield flawed_search(replace(maze, board=board))


def _without_the_lever(maze: Escape) -> list[int | None]:
    return [flawed_search(replace(maze, board=tuple(row.replace("!", ".") for row in maze.board)))]


def _with_a_flooded_exit(maze: Escape) -> list[int | None]:
    flood = replace(maze, board=tuple(row.replace("X", ".") for row in maze.board), edge=True)
    par = _with_a_fire(maze, partial(_burns, flood))
    exits = ((r, row.index("X")) for r, row in enumerate(maze.board) if "X" in row)
    return [None if par is None or all(_burns(flood, cell, par) for cell in exits) else par]


def _never_crossing_the_exit(maze: Escape) -> list[int | None]:
    def steps(state: State) -> Iterator[Step]:
        for step in maze.steps(state):
            walk = Walk(*step.state)
            if maze.board[walk.row][walk.column] != "X" or maze.is_won(walk):
                yield step

    return [flawed_search(maze, steps)]


def _short_of_a_jump(maze: Escape) -> Iterator[int | None]:
    def steps(lost: Cell, state: State) -> Iterator[Step]:
        landing = state[0] + lost[0], state[1] + lost[1]
        return (step for step in maze.steps(state) if step.state[:2] != landing)

    for lost in permutations((-2, -1, 1, 2), 2):
        if sum(lost):
            yield flawed_search(maze, partial(steps, (lost[0], lost[1])))


def mistakes(problem: Problem) -> tuple[Mistake, ...]:
    """Those that can be made on this problem."""
    counted = "cells, the start too" if problem.counts_cells else "moves, and not cells"
    known = [Mistake(f"the count is off by one: this problem counts {counted}", _off_by_one)]
    if "*" in problem.ours:
        late = "it spreads after the check, when a cell that is about to be reached is already lost"
        never = "a cell that it never reaches is taken to be lost from the start"
        hazard = "fire" if problem.edge else "water"
        known.append(Mistake(f"the {hazard} is a move late: {late}", _with_late_fire))
        known.append(Mistake(f"the {hazard}'s times are misread: {never}", _fearing_unburnt_cells))
        known.append(Mistake(f"only one source of {hazard} is kept, of several", _with_one_fire))
    if "*" in problem.ours and not problem.edge:
        known.append(Mistake("the water enters the den, which it must not", _with_a_flooded_exit))
    if "!" in problem.ours:
        crossing = "the exit is a wall until the lever is pulled, but it may be crossed"
        known.append(Mistake("the exit counts before the lever is pulled", _without_the_lever))
        known.append(Mistake(crossing, _never_crossing_the_exit))
    if problem.jumps[-1]:
        known.append(Mistake("one of the eight jumps is missing or mistyped", _short_of_a_jump))
    held = {
        "the ladders left": problem.ladders[-1],
        "the jumps left": problem.jumps[-1],
        "the keys held": "a" in problem.ours,
        "whether the lever is pulled": "!" in problem.ours,
    }
    for name in (name for name, is_held in held.items() if is_held):
        text = f"the visited set knows only the cell, and needs {name} too"
        known.append(Mistake(text, _by_cell_alone, is_exact=False))
    return tuple(known)
