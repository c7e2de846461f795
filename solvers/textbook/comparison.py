"""How the textbook searches do on one puzzle, and where a faulty one goes wrong."""

from typing import NamedTuple, get_args

from puzzles.costs import Cost
from puzzles.puzzle import Puzzle, State
from solvers.budget import Budget
from solvers.solver import Solver
from solvers.textbook.method import Method, SearchName
from solvers.textbook.searches import Effect, Textbook

METHODS = tuple(
    Method(search, visited) for visited in ("state", "place") for search in get_args(SearchName)
)


class Loss(NamedTuple):
    """A state of an optimal route, which a search threw away for another."""

    visit: int  # from 0
    state: State
    cost: Cost
    rival: State
    rival_cost: Cost


class Tally(NamedTuple):
    """How one search ended."""

    visits: int
    answer: Cost | None
    is_cut_short: bool
    is_wrong: bool = False
    loss: Loss | None = None  # if it is wrong


class Truth:
    """The right answer from a state, against which searches are marked."""

    def __init__(self, puzzle: Puzzle, origin: State, budget: Budget) -> None:
        self._puzzle = puzzle
        self._origin = origin
        solution = Solver(puzzle).solve_from(origin, budget=budget)
        self.cost = solution.cost  # None where no win is known
        spent: Cost = 0
        self._route = {step.state: (spent := spent + step.cost) for step in solution.route()}

    def tally(self, method: Method, budget: Budget) -> Tally:
        search = Textbook(self._puzzle, self._origin, method)
        losses = {}
        kept = set()
        for number, visit in enumerate(search):
            budget.stop_if_cancelled()
            kept |= {visit.state} if self._route.get(visit.state) == visit.cost else set()
            for effect, state, cost, rival in visit.relaxations:
                if rival:
                    pair = (state, cost), (rival.state, rival.cost)
                    loser, winner = pair if effect is Effect.SKIPPED else pair[::-1]
                    if self._route.get(loser[0]) == loser[1]:
                        losses[loser[0]] = Loss(number, *loser, *winner)
        answer = visit.cost if visit.is_win else None
        if search.is_cut_short or self.cost in (None, answer):
            return Tally(number + 1, answer, search.is_cut_short)
        lost = (losses[state] for state in self._route if state not in kept and state in losses)
        return Tally(number + 1, answer, False, True, next(lost, None))
