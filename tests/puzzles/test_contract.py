"""What every kind owes the game, the solvers and the screens."""

import pytest

from puzzles import InputError, Outcome, loads
from puzzles.kind import MazeForm
from puzzles.readers.sources import built_in_pack
from puzzles.registry import all_kinds, find_kind, judged_kinds
from puzzles.scene import GridScene
from solvers import Solver
from tests.samples import reachable, samples

pytestmark = pytest.mark.parametrize("kind", [kind.name for kind in all_kinds()])


def positions(kind):
    for sample in samples(kind, 40):
        puzzle = sample.level.puzzle
        for state in reachable(puzzle)[:40]:
            yield puzzle, state


def test_the_registry_knows_what_judges_it_has(kind):
    record = find_kind(kind)
    assert (record in judged_kinds()) == bool(record.judges)
    has_other_inputs = any(not judge.form(MazeForm) for judge in record.judges)
    assert (record in judged_kinds(with_mazes=False)) == has_other_inputs


def test_steps_are_distinct_real_moves_that_stop_at_the_end(kind):
    for puzzle, state in positions(kind):
        steps = puzzle.steps(state)
        assert len({step.move for step in steps}) == len(steps)
        assert all(step.state != state and step.cost >= 1 for step in steps)
        assert not puzzle.unit_cost or all(step.cost == 1 for step in steps)
        assert not steps or puzzle.outcome(state) is Outcome.PLAYING


def test_notation_reads_back_every_move(kind):
    for puzzle, state in positions(kind):
        for step in puzzle.steps(state):
            assert puzzle.parse_moves(step.move) == [step.move]
            assert puzzle.describe(step.move)
        with pytest.raises(InputError):
            puzzle.parse_moves("?!")


def test_the_scene_offers_exactly_the_legal_moves(kind):
    for puzzle, state in positions(kind):
        scene, steps = puzzle.scene(state), puzzle.steps(state)
        if isinstance(scene, GridScene):
            offered = {option.move for option in scene.moves if scene.motions(option.move)}
            assert offered == {step.move for step in steps}
        else:
            offered = {(way.move, way.link.cost) for way in scene.exits}
            assert offered == {(step.move, step.cost) for step in steps}


def test_an_animation_ends_on_the_next_scene(kind):
    for puzzle, state in positions(kind):
        scene = puzzle.scene(state)
        for step in puzzle.steps(state):
            after = puzzle.scene(step.state)
            if isinstance(scene, GridScene):
                motions = [motion for motion in scene.motions(step.move) if not motion.vanishes]
                landed = sorted((motion.figure.name, motion.destination) for motion in motions)
                assert landed == sorted((piece.figure.name, piece.cell) for piece in after.pieces)
            else:
                assert scene.link(step.move).room == after.here


def test_puzzles_are_values_with_an_honest_bound(kind):
    for sample in samples(kind, 40):
        one, other = sample.level.puzzle, loads(sample.text)[0].puzzle
        assert (one, hash(one), one.kind) == (other, hash(other), kind)
        assert len(reachable(one)) <= one.state_bound


def test_built_in_levels_have_titles_and_true_pars(kind):
    for level in built_in_pack(find_kind(kind)).levels:
        solution = Solver(level.puzzle).solve(limit=level.limit)
        assert level.title
        assert (solution.status, solution.cost) == ("solved", level.par)


def test_whereabouts_are_the_scenes(kind):
    for puzzle, state in positions(kind):
        scene = puzzle.scene(state)
        shown = [cell for _, cell in scene.pieces] if isinstance(scene, GridScene) else [scene.here]
        assert list(puzzle.whereabouts(state)) == list(dict.fromkeys(shown))
