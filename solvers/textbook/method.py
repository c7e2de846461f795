"""Which textbook search to run."""

from typing import Literal, NamedTuple

from puzzles.puzzle import Puzzle

SearchName = Literal["bfs", "dijkstra", "astar"]
Visited = Literal["state", "place"]


class Method(NamedTuple):
    """Remembering only the place is the classic mistake, and may give a wrong answer."""

    search: SearchName | None = None  # None for the one that suits the puzzle
    visited: Visited = "state"

    def settled_for(self, puzzle: Puzzle) -> "Method":
        return Method(self.search or ("bfs" if puzzle.unit_cost else "dijkstra"), self.visited)

    def may_be_wrong_on(self, puzzle: Puzzle) -> bool:
        """Breadth first finds the fewest moves, and A* is only as right as a rules file's bound."""
        if self.search == "astar" and puzzle.edition:
            return True
        return self.visited == "place" or (self.search == "bfs" and not puzzle.unit_cost)
