"""The costs that a search knows, by place and by the rest of the state."""

import re
from typing import NamedTuple

from puzzles.costs import Cost
from solvers.textbook.recording import Recording
from solvers.textbook.searches import Effect, QueueEntry
from tui.wording.states import state_words

_MOST_STATES = 1_000

CostKey = tuple[str, str]  # a place and a rest


class CostTable(NamedTuple):
    places: list[str]
    rests: list[str]
    costs: dict[CostKey, Cost]
    here: CostKey
    changed: set[CostKey]  # by this visit
    is_whole: bool
    scrolled: tuple[int, int] = (0, 0)  # rows and columns


def _in_order(text: str) -> list[object]:
    """Numbers count as numbers."""
    return [int(part) if at % 2 else part for at, part in enumerate(re.split("([0-9]+)", text))]


def cost_table(recording: Recording, now: int, here: QueueEntry) -> CostTable:
    """`here` is the state that is visited, or that the route has been traced back to."""
    puzzle = recording.puzzle
    visit = recording.visits[now]
    known = recording.costs(now, _MOST_STATES)
    is_whole = recording.visits[0].state in known
    costs: dict[CostKey, Cost] = {}
    for state, cost in ({here.state: here.cost} | known).items():
        key = state_words(puzzle, state)[:2]
        costs[key] = min(cost, costs.get(key, cost))
    lowered = (each.state for each in visit.relaxations if each.effect is not Effect.SKIPPED)
    return CostTable(
        sorted({place for place, _ in costs}, key=_in_order),
        list(dict.fromkeys(rest for _, rest in sorted(costs, key=costs.__getitem__))),
        costs,
        state_words(puzzle, here.state)[:2],
        {state_words(puzzle, state)[:2] for state in lowered},
        is_whole,
    )
