"""The generic search: exact costs to win, from nothing but a puzzle's rules.

Both searches are Dijkstra's algorithm with a bucket for each cost, which is breadth-first search
when every move costs 1. They take O(states + moves) time, plus a logarithm for each distinct cost.
"""

from array import array
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Generic, TypeVar

from puzzles.puzzle import Outcome, Puzzle, State
from solvers.budget import Meter

Costs = dict[State, int | None]  # None: proven impossible

_WORK_BETWEEN_CHECKS = 1024  # about a millisecond
_Item = TypeVar("_Item")


class _Frontier(Generic[_Item]):
    """Yields items cheapest first, and in order of arrival among equals."""

    def __init__(self) -> None:
        self._buckets: dict[int, list[_Item]] = {}
        self._costs: list[int] = []

    def add(self, cost: int, item: _Item) -> None:
        if cost in self._buckets:
            self._buckets[cost].append(item)
        else:
            self._buckets[cost] = [item]
            heappush(self._costs, cost)

    def __iter__(self) -> Iterator[tuple[int, _Item]]:
        while self._costs:
            cost = heappop(self._costs)
            for item in self._buckets.pop(cost):
                yield cost, item


def search(puzzle: Puzzle, origin: State, meter: Meter, within: int | None = None) -> Costs:
    """Search outward to the nearest win, and return the costs to win that this proves.

    That is each state on one best route; or each state reached, if none wins; or nothing, if no
    win costs `within` or less.
    """
    reached = {origin: 0}
    parents: dict[State, State] = {}
    frontier = _Frontier[State]()
    frontier.add(0, origin)
    work = next_check = 0
    try:
        for cost, state in frontier:
            if within is not None and cost > within:
                return {}
            if cost > reached[state]:
                continue
            steps = puzzle.steps(state)
            if not steps and puzzle.outcome(state) is Outcome.WON:
                return {past: cost - reached[past] for past in _lineage(state, parents)}
            if work >= next_check:
                meter.check(len(reached))
                next_check = work + _WORK_BETWEEN_CHECKS
            work += 1 + len(steps)
            for _, step_cost, after in steps:
                total = cost + step_cost
                if total < reached.get(after, total + 1):
                    reached[after] = total
                    parents[after] = state
                    frontier.add(total, after)
        return dict.fromkeys(reached)
    finally:
        if meter.budget.cancelled:
            # Freeing millions of states in one go would stall the thread that may cancel us.
            for table in (parents, reached):
                while table:
                    table.popitem()


def _lineage(state: State, parents: dict[State, State]) -> Iterator[State]:
    yield state
    while state in parents:
        state = parents[state]
        yield state


def tabulate(puzzle: Puzzle, meter: Meter) -> Costs:
    """The cost to win from every reachable state: list the moves, then search back from wins."""
    states = [puzzle.start]
    numbers = {puzzle.start: 0}
    # The moves into each state, as linked lists in flat arrays: a fraction of the memory of lists.
    last_into, earlier, sources, move_costs = array("i", [-1]), array("i"), array("i"), array("q")
    frontier = _Frontier[int]()
    next_check = 0
    for number, state in enumerate(states):
        if number + len(sources) >= next_check:
            meter.check(len(states))
            next_check = number + len(sources) + _WORK_BETWEEN_CHECKS
        steps = puzzle.steps(state)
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

    to_win: list[int | None] = [None] * len(states)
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
