"""The chapters of ideas, proven by naive code."""

import re
from functools import partial

import pytest

from puzzles import load
from puzzles.formats.level_writer import level_values
from puzzles.level import chapters_of
from puzzles.readers.campaign import path
from solvers import Budget, Solver
from solvers.analysis.level_survey import examine
from tests import naive, naive_escape, naive_tiles

# What is taken away to do without each chapter's idea: symbols, a setting, or any one piece.
ALL_OF = {
    "One-ways": "[v^<>]", "Ice": "~", "Pits": "_", "Gates": r"\+", "Cracks": "%", "Sand": ":",
    "Keys": "[A-F]", "Fire": r"\*",
}  # fmt: skip
ANY_ONE_OF = {"Flags": "X", "More marbles": "RB"}
FIRSTS = {"coins": 25, "knight": 25, "traps": 25, "marbles": 25, "escape": 0}
CHAPTERS = {
    f"{kind} {name}": load(kind)[indexes.start : indexes.stop]
    for kind, first in FIRSTS.items()
    for name, indexes in chapters_of(load(kind))
    if indexes.start >= first and name != "Gems"
}


def chapters(*, are_mazes):
    names = [name for name in CHAPTERS if name.startswith("traps") in are_mazes]
    return pytest.mark.parametrize("levels", [CHAPTERS[name] for name in names], ids=names)


def naive_par(kind, board, **settings):
    solve = naive_escape.par if kind == "escape" else partial(naive_tiles.par, kind)
    return solve(board.split(), **settings)


def rooms_on_the_route(level):
    return [level.puzzle.origin, *map(int, Solver(level.puzzle).solve().moves)]


@chapters(are_mazes=(True, False))
def test_a_chapter_starts_gently_and_ends_in_a_test(levels):
    moves = [len(Solver(level.puzzle).solve().moves) for level in levels]
    assert (len(levels), max(moves[:2]) <= 8, moves[-1] >= 12) == (5, True, True)
    assert all(level.note for level in levels[:2])


@chapters(are_mazes=(True, False))
def test_a_level_is_small_with_one_route_and_nothing_idle_but_its_frame(levels):
    for level in levels:
        found, scene = (
            examine(level.puzzle, level.par, Budget()),
            level.puzzle.scene(level.puzzle.start),
        )
        assert (found.states <= 50_000, found.routes) == (True, 1)
        for row, column in found.idle:
            assert scene.is_wall(row, column)
            assert row in (0, scene.rows - 1) or column in (0, scene.columns - 1)


@chapters(are_mazes=(False,))
def test_a_board_has_its_par_and_needs_its_idea(levels):
    for level in levels:
        values, idea = level_values(level), level.chapter
        fields = {key: values[key] for key in values.keys() - {"chapter", "title", "note", "par"}}
        board = fields["board"]
        if idea in ALL_OF:
            changes = [{"board": re.sub(ALL_OF[idea], ".", board)}]
        elif idea in ANY_ONE_OF:
            spare = [
                at for at, s in enumerate(board) if s in ANY_ONE_OF[idea] and board.count(s) > 1
            ]
            changes = [{"board": f"{board[:at]}.{board[at + 1 :]}"} for at in spare]
        else:
            changes = [{idea.lower(): 0}]
        assert naive_par(**fields) == level.par
        assert {naive_par(**fields | change) == level.par for change in changes} == {False}


@chapters(are_mazes=(True,))
def test_a_maze_has_its_par_and_needs_each_trap(levels):
    for level in levels:
        maze = level.puzzle
        solve = partial(naive.traps, maze.origin, maze.end, maze.roads)
        assert solve(maze.traps) == level.par
        assert all(solve(set(maze.traps) - {trap}) != level.par for trap in maze.traps)


def test_each_loop_comes_round_to_a_trap_again():
    for level in CHAPTERS["traps Loops"]:
        rooms = rooms_on_the_route(level)
        again = [at for at, room in enumerate(rooms) if room in level.puzzle.traps]
        assert any(rooms[at] in rooms[at + 3 :] for at in again)


def test_each_order_could_start_with_either_of_two_traps():
    for level in CHAPTERS["traps Order"]:
        maze, reached = level.puzzle, {level.puzzle.origin}
        for _ in range(maze.rooms):
            reached |= {b for a, b, _ in maze.roads if a in reached - {*maze.traps, maze.end}}
        assert len(reached.intersection(maze.traps)) >= 2  # and there is one optimal route


def test_five_mazes_never_step_straight_back():
    routes = map(rooms_on_the_route, CHAPTERS["traps Loops"] + CHAPTERS["traps Order"])
    assert sum(all(a != b for a, b in zip(r, r[2:], strict=False)) for r in routes) >= 5


def test_the_path_has_every_idea_and_changes_kind_with_each_chapter():
    levels = path().levels
    kinds = [levels[indexes.start].puzzle.kind for _, indexes in chapters_of(levels)]
    assert {level.puzzle for each in CHAPTERS.values() for level in each} < {
        level.puzzle for level in levels
    }
    assert (len(CHAPTERS), all(map(str.__ne__, kinds, kinds[1:]))) == (17, True)
