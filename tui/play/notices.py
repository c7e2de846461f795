"""What the side panel says about a game."""

from puzzles.game import Game
from puzzles.puzzle import Outcome
from solvers.solver import Solution, Status
from tui.background import SearchProgress
from tui.control.notice import Notice, Offer
from tui.wording.phrases import GAVE_UP, IMPOSSIBLE, against_par, amount, progress_bar

UNDO = Offer("u", "Undo", "undo")
RESTART = Offer("r", "Restart", "restart")
SOLUTION = Offer("s", "Solution", "solution")
BACK_TO_PAR = Offer("b", "Back to par", "back_to_par")
REVIEW = Offer("v", "Review", "review")
_AFTER_A_LOSS = (UNDO, RESTART, BACK_TO_PAR, REVIEW)


def ending(game: Game, par: Solution | None, onward: tuple[Offer, ...]) -> Notice | None:
    """The notice for a game that the rules have ended."""
    outcome = game.puzzle.outcome(game.state)
    spent = amount(game.puzzle, game.spent)
    if outcome is Outcome.LOST:
        return Notice("Lost:", f"{game.puzzle.why_lost(game.state)}.", "bad", _AFTER_A_LOSS)
    if outcome is Outcome.PLAYING:
        is_stuck = game.position.depth and not game.puzzle.steps(game.state)
        return Notice("Stuck:", "no move is left.", "bad", (UNDO, RESTART)) if is_stuck else None
    if game.out_of_limit:
        text = f"the goal took {spent}, over the limit of {game.limit:,}."
        return Notice("Lost:", text, "bad", (RESTART, BACK_TO_PAR, REVIEW))
    offers = onward if par and par.cost == game.spent else (*onward, RESTART, REVIEW, BACK_TO_PAR)
    return Notice(
        "Solved",
        f"with {spent}{against_par(game.spent, par.cost if par else None)}.",
        "good",
        offers,
    )


def out_of_limit(game: Game) -> Notice:
    text = f"the limit of {game.limit} is spent. You may play on, over the limit."
    return Notice("Lost:", text, "bad", _AFTER_A_LOSS)


def no_route(solution: Solution, par: Solution | None) -> Notice:
    if solution.status is Status.GAVE_UP:
        return Notice("Hint: ?", GAVE_UP, "bad")
    if par and par.status is Status.UNSOLVABLE:
        return Notice("", IMPOSSIBLE, "bad")
    return Notice("Hint:", "there is no win from here.", "bad", (UNDO, BACK_TO_PAR))


def searching(progress: SearchProgress) -> Notice:
    text = f"{progress_bar(progress.share, 12)} {progress.states:,} positions"
    return Notice("Searching", text, "plain", (Offer("esc", "Stop", "back"),))


def dead_end(text: str) -> Notice:
    return Notice("Dead end:", text, "hint", (UNDO, BACK_TO_PAR))
