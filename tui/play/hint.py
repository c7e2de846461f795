"""The hint for one position."""

from dataclasses import dataclass
from typing import Any

from puzzles.costs import Cost
from puzzles.game import Game
from puzzles.text import printable
from solvers.analysis.hint_idea import HintIdea, hint_idea
from solvers.solver import Solution
from tui.control.notice import Notice, Offer
from tui.play import notices
from tui.wording.phrases import amount


@dataclass
class Hint:
    """Its three stages are the outlook with the idea, a best move, and playing that move."""

    came_by_hint: bool = False  # the next press then goes straight to a move
    presses: int = 0  # since the last answer
    solution: Solution | None = None
    idea: HintIdea | None = None
    move: str | None = None  # once it has been shown

    def advance(self, game: Game, solution: Solution) -> bool:
        """To its next stage; true if that is playing. No move is played before it was seen."""
        is_first = self.solution is None and self.presses == 1 and not self.came_by_hint
        was_shown = self.move is not None
        self.presses = 0
        self.solution = solution
        if is_first:
            self.idea = hint_idea(game.puzzle, game.state, solution.route())
        elif solution.cost is not None:
            self.move = next(solution.route()).move
        return was_shown

    def overlays(self) -> dict[str, Any]:
        """Its own fields of the `Picture`: the place that its idea names."""
        place = self.idea.place if self.idea else None
        if isinstance(place, tuple):
            return {"beacon": place}
        return {} if place is None else {"room": place}

    def notice(self, game: Game, par: Solution | None) -> Notice | None:
        describe = game.puzzle.describe
        if self.solution is None:
            if not self.came_by_hint:
                return None
            text = f"went {describe(game.moves[-1])}."
            next_press = "Show the next"
        elif self.solution.cost is None:
            return notices.no_route(self.solution, par)
        elif self.move:
            text = f"go {describe(self.move)}."
            next_press = "Play it"
        else:
            text = _outlook(game, self.solution.cost, par)
            next_press = "Show a best move"
            text += f" {printable(self.idea.text)}" if self.idea else ""
        return Notice("Hint:", text, "hint", (Offer("i", next_press, "hint"),))


def _outlook(game: Game, remaining: Cost, par: Solution | None) -> str:
    total = game.spent + remaining
    left = f"{amount(game.puzzle, remaining)} to go"
    over = " That is over the limit." if game.limit is not None and total > game.limit else ""
    if par is None or par.cost is None:
        return f"{left}.{over}"
    if total == par.cost:
        return f"par is still on, with {left}.{over}"
    return f"the best from here is {total - par.cost:,} over par, with {left}.{over}"
