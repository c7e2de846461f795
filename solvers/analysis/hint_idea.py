"""The idea behind a route, in a sentence that names no move. It is read from the scenes alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from puzzles.grids.notation import HEADINGS
from puzzles.grids.tiles import CRACK, ICE, PLATE, SAND
from puzzles.puzzle import Puzzle, State, Step
from puzzles.scene import Cell, GraphScene, GridScene, Motion, Place, Role, along, cell_text

_NEAR = 8  # moves, within which a fork is a better turning point than a mere corner
_MOST_STEPS = 60  # of a longer route, only these are read


class HintIdea(NamedTuple):
    """A sentence, and the cell or room that it names, if any."""

    text: str
    place: Place | None = None


class _Turn(NamedTuple):
    before: GridScene
    heading: Cell | None  # of a push
    motions: tuple[Motion, ...]
    after: GridScene


def hint_idea(puzzle: Puzzle, origin: State, route: Iterable[Step]) -> HintIdea | None:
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
    ideas = [idea for reader in _READERS for idea in reader(turns)]
    if scenes[0].find_walk or any(option.is_drag for option in scenes[0].moves):
        return next(iter(ideas), None)  # on so crowded a board, most cells are taken
    taken = {cell for _, cell in scenes[0].pieces}  # a mark there would seem to mean that piece
    return min(ideas, key=lambda idea: idea.place in taken, default=None)


def _at(sentence: str, cell: Cell) -> HintIdea:
    return HintIdea(cell_text(cell).join(sentence.rsplit("{}", 1)), cell)


def _times(count: int) -> str:
    """In words, as a room's number may stand just before it."""
    words = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine"}
    return "twice" if count == 2 else f"{words.get(count, count)} times"


def _in_a_maze(scenes: Sequence[GraphScene]) -> Iterator[HintIdea]:
    rooms = [scene.here for scene in scenes[1:]]
    roles = (Role.SWITCH_OFF, Role.SWITCH_ON)
    switches = {room for room, badge in scenes[0].badges.items() if badge.role in roles}
    entered = Counter(room for room in rooms if room in switches)
    name = scenes[0].graph.title
    for room, count in entered.most_common(1):
        if count > 1:
            first = rooms.index(room)
            way = ", by way of a loop" if rooms.index(room, first + 1) - first > 2 else ""
            yield HintIdea(f"Enter {name(room)} {_times(count)}{way}.", room)
    if len(entered) > 1:
        yield HintIdea("Enter {} before {}.".format(*map(name, entered)), next(iter(entered)))
    for room in sorted(switches.difference(rooms, [scenes[0].here]))[:1]:
        yield HintIdea(f"Keep out of {name(room)}.")
    if len(rooms) > 2:
        yield HintIdea(f"Go by way of {name(rooms[1])}.", rooms[1])


def _arrivals(turns: Sequence[_Turn]) -> Iterator[tuple[_Turn, Motion]]:
    """The motions of the pieces that move and stay on the board."""
    return ((t, m) for t in turns for m in t.motions if m.is_moving and not m.vanishes)


