"""The idea behind a route, in a sentence that names no move. It is read from the scenes alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from puzzles.notation import HEADINGS
from puzzles.puzzle import Puzzle, State, Step
from puzzles.scene import Cell, GraphScene, GridScene, Motion, Role, cell_text
from puzzles.tiles import CRACK, ICE, PLATE, SAND

_MOST_STEPS = 60  # of a longer route, only these are read


class _Turn(NamedTuple):
    before: GridScene
    heading: Cell | None  # of a push
    motions: tuple[Motion, ...]
    after: GridScene


def insight(puzzle: Puzzle, origin: State, route: Iterable[Step]) -> str | None:
    """Advice that this route follows, if there is any short of its next move."""
    steps = list(islice(route, _MOST_STEPS))
    if len(steps) < 2:
        return None
    scenes: list[Any] = [puzzle.scene(state) for state in (origin, *(s.state for s in steps))]
    if isinstance(scenes[0], GraphScene):
        return next(_in_a_maze(scenes), None)
    turns = [
        _Turn(before, HEADINGS.get(step.move[-1]), before.motions(step.move), after)
        for before, step, after in zip(scenes, steps, scenes[1:], strict=False)
    ]
    return next((advice for reader in _READERS for advice in reader(turns)), None)


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"


def _in_a_maze(scenes: Sequence[GraphScene]) -> Iterator[str]:
    rooms, roles = [scene.here for scene in scenes[1:]], (Role.SWITCH_OFF, Role.SWITCH_ON)
    switches = {room for room, badge in scenes[0].badges.items() if badge.role in roles}
    entered = Counter(room for room in rooms if room in switches)
    name = scenes[0].graph.title
    for room, count in entered.most_common(1):
        if count > 1:
            first = rooms.index(room)
            way = ", by way of a loop" if rooms.index(room, first + 1) - first > 2 else ""
            yield f"Enter {name(room)} {_times(count)}{way}."
    if len(entered) > 1:
        yield "Enter {} before {}.".format(*map(name, entered))
    for room in sorted(switches.difference(rooms, [scenes[0].here]))[:1]:
        yield f"Keep out of {name(room)}."
    if len(rooms) > 2:
        yield f"Reach {name(rooms[-1])} from {name(rooms[-2])}."


def _arrivals(turns: Sequence[_Turn]) -> Iterator[tuple[_Turn, Motion]]:
    """Of the pieces that move and stay on the board."""
    return ((t, m) for t in turns for m in t.motions if m.is_moving and not m.vanishes)


def _savings(turns: Sequence[_Turn]) -> Iterator[str]:
    for turn, motion in _arrivals(turns[:0:-1]):
        if turn.before.is_wall(*motion.destination):
            yield f"Save a ladder for the wall at {cell_text(motion.destination)}."
        if not turn.heading and turn.before.landings and not turn.before.jumps:
            yield f"Save a jump to land on {cell_text(motion.destination)}."


def _plates(turns: Sequence[_Turn]) -> Iterator[str]:
    presses = sum(
        any(turn.before.ground_at(*m.destination) == PLATE for _, m in _arrivals([turn]))
        for turn in turns
    )
    if presses > 1:
        yield f"Swap the gates {_times(presses)}."


def _cracks(turns: Sequence[_Turn]) -> Iterator[str]:
    for turn, motion in _arrivals(turns[:0:-1]):
        if turn.before.ground_at(*motion.destination) == CRACK:
            yield f"Keep the crack at {cell_text(motion.destination)} whole until late."


def _errands(turns: Sequence[_Turn]) -> Iterator[str]:
    taken = [
        goal
        for turn, motion in _arrivals(turns)
        for goal in turn.before.goals
        if goal.cell == motion.destination
        and (goal not in turn.after.goals or (turn is turns[-1] and turn.before.jumps))
    ]
    if len(taken) > 1:
        first, last = (
            f"the {figure.name} at {cell_text(cell)}" for figure, cell in (taken[0], taken[-1])
        )
        is_next = taken[0] not in turns[0].after.goals
        yield f"Leave {last} until late." if is_next else f"Go for {first} first."


def _brakes(turns: Sequence[_Turn]) -> Iterator[str]:
    """Where a piece that rolled into another sets off across it next."""
    for turn, onward in zip(turns[-2::-1], turns[::-1], strict=False):
        standing = {m.destination: m.figure for m in turn.motions if not m.vanishes}
        leaving = {m.origin for m in onward.motions if m.is_moving}
        for _, (figure, _, (row, column), _) in _arrivals([turn]):
            down, right = turn.heading or (0, 0)
            brake = standing.get((row + down, column + right)) if turn.heading else None
            is_held = turn.before.fenced and turn.before.ground_at(row, column) != SAND
            if brake and is_held and (row, column) in leaving:
                which = "another" if brake == figure else "the"
                yield f"Use {which} {brake.name} as a brake, to stop at {cell_text((row, column))}."


def _stops(turns: Sequence[_Turn]) -> Iterator[str]:
    names = {SAND: "sand", ICE: "ice", PLATE: "plate"}
    for turn, (figure, _, cell, _) in _arrivals(turns[:0:-1]):
        if ground := names.get(turn.before.ground_at(*cell)):
            who = _a(turn.before, figure.name)
            yield f"Bring {who} to rest on the {ground} at {cell_text(cell)}."


def _a(scene: GridScene, name: str) -> str:
    is_alone = sum(figure.name == name for figure, _ in scene.pieces) == 1
    return f"{'the' if is_alone else 'a'} {name}"


def _partings(turns: Sequence[_Turn]) -> Iterator[str]:
    """The last place where one piece is held, while another goes on."""
    for turn in turns[:0:-1] if turns[0].before.drops else ():
        for figure, origin, _, _ in (motion for motion in turn.motions if not motion.is_moving):
            yield f"Hold {_a(turn.before, figure.name)} back at {cell_text(origin)}."


def _ending(turns: Sequence[_Turn]) -> Iterator[str]:
    last = turns[-1]
    for figure, origin, _, vanishes in (motion for motion in last.motions if motion.is_moving):
        who = _a(last.before, figure.name)
        if len(turns) > 2 and (vanishes or len(last.motions) == 1):
            yield f"Work out how to get {who} to {cell_text(origin)}."


# The most telling first.
_READERS: tuple[Callable[[Sequence[_Turn]], Iterator[str]], ...] = (
    _savings, _plates, _cracks, _errands, _brakes, _stops, _partings, _ending,
)  # fmt: skip
