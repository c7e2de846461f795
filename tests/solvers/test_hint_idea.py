import pytest

from puzzles import load
from puzzles.readers.campaign import path
from solvers import Solver
from solvers.analysis.hint_idea import hint_idea


def idea_of(level):
    puzzle = level.puzzle
    return hint_idea(puzzle, puzzle.start, Solver(puzzle).solve().steps)


@pytest.mark.parametrize(
    ("name", "idea"),
    [
        ("traps/02", "Enter room 2 twice."),
        ("traps/26", "Enter room 4 twice, by way of a loop."),
        ("marbles/03", "Use the blue marble as a brake, to stop at 0,1."),
        ("marbles/27", "Bring the blue marble to rest on the sand at 1,2."),
        ("coins/27", "Hold the keeper back at 2,1."),
        ("coins/43", "Swap the gates four times."),
        ("knight/27", "Leave the flag at 2,4 until late."),
        ("knight/32", "Keep the crack at 2,2 whole until late."),
        ("escape/07", "Save a ladder for the wall at 2,4."),
        ("escape/12", "Save a jump to land on 3,5."),
    ],
)
def test_the_idea_is_read_from_the_route(name, idea):
    assert idea_of(load(name)[0]).text == idea


def test_every_level_of_the_path_with_three_moves_has_an_idea():
    longer = [each for each in path().levels if len(Solver(each.puzzle).solve().moves) > 2]
    assert [level.title for level in longer if not idea_of(level)] == []


@pytest.mark.parametrize(("name", "place"), [("knight/25", (7, 2)), ("escape/19", (1, 5))])
def test_the_idea_names_a_near_turning_point(name, place):
    idea = idea_of(load(name)[0])
    assert idea.place == place
    assert "{},{}".format(*place) in idea.text
