"""Graded moves as text for the side panel."""

from collections.abc import Sequence

from textual.color import Color
from textual.content import Content

from puzzles.puzzle import Puzzle
from puzzles.scene import Scene
from solvers.grading import Grade
from tui.drawing.grid.overlays import wash_colour
from tui.drawing.look import Look
from tui.drawing.picture import Wash
from tui.play.analysis import Heat
from tui.widgets.text import MUTED, clickable, mark_text, spread
from tui.wording.grades import mark_of

_SWATCHES = 6


def options_text(
    puzzle: Puzzle, scene: Scene, grades: Sequence[Grade], width: int, lines: int
) -> Content:
    """A line for each move, or all on one line. A click plays it."""
    keys = {option.move: f"[{key}] " for key, option in enumerate(scene.landings, 1)}
    entries: list[Content] = []
    used = 0
    for grade in grades:
        move = grade.step.move
        if lines > 1:
            name = Content.assemble((keys.get(move, ""), "$text-accent"), puzzle.describe(move))
            entry = spread(name, mark_text(mark_of(grade), with_sign=True), width)
        else:
            name = Content.styled(keys.get(move, f"{move} "), "$text-accent")
            entry = name + mark_text(mark_of(grade))
        used += entry.cell_length + 2
        is_last = grade is grades[-1]
        if lines > 1:
            is_full = len(entries) + 1 >= lines and not is_last
        else:
            is_full = used > (width if is_last else width - len("  9 more"))
        if is_full:
            entries.append(Content.styled(f"{len(grades) - len(entries)} more", MUTED))
            break
        entries.append(clickable(entry, f"play({move!r})"))
    return Content("\n" if lines > 1 else "  ").join(entries)


def heat_legend(heat: Heat, is_dark: bool, is_colourless: bool) -> Content:
    if is_colourless:
        return Content("Numbers: moves to win")
    look = Look(dark=is_dark)
    washes = (Wash("", "heat", 1 - at / (_SWATCHES - 1)) for at in range(_SWATCHES))
    swatches = (("█", Color(*wash_colour(look, wash)).hex) for wash in washes)
    return Content.assemble(f"{heat.lowest} ", *swatches, f" {heat.highest} to win")
