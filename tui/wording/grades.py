"""Graded moves in words, as marks and as a chart, for the commands and the app."""

from collections.abc import Sequence
from math import ceil

from puzzles.costs import Cost
from puzzles.puzzle import Puzzle
from solvers.grading import Grade, Rating
from solvers.solver import Review
from tui.drawing.picture import Mark
from tui.wording.phrases import GAVE_UP, IMPOSSIBLE

BEST = Mark("best", "open", "★", is_foremost=True)
_MARKS = {
    Rating.BEST: BEST,
    Rating.DEAD_END: Mark("dead end", "danger", "∅"),
    Rating.LOSING: Mark("losing", "danger", "✗"),
    Rating.HOPELESS: Mark("dead end", "muted", "∅"),
    Rating.UNKNOWN: Mark("?", "muted"),
}
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def mark_of(grade: Grade) -> Mark:
    """The label for a graded move, such as "best", "+2" or "dead end"."""
    return _MARKS.get(grade.rating) or Mark(f"+{grade.extra}", "chosen")


def first_mistake(puzzle: Puzzle, review: Review, played: Sequence[str], in_words: bool) -> str:
    """The par, and where a game left it. Moves are in notation unless `in_words`."""
    name = puzzle.describe if in_words else str
    if review.par is None:
        return IMPOSSIBLE if review.known else f"Par is ?. {GAVE_UP}"
    if review.first_mistake and review.better:
        move = name(played[review.first_mistake - 1])
        return (
            f"Par is {review.par}. The first mistake is move {review.first_mistake} ({move}); "
            f"{name(review.better.move)} keeps par."
        )
    if not review.known:
        return f"Par is {review.par}. The search gave up before it could grade every move."
    praise = " Every move played was a best one." if played else ""
    return f"Par is {review.par}.{praise}"


def chart(
    par: Cost | None, grades: Sequence[Grade], width: int, height: int, pointer: int | None
) -> list[str]:
    """The cost to win at each position, as bars; and under them a pointer to one position."""
    costs = [par, *(grade.left for grade in grades)]
    highest = max(cost or 0 for cost in costs)
    axis = len(str(highest))
    room = max(width - axis - 1, 1)
    stride = ceil(len(costs) / room)
    thickness = min(max(room // len(costs), 1), 3)
    rows = [f"{highest if not row else '':>{axis}}│" for row in range(height)]
    for at in range(0, len(costs), stride):
        cost = costs[at]
        is_unknown = at and grades[at - 1].rating is Rating.UNKNOWN
        eighths = ceil(8 * height * (cost or 0) / (highest or 1))
        for row in range(height):
            bar = _EIGHTHS[min(max(eighths - 8 * (height - 1 - row), 0), 8)] * thickness
            if not cost and row == height - 1:
                sign = "?" if is_unknown else "✗"
                bar = ("0" if cost == 0 else sign).ljust(thickness)
            rows[row] += bar
    if pointer is not None:
        rows.append(" " * (axis + 1 + pointer // stride * thickness) + "▲")
    return [row.rstrip() for row in rows]
