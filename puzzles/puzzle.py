"""The one interface that every kind's rules give to the game, the solvers and the screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from puzzles.costs import Cost
from puzzles.scene import Cell, Figure, Place, Scene

# A position, without the cost spent on reaching it. Only its own puzzle looks inside.
State = tuple[Any, ...]


class Outcome(StrEnum):
    """Whether a game is over, and how."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Step(NamedTuple):
    """A legal move, what it costs, and the state that it leads to."""

    move: str
    cost: Cost
    state: State


def cost_of(route: Iterable[Step]) -> Cost:
    """What these steps cost together."""
    costs: list[Cost] = [step.cost for step in route]
    return sum(costs)


class Puzzle(ABC):
    """Immutable, hashable rules for one board or maze."""

    kind: str
    edition = ""  # tells apart the versions of rules that can change
    unit_cost = True  # a cost is then simply a number of moves
    move_gap = " "  # what stands between the moves of a written route

    @property
    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def steps(self, state: State) -> Sequence[Step]:
        """Every legal move, losing ones included; none once the game is over."""

    def hopeful_steps(self, state: State) -> Sequence[Step]:
        """Those that a solver must try. It may leave out any that plainly ends all hope."""
        return self.steps(state)

    @property
    def without_clock(self) -> Callable[[State], State] | None:
        """Where every move costs 1 and being earlier is never worse: a state, less its time."""
        return None

    @abstractmethod
    def outcome(self, state: State) -> Outcome: ...

    @property
    @abstractmethod
    def state_bound(self) -> int:
        """No more states than this can be reached."""

    @abstractmethod
    def scene(self, state: State) -> Scene: ...

    @property
    @abstractmethod
    def goal(self) -> str:
        """What the player must do, in one short sentence."""

    @abstractmethod
    def parse_moves(self, word: str) -> list[str]:
        """The moves in one word of notation, spelt as `steps` spells them; else `InputError`."""

    def spelt(self, origin: State, route: Iterable[Step]) -> list[str]:
        """Each move as people write it, which may also tell what it did."""
        return [step.move for step in route]

    def tallies(self, route: Iterable[Step]) -> dict[str, int]:
        """What is counted beside the moves of a route from the start, such as its pushes."""
        return {}

    @abstractmethod
    def describe(self, move: str) -> str:
        """The move in a word or two."""

    @abstractmethod
    def why_illegal(self, state: State, move: str) -> str: ...

    @abstractmethod
    def whereabouts(self, state: State) -> Sequence[Place]:
        """Where the scene's pieces stand, or its room; far quicker than the scene."""

    @property
    def tiles(self) -> str:
        """The symbols of the tiles on its board."""
        return ""

    @property
    def legend(self) -> tuple[Figure, ...]:
        """The figures on its board that need naming."""
        return ()

    def state_at(self, cell: Cell) -> State | None:
        """For a puzzle whose state is only one piece's cell, which allows a heat map."""
        return None

    def apparent_distance(self, state: State) -> int:
        """How far from a win it looks at a glance. The obvious move is the one that cuts this."""
        return 0

    def lower_bound(self, state: State) -> Cost:
        """Never more than the least cost to win from here, so that A* can trust it."""
        return 0

    def name_of(self, state: State) -> str | None:
        """A few words for it, if the puzzle has better ones than its pieces' places."""
        return None

    def why_lost(self, state: State) -> str:
        return "the game is lost"
