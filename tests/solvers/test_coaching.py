from itertools import pairwise
from random import Random

import pytest

from puzzles import Game, loads
from puzzles.registry import all_kinds
from solvers import Solver
from solvers.grading import Rating
from solvers.search import Search
from solvers.textbook.method import Method
from solvers.textbook.recording import Recording
from tests.samples import costs_to_win, reachable, samples
from tui.wording.narration import narrate

every_kind = pytest.mark.parametrize("kind", [kind.name for kind in all_kinds()])


def brute_force_grade(puzzle, costs, state, step):
    if puzzle.outcome(step.state) == "lost":
        return Rating.LOSING, 0
    if costs[step.state] is None:
        return Rating.HOPELESS if costs[state] is None else Rating.DEAD_END, 0
    extra = step.cost + costs[step.state] - costs[state]
    return Rating.WORSE if extra else Rating.BEST, extra


@every_kind
def test_verdicts_and_first_mistakes_equal_brute_force(kind):
    random = Random(kind)
    for sample in samples(kind, 120):
        puzzle = sample.level.puzzle
        costs, solver, game, expected = costs_to_win(puzzle), Solver(puzzle), Game(puzzle), []
        while len(expected) < 8 and (steps := puzzle.steps(game.state)):
            options = {s: brute_force_grade(puzzle, costs, game.state, s) for s in steps}
            assert {
                g.step: (g.rating, g.extra) for g in solver.grade_options(game.state)
            } == options
            game.take(step := random.choice(steps))
            expected.append(options[step])
        assert [(each.rating, each.extra) for each in solver.grade_game(game)] == expected
        mistakes = [n for n, (rating, _) in enumerate(expected, 1) if rating is not Rating.BEST]
        first = mistakes[0] if mistakes and sample.par is not None else None
        assert solver.review(game).first_mistake == first


def recorded(puzzle):
    recording = Recording(puzzle, puzzle.start, Method())
    while not recording.search.is_over:
        recording.advance()
    return recording


@every_kind
def test_the_watched_search_is_the_solvers(kind):
    for sample in samples(kind, 80):
        puzzle = sample.level.puzzle
        recording = recorded(puzzle)
        visits = recording.visits
        order = [(cost, state) for cost, state, _ in Search(puzzle.hopeful_steps, puzzle.start)]
        if kind != "boxes":  # the solver passes over stuck boxes, and the textbook does not
            assert [(visit.cost, visit.state) for visit in visits] == order[: len(visits)]
        assert all(one.queue[0] == other.entry for one, other in pairwise(visits))
        if sample.par is None:
            assert (recording.route, len(visits)) == (None, len(reachable(puzzle)))
        else:
            assert recording.route[-1].cost == visits[-1].cost == sample.par
        seen = {puzzle.start}
        for now, visit in enumerate(visits[:15]):
            seen |= {step.state for step in puzzle.steps(visit.state)}
            for place in puzzle.whereabouts(visit.state):
                here = {state for state in seen if place in puzzle.whereabouts(state)}
                done = here & {each.state for each in visits[: now + 1]}
                assert recording.counts(place, now) == (len(done), len(here - done))
            assert narrate(recording, now).endswith(".")


def test_the_sentence_says_why_a_room_is_visited_again():
    recording = recorded(loads("4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]")[0].puzzle)
    sentences = [narrate(recording, now) for now in range(len(recording.visits))]
    assert "Room 2 again, but trap 3 is now sprung, so this is a new state." in sentences


def test_a_recording_is_bounded(monkeypatch):
    monkeypatch.setattr("solvers.textbook.searches.MOST_STATES", 500)
    recording = recorded(loads("1 300 0 0 299 299")[0].puzzle)
    assert (recording.search.is_cut_short, len(recording.visits) < 500) == (True, True)