def _savings(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    for turn, motion in _arrivals(turns[1:]):
        if turn.before.is_wall(*motion.destination):
            yield _at("Save a ladder for the wall at {}.", motion.destination)
        if not turn.heading and turn.before.landings and not turn.before.jumps:
            yield _at("Save a jump to land on {}.", motion.destination)


def _plates(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    presses = sum(
        any(turn.before.ground_at(*m.destination) == PLATE for _, m in _arrivals([turn]))
        for turn in turns
    )
    if presses > 1:
        yield HintIdea(f"Swap the gates {_times(presses)}.")


def _cracks(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    for turn, motion in _arrivals(turns[:0:-1]):
        if turn.before.ground_at(*motion.destination) == CRACK:
            yield _at("Keep the crack at {} whole until late.", motion.destination)


def _errands(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    taken = [
        goal
        for turn, motion in _arrivals(turns)
        for goal in turn.before.goals
        if goal.cell == motion.destination
        and (goal not in turn.after.goals or (turn is turns[-1] and turn.before.jumps))
    ]
    if not taken:
        return
    first = taken[0]
    last = taken[-1]
    is_next = first not in turns[0].after.goals
    if is_next and len(taken) > 1:
        yield _at(f"Leave the {last.figure.name} at {{}} until late.", last.cell)
    elif not is_next and (len(taken) > 1 or not turns[0].before.jumps):
        yield _at(f"Go for the {first.figure.name} at {{}} first.", first.cell)


def _brakes(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    """Where a piece that rolled into another sets off across it next."""
    for turn, onward in pairwise(turns[1:] if len(turns) > 2 else turns):
        standing = {m.destination: m.figure for m in turn.motions if not m.vanishes}
        leaving = {m.origin for m in onward.motions if m.is_moving}
        for _, (figure, _, (row, column), *_) in _arrivals([turn]):
            down, right = turn.heading or (0, 0)
            brake = standing.get((row + down, column + right)) if turn.heading else None
            is_held = (
                not turn.before.find_walk
                and turn.before.fenced
                and turn.before.ground_at(row, column) != SAND
            )
            if brake and is_held and (row, column) in leaving:
                which = "another" if brake == figure else "the"
                yield _at(f"Use {which} {brake.name} as a brake, to stop at {{}}.", (row, column))


def _stops(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    names = {SAND: "sand", ICE: "ice", PLATE: "plate"}
    for turn, (figure, _, cell, *_) in _arrivals(turns[1:]):
        if ground := names.get(turn.before.ground_at(*cell)):
            who = _a(turn.before, figure.name)
            yield _at(f"Bring {who} to rest on the {ground} at {{}}.", cell)


def _a(scene: GridScene, name: str) -> str:
    is_alone = sum(figure.name == name for figure, _ in scene.pieces) == 1
    return f"{'the' if is_alone else 'a'} {name}"


def _pushes(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    """Where the next thing to be pushed comes to rest."""
    if not turns[0].before.find_walk:
        return
    pushes = [motion for turn, motion in _arrivals(turns) if motion.origin != turn.before.focus]
    if pushes:
        end = pushes[0].destination
        for motion in pushes[1:]:
            if motion.origin != end:
                break
            end = motion.destination
        name = pushes[0].figure.name
        yield _at(f"Work the {name} at {cell_text(pushes[0].origin)} round to {{}}.", end)


def _clearings(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    """The drag, a few moves on, that those before it make room for."""
    if any(option.is_drag for option in turns[0].before.moves):
        drags = [motion for _, motion in _arrivals(turns[1:-1][:_NEAR] or turns[1:])]
        hero = turns[0].before.pieces[0].figure
        for figure, _, cell, *_ in [m for m in drags if m.figure == hero][:1] or drags[:3][-1:]:
            name = figure.title if figure.title != figure.name else f"the {figure.name}"
            yield _at(f"Make room for {name} to reach {{}}.", cell)


def _partings(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    """The nearest place, past the next move, where one piece is held while another goes on."""
    if turns[0].before.drops:
        for turn in turns[1:]:
            for figure, origin, *_ in (motion for motion in turn.motions if not motion.is_moving):
                yield _at(f"Hold {_a(turn.before, figure.name)} back at {{}}.", origin)


def _turning_point(turns: Sequence[_Turn]) -> Iterator[HintIdea]:
    """The nearest cell, past the next move, at which a piece sets off another way."""
    corners = []
    for moves, (turn, onward) in enumerate(pairwise(turns[1:]), 2):
        leaving = {m.origin: m for m in onward.motions if m.is_moving}
        for _, motion in _arrivals([turn]):
            after = leaving.get(motion.destination)
            goes_straight = not after or along(_way(motion), _way(after)) > 0
            is_a_fork = sum(bool(option.motions) for option in onward.before.moves) > 2
            rank = 2 if goes_straight else int(not is_a_fork or moves > _NEAR)
            corners.append((rank, moves, _a(turn.before, motion.figure.name), motion.destination))
    if corners:
        *_, who, cell = min(corners)
        yield _at(f"Take {who} by way of {{}}.", cell)


def _way(motion: Motion) -> Cell:
    return motion.destination[0] - motion.origin[0], motion.destination[1] - motion.origin[1]


# The most telling first.
_READERS: tuple[Callable[[Sequence[_Turn]], Iterator[HintIdea]], ...] = (
    _savings, _plates, _cracks, _errands, _brakes, _stops, _pushes, _clearings, _partings,
    _turning_point,
)  # fmt: skip
