"""Results in words and marks."""

from collections.abc import Sequence
from datetime import date

from puzzles.text import plural
from tui.storage.records import MOST_STARS, Record

HELP_COSTS = "Help costs the third star until tomorrow."
_STANDINGS = ("solved", "at par", "at par unaided")


def stars(result: Record | None, star: str = "★") -> str:
    """One for a win, two at par, and three at par unaided."""
    return star * (result.stars if result else 0)


def standing(result: Record) -> str:
    """Such as "best 7, at par"."""
    return f"best {result.best:,}, {_STANDINGS[result.stars - 1]}"


def totals(results: Sequence[Record | None], star: str = "★") -> str:
    """How many of these levels have earned each number of stars, on one line."""
    solved, at_par, unaided = (sum(bool(r and r.stars >= n) for r in results) for n in (1, 2, 3))
    return (
        f"{star} {solved}/{len(results)} solved  {star * 2} {at_par} at par  "
        f"{star * 3} {unaided} unaided"
    )


def daily_line(day: date, result: Record, streak: int | None) -> str:
    """It gives away neither the route nor the par."""
    over = None if result.par is None else result.best - result.par
    score = "solved"
    if over is not None:
        score = f"par +{over}" if over else "at par"
    help_used = "no help" if result.unaided == result.best else "with help"
    when = "on another day" if streak is None else f"streak {plural(streak, 'day')}"
    return f"fewest daily {day} {stars(result)} {score}, {help_used}, {when}"


def star_row(earned: int) -> str:
    """With the stars that are still to earn."""
    return "★" * earned + "☆" * (MOST_STARS - earned)


def star_count(results: Sequence[Record | None]) -> str:
    """Such as "★ 7/15"."""
    return f"★ {sum(each.stars for each in results if each)}/{MOST_STARS * len(results)}"
