"""A search's states and visits, in plain words."""

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle
from puzzles.registry import kind_of
from puzzles.scene import GraphScene
from puzzles.spec import GraphSpec
from puzzles.text import plural
from solvers.textbook.comparison import Loss, Tally
from solvers.textbook.method import Method
from solvers.textbook.recording import Recording
from solvers.textbook.searches import Effect, Visit
from tui.wording.phrases import amount, sentence
from tui.wording.states import state_words

CUT_SHORT = "The textbook search stops here, at its limit. That is why the solver takes shortcuts."
_SEARCH_NAMES = {"bfs": "breadth first", "dijkstra": "Dijkstra", "astar": "A*", None: ""}


def method_text(method: Method) -> str:
    """Such as "Dijkstra, by place"."""
    return _SEARCH_NAMES[method.search] + (", by place" if method.visited == "place" else "")


def loss_text(puzzle: Puzzle, loss: Loss) -> str:
    """What a faulty search throws away, and why."""
    state, rival = (state_words(puzzle, each).full for each in (loss.state, loss.rival))
    if loss.state == loss.rival:
        return f"it ignores a way to {state} at {loss.cost:,}, having one at {loss.rival_cost:,}"
    return f"it throws away {state}, mistaking it for {rival}"


def verdict(puzzle: Puzzle, tally: Tally, truth: Cost) -> str:
    """For a search whose answer is wrong."""
    answer = "no win" if tally.answer is None else amount(puzzle, tally.answer)
    return f"This search finds {answer}, but the true answer is {truth:,}."


def _what_is_new(recording: Recording, now: int) -> str | None:
    """Why a place that was visited before is visited again."""
    puzzle = recording.puzzle
    state = recording.visits[now].state
    places = puzzle.whereabouts(state)
    earlier = recording.earlier_visit(places[0], now) if places else None
    if earlier is None:
        return None
    scene = puzzle.scene(state)
    spec = kind_of(puzzle).spec
    if earlier.state == state or recording.search.method.visited == "place":
        return None
    if not isinstance(scene, GraphScene):
        row, column = scene.pieces[0].cell
        return f"a piece has been at {row},{column}, but something else was different"
    before = puzzle.scene(earlier.state)
    assert isinstance(before, GraphScene)
    assert isinstance(spec, GraphSpec)
    was = before.switched_on
    on = scene.switched_on
    if changed := sorted(was.keys() ^ on.keys(), key=lambda room: (room == scene.here, room)):
        change = (
            f"{spec.switch} {scene.graph.name(changed[0])} is now {on.get(changed[0], 'reset')}"
        )
        return f"{scene.graph.title(scene.here)} again, but {change}"
    return None


def _effect(puzzle: Puzzle, visit: Visit) -> str:
    effects = [each.effect for each in visit.relaxations]
    added = effects.count(Effect.ADDED)
    skipped = effects.count(Effect.SKIPPED)
    parts = [f"adds {plural(added, 'state') if added else 'nothing'} to the queue"]
    if improved := [each.state for each in visit.relaxations if each.effect is Effect.IMPROVED]:
        others = f" and {len(improved) - 1:,} more" if improved[1:] else ""
        parts.append(f"finds a cheaper way to {state_words(puzzle, improved[0]).full}{others}")
    if skipped:
        parts.append(f"skips {plural(skipped, 'move')}")
    return " and ".join([", ".join(parts[:-1]), parts[-1]] if len(parts) > 1 else parts)


def narrate(recording: Recording, now: int) -> str:
    """What this visit of the search did, in a sentence."""
    puzzle = recording.puzzle
    visit = recording.visits[now]
    search = recording.search
    if visit.is_win:
        return f"A win leaves the queue at {amount(puzzle, visit.cost)}, so the search stops."
    if search.is_over and visit is recording.visits[-1]:
        return CUT_SHORT if search.is_cut_short else "The queue is empty, and no state won."
    if puzzle.outcome(visit.state) is Outcome.LOST:
        return f"Here {puzzle.why_lost(visit.state)}, so nothing follows."
    is_cheaper = any(each.effect is Effect.IMPROVED for each in visit.relaxations)
    if not is_cheaper and (news := _what_is_new(recording, now)):
        return sentence(f"{news}, so this is a new state")
    return f"{'This state' if now else 'The start'} {_effect(puzzle, visit)}."
