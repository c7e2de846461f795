"""The hint for one position."""

from dataclasses import dataclass

from puzzles.game import Game
from solvers.solver import Solution
from tui.control.notice import Notice
from tui.play import notices


@dataclass
class Hint:
    """Its three stages are the outlook, a best move, and playing that move."""

    came_by_hint: bool = False  # the next press then goes straight to a move
    presses: int = 0  # since the last answer
    solution: Solution | None = None
    move: str | None = None  # once it has been shown

    def advance(self, solution: Solution) -> bool:
        """To its next stage; true if that is playing. No move is played before it was seen."""
        is_first = self.solution is None and self.presses == 1 and not self.came_by_hint
        was_shown, self.presses, self.solution = self.move is not None, 0, solution
        if solution.cost is not None and not is_first:
            self.move = next(solution.route()).move
        return was_shown

    def notice(self, game: Game, par: Solution | None) -> Notice | None:
        if self.solution is None:
            return notices.hint_played(game, game.moves[-1]) if self.came_by_hint else None
        if self.solution.cost is None:
            return notices.no_route(self.solution, par)
        if self.move:
            return notices.best_move(game, self.move)
        return notices.outlook(game, self.solution.cost, par)
