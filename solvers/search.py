"""The generic search: exact costs to win, from nothing but a puzzle's rules.

Both searches are Dijkstra's algorithm with a bucket for each cost, which is breadth-first search
when every move costs 1. They take O(states + moves) time, plus a logarithm for each distinct cost.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain
from typing import Generic, TypeVar

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle, State, Step
from solvers.budget import Meter

Costs = dict[State, Cost | None]  # None: proven impossible

_WORK_BETWEEN_CHECKS = 256  # about a millisecond
_SHARDS = 61
_Arrival = tuple[Cost, State | None]
_Item = TypeVar("_Item")


class Frontier(Generic[_Item]):
    """Yields items cheapest first, and in order of arrival among equals."""

    def __init__(self) -> None:
        self._buckets: dict[Cost, list[_Item]] = {}
        self._costs: list[Cost] = []

    def add(self, cost: Cost, item: _Item) -> None:
        if cost in self._buckets:
            self._buckets[cost].append(item)
        else:
            self._buckets[cost] = [item]
            heappush(self._costs, cost)

    def __iter__(self) -> Iterator[tuple[Cost, _Item]]:
        while self._costs:
            cost = heappop(self._costs)
            for item in self._buckets.pop(cost):
                yield cost, item


def _first_arrivals(puzzle: Puzzle, origin: State) -> Callable[[State], Sequence[Step]]:
    """The hopeful steps of one search, less any to where it has been at an earlier time."""
    without_clock = puzzle.without_clock
    if not without_clock:
        return puzzle.hopeful_steps
    met = {without_clock(origin)}

    def steps(state: State) -> list[Step]:
        new = []
        for step in puzzle.hopeful_steps(state):
            timeless = without_clock(step.state)
            if timeless not in met:
                met.add(timeless)
                new.append(step)
        return new

    return steps


class Search:
    """The search outward from a state. Iterating it visits states, cheapest first."""

    def __init__(self, steps: Callable[[State], Sequence[Step]], origin: State) -> None:
        self._steps = steps
        # Each state's cost and parent. One dictionary of millions would stop every thread for
        # half a second each time that it grew.
        self._shards: list[dict[State, _Arrival]] = [{} for _ in range(_SHARDS)]
        self._shards[hash(origin) % _SHARDS][origin] = (0, None)
        self.frontier = Frontier[State]()
        self.frontier.add(0, origin)
        self.size = 1  # states reached

    def __iter__(self) -> Iterator[tuple[Cost, State, Sequence[Step]]]:
        """Each state with its cost and steps, once those steps have joined the frontier."""
        shards = self._shards
        add = self.frontier.add
        for cost, state in self.frontier:
            if cost > shards[hash(state) % _SHARDS][state][0]:
                continue
            steps = self._steps(state)
            for _, step_cost, after in steps:
                shard = shards[hash(after) % _SHARDS]
                total = cost + step_cost
                known = shard.get(after)
                if known is None or total < known[0]:
                    self.size += known is None
                    shard[after] = (total, state)
                    add(total, after)
            yield cost, state, steps

    def arrival(self, state: State) -> _Arrival:
        """The least cost so far of reaching it, and the state before it on that way."""
        return self._shards[hash(state) % _SHARDS][state]

    def lineage(self, state: State | None) -> Iterator[tuple[State, Cost]]:
        """The states back to the origin, each with the cost of reaching it."""
        while state is not None:
            cost, parent = self.arrival(state)
            yield state, cost
            state = parent

    def reached(self) -> Iterator[State]:
        return chain.from_iterable(self._shards)

    def release(self) -> None:
        """Free the states a shard at a time, which lets other threads run in between."""
        for shard in self._shards:
            shard.clear()


def search(puzzle: Puzzle, origin: State, meter: Meter, within: int | None = None) -> Costs:
    """Search outward to the nearest win, and return the costs to win that this proves.

    That is each state on one best route; or each state reached, if none wins; or nothing, if no
    win costs `within` or less.
    """
    outward = Search(_first_arrivals(puzzle, origin), origin)
    work = next_check = 0
    try:
        for cost, state, steps in outward:
            if within is not None and cost > within:
                return {}
            if not steps and puzzle.outcome(state) is Outcome.WON:
                return {past: cost - spent for past, spent in outward.lineage(state)}
            if work >= next_check:
                meter.check(outward.size)
                next_check = work + _WORK_BETWEEN_CHECKS
            work += 1 + len(steps)
        return dict.fromkeys(outward.reached())
    finally:
        outward.release()


def tabulate(puzzle: Puzzle, meter: Meter) -> Costs:
    """The cost to win from every reachable state: list the moves, then search back from wins."""
    states = [puzzle.start]
    numbers = {puzzle.start: 0}
    # The moves into each state, as linked lists in flat arrays: a fraction of the memory of lists.
    last_into = array("i", [-1])
    earlier = array("i")
    sources = array("i")
    move_costs: list[Cost] = []
    frontier = Frontier[int]()
    next_check = 0
    for number, state in enumerate(states):
        if number + len(sources) >= next_check:
            meter.check(len(states))
            next_check = number + len(sources) + _WORK_BETWEEN_CHECKS
        steps = puzzle.hopeful_steps(state)
        if not steps and puzzle.outcome(state) is Outcome.WON:
            frontier.add(0, number)
        for _, step_cost, after in steps:
            target = numbers.setdefault(after, len(states))
            if target == len(states):
                states.append(after)
                last_into.append(-1)
            earlier.append(last_into[target])
            last_into[target] = len(sources)
            sources.append(number)
            move_costs.append(step_cost)

    to_win: list[Cost | None] = [None] * len(states)
    for visits, (cost, number) in enumerate(frontier):
        if visits % _WORK_BETWEEN_CHECKS == 0:
            meter.check(len(states))
        if to_win[number] is None:
            to_win[number] = cost
            move = last_into[number]
            while move >= 0:
                if to_win[sources[move]] is None:
                    frontier.add(cost + move_costs[move], sources[move])
                move = earlier[move]
    return {state: to_win[number] for number, state in enumerate(states)}
