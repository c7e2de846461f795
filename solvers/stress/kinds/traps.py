"""Stress inputs for traps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from puzzles.kind import Judge
from puzzles.kinds.traps import TRAPS
from puzzles.kinds.traps.rules import Traps
from puzzles.puzzle import Puzzle, State, Step
from puzzles.scene import Road
from solvers.analysis.difficulty import Difficulty
from solvers.generate.maker import generate
from solvers.generate.mutators import Dice
from solvers.generate.request import LevelRequest
from solvers.stress.suite import Mistake, Suite, Trial, flawed_search

_ROOMS = 1000
_ROADS = 3000
_TRAPS = 10
_DEAREST = 3000
# Each ends in its last room. A road is three digits, and the traps follow the slash.
_KNOWN = (
    "122 323 / 2",
    "121 321 241 / 2 3",
    "121 /",
    "121 125 /",  # parallel roads, in each order and direction
    "125 121 /",
    "121 321 325 / 2",
    "121 325 321 / 2",
    "121 217 234 /",
    "121 321 431 / 2 3",  # adjacent traps
    "121 321 431 149 / 2 3",
    "121 321 251 159 / 2 3",
    "121 321 431 421 251 / 2 3",
    "121 321 231 241 / 2",  # entering a trap again
    "121 211 231 139 / 2",
)


def _edges() -> Iterator[Trial]:
    for known in _KNOWN:
        roads_text, traps_text = known.split("/")
        roads = tuple(Road(*map(int, word)) for word in roads_text.split())
        rooms = max(max(road[:2]) for road in roads)
        yield (Traps(rooms, 1, rooms, roads, tuple(map(int, traps_text.split()))),)
    yield (Traps(4, 1, 2, (Road(4, 3, 1), Road(4, 2, 1), Road(1, 3, 1)), (4, 3)),)
    for start, trap, end in permutations((1, _ROOMS - 1, _ROOMS)):  # the last room, in each part
        yield (
            Traps(_ROOMS, start, end, (Road(start, trap, 2), Road(end, trap, _DEAREST)), (trap,)),
        )


def _some(dice: Dice, items: Sequence[int], count: int) -> list[int]:
    pool = list(items)
    return [pool.pop(dice.pick(range(len(pool)))) for _ in range(count)]


def _random(dice: Dice, size: float) -> Trial:
    rooms = range(1, dice.pick(range(4, 8 + round(size**3 * 60))))
    trap_count = dice.pick(range(1, min(len(rooms) - 2, 4 + round(6 * size)) + 1))
    start, end, *traps = _some(dice, rooms, 2 + trap_count)
    costs = range(1, dice.pick((2, 10, _DEAREST + 1)))
    path = [start, *_some(dice, sorted({*rooms} - {start, end}), len(rooms) - 2), end]
    # Roads join rooms that are near along one path, or the end would be a step or two away.
    pairs = [path[at : at + 2] for at in range(len(path) - 1)]
    for _ in range(dice.pick(range(len(rooms) + 2))):
        at = dice.pick(range(len(path) - 1))
        pairs.append([path[at], dice.pick(path[at + 1 : at + 4])])
    ways = [pair[:: dice.pick((1, -1))] if {*pair} & {*traps} else pair for pair in pairs]
    roads = [Road(tail, head, dice.pick(costs)) for tail, head in ways]
    shuffled = tuple(roads[at] for at in _some(dice, range(len(roads)), len(roads)))
    return (Traps(len(rooms), start, end, shuffled, tuple(traps)),)


def _generated(dice: Dice) -> Puzzle:
    request = LevelRequest(TRAPS, str(dice.random()), Difficulty.MEDIUM, rooms=dice.pick((6, 8, 9)))
    puzzle = generate(request._replace(effort=0.03)).puzzle
    assert isinstance(puzzle, Traps)
    return replace(puzzle, places=())


def _largest(dice: Dice) -> Iterator[Trial]:
    """Not every state is needed, as accepted solutions in Python would then run out of time."""
    rooms = range(1, _ROOMS + 1)
    chain = [Road(room, room + 1, _DEAREST) for room in rooms[:-1]]
    for trap_count in (_TRAPS, _TRAPS, 3):
        pairs = [_some(dice, rooms, 2) for _ in range(_ROADS - len(chain))]
        more = [Road(tail, head, dice.pick(range(1, _DEAREST + 1))) for tail, head in pairs]
        traps = tuple(_some(dice, rooms[1:-1], trap_count))
        yield (Traps(_ROOMS, 1, _ROOMS, (*chain, *more), traps),)
    yield (Traps(_ROOMS, 1, _ROOMS, tuple(chain), ()),)


def _reversed_by_either_end(puzzle: Traps) -> list[int | None]:
    bits = {trap: 1 << index for index, trap in enumerate(puzzle.traps)}

    def steps(state: State) -> Iterator[Step]:
        for tail, head, cost in puzzle.roads:
            if state[1] & (bits.get(tail, 0) | bits.get(head, 0)):
                tail, head = head, tail
            if tail == state[0]:
                yield Step(str(head), cost, (head, state[1] ^ bits.get(head, 0)))

    return [flawed_search(puzzle, steps)]


def _with_one_parallel_road(puzzle: Traps) -> Iterator[int | None]:
    """The last given, the first, or the dearest."""
    for roads in (puzzle.roads, puzzle.roads[::-1], sorted(puzzle.roads)):
        yield flawed_search(replace(puzzle, roads=tuple({r[:2]: r for r in roads}.values())))


_MISTAKES = (
    Mistake("of parallel roads, a dearer one is kept", _with_one_parallel_road),
    Mistake(
        "a road between two sprung traps is reversed once, when it turns twice",
        _reversed_by_either_end,
    ),
    Mistake(
        "the visited set ignores part of the state (it needs the room and every sprung trap), "
        "or entering a trap again does not reset it",
        lambda puzzle: [flawed_search(puzzle, marks=lambda state: state[:1])],
        is_exact=False,
    ),
)


def suite(judge: Judge) -> Suite:
    return Suite(_edges, _random, _largest, _MISTAKES, _generated, always_won=True)
