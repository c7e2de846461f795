"""Phrases that the commands and the app share."""

from collections import Counter
from collections.abc import Sequence

from puzzles.costs import Cost
from puzzles.level import Level
from puzzles.puzzle import Puzzle
from puzzles.text import cell_width, plural, printable
from solvers.route_count import MOST_ROUTES

IMPOSSIBLE = "This puzzle is impossible: no moves win it."
GAVE_UP = "The search gave up: there are too many positions to be sure."


def amount(puzzle: Puzzle, cost: Cost) -> str:
    """Such as "3 moves"; or "a cost of 3", where moves differ in cost."""
    return plural(int(cost), "move") if puzzle.unit_cost else f"a cost of {cost:,}"


def sentence(clause: str) -> str:
    """With a capital and a full stop."""
    return f"{clause[:1].upper()}{clause[1:]}."


def title_of(level: Level, number: int) -> str:
    """Safe to show; "Case 3" for a level without one."""
    return printable(level.title) if level.title else f"Case {number}"


def progress_bar(share: float, width: int, marks: str = "━─") -> str:
    """`share` runs from 0 to 1, and `marks` draw the done part and the rest."""
    filled = round(min(share, 1) * width)
    return marks[0] * filled + marks[1] * (width - filled)


def routes_text(count: int | None) -> str:
    """Such as "2 optimal routes", for a count that may be capped or unknown."""
    if count is None:
        return "routes not counted"
    return f"over {MOST_ROUTES:,} routes" if count > MOST_ROUTES else plural(count, "optimal route")


def summary(levels: Sequence[Level]) -> str:
    """Such as "3 coin puzzles, limit 10"."""
    counts = Counter(level.puzzle.kind.removesuffix("s") for level in levels)
    limits = {level.limit for level in levels}
    what = " and ".join(plural(count, f"{kind} puzzle") for kind, count in counts.items())
    return what if len(limits) > 1 or None in limits else f"{what}, limit {limits.pop()}"


def padded(text: str, width: int) -> str:
    """With spaces after it, up to a width in cells and not in characters."""
    return text + " " * (width - cell_width(text))


def guess_in(levels: Sequence[Level]) -> str | None:
    """How the first graph or doubtful puzzle was read, in a sentence."""
    readings = filter(None, (level.guess or level.reading for level in levels))
    return next((f"Read as {printable(reading)}." for reading in readings), None)


def against_par(cost: Cost, par: Cost | None) -> str:
    """The end of a sentence about a win."""
    if par is None:
        return ""
    return ", right on par" if cost == par else f", {cost - par:,} over par ({par:,})"


def judges_count(level: Level, par: Cost | None) -> str | None:
    """Why its judge's answer is not its par, where they differ."""
    if par is None or not (level.judge and level.judge.counts_cells):
        return None
    answer = level.judge_answer(par)
    return f"Problem {level.judge.problem} answers {answer}, as it counts cells, with the start."
