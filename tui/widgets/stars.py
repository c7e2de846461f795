"""Stars, large and small, with what earns them."""

from collections.abc import Sequence

from textual.content import Content

from tui.control.requests import ChapterRow
from tui.storage.records import MOST_STARS
from tui.widgets.text import MUTED, spread
from tui.wording.results import star_row

STAR_STYLE = "$text-warning"
_EARNED = ("  ▗█▖  ", "▀█████▀", " ▟█▀█▙ ")
_UNEARNED = ("   ░   ", "░░░░░░░", " ░░ ░░ ")
_GOALS = ("Win", "Win at par", "At par, with no help")


def large_stars(earned: int) -> Content:
    """Three lines, 23 cells wide."""
    stars = [
        (_EARNED, STAR_STYLE) if at < earned else (_UNEARNED, MUTED) for at in range(MOST_STARS)
    ]
    return Content("\n").join(
        Content(" ").join(Content.styled(art[line], style) for art, style in stars)
        for line in range(len(_EARNED))
    )


def chapter_list(rows: Sequence[ChapterRow], width: int, marks_current: bool = True) -> Content:
    """A line for each level, with its stars."""

    def line(row: ChapterRow) -> Content:
        stars = star_row(row.record.stars if row.record else 0)
        style = "bold" if row.is_current and marks_current else ""
        title = Content.styled(("► " if style else "  ") + row.title, style)
        return spread(title, Content.styled(stars, STAR_STYLE if row.record else MUTED), width)

    return Content("\n").join(map(line, rows))


def star_goals(earned: int, is_helped: bool) -> Content:
    """What each star asks, and which of them are had."""
    lines = [
        Content.assemble(("  ★ ", STAR_STYLE) if at < earned else ("  ☆ ", MUTED), goal)
        for at, goal in enumerate(_GOALS)
    ]
    if is_helped and earned < MOST_STARS:
        lines.append(Content.styled("  This game had help.", MUTED))
    return Content("\n").join(lines)
