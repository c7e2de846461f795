"""A search's states and visits, in plain words."""

from puzzles.puzzle import Outcome, Puzzle, State
from puzzles.registry import kind_of
from puzzles.scene import GraphScene
from puzzles.spec import GraphSpec
from puzzles.text import plural
from solvers.watch import MOST_STATES, Recording, Visit
from tui.wording.phrases import amount, sentence


def state_text(puzzle: Puzzle, state: State, in_full: bool = False) -> str:
    """Where the pieces stand, and on a board whether the game is over."""
    text, outcome = puzzle.scene(state).describe(in_full), puzzle.outcome(state)
    if outcome is Outcome.PLAYING or isinstance(kind_of(puzzle).spec, GraphSpec):
        return text
    return (", " if in_full else "  ").join(filter(None, [text, outcome.value]))


def _what_is_new(recording: Recording, now: int) -> str | None:
    """Why a place that was visited before is visited again."""
    puzzle, state = recording.puzzle, recording.visits[now].state
    places = puzzle.whereabouts(state)
    earlier = recording.earlier_visit(places[0], now) if places else None
    if earlier is None:
        return None
    scene, spec = puzzle.scene(state), kind_of(puzzle).spec
    if not isinstance(scene, GraphScene):
        row, column = scene.pieces[0].cell
        return f"a piece has been at {row},{column}, but not with the rest like this"
    before = puzzle.scene(earlier.state)
    assert isinstance(before, GraphScene)
    assert isinstance(spec, GraphSpec)
    was, on = before.switched_on, scene.switched_on
    if changed := sorted(was.keys() ^ on.keys(), key=lambda room: (room == scene.here, room)):
        change = (
            f"{spec.switch} {scene.graph.name(changed[0])} is now {on.get(changed[0], 'reset')}"
        )
        return f"{scene.graph.title(scene.here)} again, but {change}"
    return None


def _effect(visit: Visit) -> str:
    parts = [f"adds {visit.added or 'nothing'} to the queue"]
    if visit.improved:
        parts.append(f"finds a cheaper way to {visit.improved}")
    if visit.repeated:
        parts.append(f"skips {plural(visit.repeated, 'move')} to states already seen")
    return " and ".join([", ".join(parts[:-1]), parts[-1]] if len(parts) > 1 else parts)


def narrate(recording: Recording, now: int) -> str:
    """What this visit of the search did, in a sentence."""
    puzzle, visit = recording.puzzle, recording.visits[now]
    outcome, is_last = (
        puzzle.outcome(visit.state),
        recording.is_over and visit is recording.visits[-1],
    )
    if outcome is Outcome.WON:
        return (
            f"A win leaves the queue at {amount(puzzle, visit.cost)}, and nothing left is cheaper."
        )
    if is_last and recording.is_cut_short:
        return (
            f"This view stops at {MOST_STATES:,} states, which is why the solver takes shortcuts."
        )
    if is_last:
        return "The queue is empty and no state won, so there is no win."
    if outcome is Outcome.LOST:
        return f"Here {puzzle.why_lost(visit.state)}, so nothing follows."
    if news := _what_is_new(recording, now):
        return sentence(f"{news}, so this is a new state")
    opening = "The start" if not now else "This state"
    if now and visit.cost > recording.visits[now - 1].cost:
        opening = f"All below {visit.cost:,} is done, and the next state"
    return f"{opening} {_effect(visit)}."
