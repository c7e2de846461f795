"""Counts the optimal routes."""

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle, State
from solvers.budget import Meter
from solvers.oracle import Oracle
from solvers.search import Frontier

MOST_ROUTES = 1_000_000


def count_routes(puzzle: Puzzle, oracle: Oracle, origin: State, meter: Meter) -> int:
    """Go outward by cost, passing each state's number of cheapest ways on to its successors.

    A quick oracle keeps this to the states on an optimal route. Every way then ends in a win, so
    the count can stop as soon as the ways under way pass MOST_ROUTES.
    """
    par = oracle.cost_to_win(origin, meter)
    if par is None:
        return 0
    pruned = oracle.is_quick
    # No optimal route comes to a position later than it could, so a clock makes no new ones.
    timeless = puzzle.without_clock or (lambda state: state)
    # The least cost, and the ways at that cost.
    reached: dict[State, tuple[Cost, int]] = {timeless(origin): (0, 1)}
    frontier = Frontier[State]()
    frontier.add(0, origin)
    under_way = 1
    wins = 0
    for visits, (cost, state) in enumerate(frontier):
        least, ways = reached[timeless(state)]
        if cost > least:
            continue
        if visits % 256 == 0:
            meter.check(len(reached))
        if cost == par:
            if puzzle.outcome(state) is Outcome.WON:
                wins += ways
            continue
        under_way -= ways
        for _, step_cost, after in puzzle.steps(state):
            total = cost + step_cost
            if total > par or (pruned and oracle.cost_to_win(after, meter, par - total) is None):
                continue
            under_way += ways
            position = timeless(after)
            known = reached.get(position)
            if known is None or total < known[0]:
                reached[position] = (total, ways)
                frontier.add(total, after)
            elif total == known[0]:
                reached[position] = (total, min(known[1] + ways, MOST_ROUTES + 1))
        if pruned and under_way > MOST_ROUTES:
            return MOST_ROUTES + 1
    return min(wins, MOST_ROUTES + 1)
