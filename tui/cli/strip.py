"""A route as a strip of boards."""

from collections.abc import Sequence
from itertools import zip_longest

from puzzles.puzzle import Puzzle, Step
from puzzles.scene import GridScene
from puzzles.text import cell_width
from tui.drawing.grid.lines import grid_rows
from tui.drawing.plain_text import scene_text
from tui.wording.phrases import padded
from tui.wording.states import state_words

_FIRST, _LAST = 16, 8  # the boards kept of a long route
_WINDOW = 11  # cells a side, of a board too large to show whole
_GAP = 4


def strip_text(puzzle: Puzzle, steps: Sequence[Step], width: int, ascii_only: bool) -> str:
    """The board after each step, side by side."""

    def frames(depths: range) -> list[list[str]]:
        return [_frame(puzzle, steps, depth, width, ascii_only) for depth in depths]

    depths = range(len(steps) + 1)
    if len(depths) <= _FIRST + _LAST + 1:
        return _side_by_side(frames(depths), width)
    left_out = f"... {len(depths) - _FIRST - _LAST:,} more moves ..."
    ends = (_side_by_side(frames(part), width) for part in (depths[:_FIRST], depths[-_LAST:]))
    return f"\n\n{left_out}\n\n".join(ends)


def _frame(
    puzzle: Puzzle, steps: Sequence[Step], depth: int, width: int, ascii_only: bool
) -> list[str]:
    step = steps[depth - 1] if depth else None
    state = step.state if step else puzzle.start
    scene = puzzle.scene(state)
    caption = "start"
    if step:
        cost = "" if puzzle.unit_cost else f" +{step.cost}"
        caption = f"{depth}. {puzzle.describe(step.move)}{cost}"
    if not isinstance(scene, GridScene):
        drawn = scene_text(scene, width, ascii_only)
        return [caption, *(drawn or [state_words(puzzle, state).full])]
    rows = range(scene.rows)
    columns = range(scene.columns)
    if scene.rows > 2 * _WINDOW or 2 * scene.columns > width:
        row, column = next((cell for _, cell in scene.pieces + scene.goals), (0, 0))
        top, left = (
            max(min(at - _WINDOW // 2, len(whole) - _WINDOW), 0)
            for at, whole in ((row, rows), (column, columns))
        )
        rows = rows[top : top + _WINDOW]
        columns = columns[left : left + _WINDOW]
        return [caption, f"from {top},{left}", *grid_rows(scene, rows, columns)]
    return [caption, *grid_rows(scene, rows, columns)]


def _side_by_side(frames: list[list[str]], width: int) -> str:
    pitch = max(cell_width(line) for frame in frames for line in frame) + _GAP
    across = max((width + _GAP) // pitch, 1)
    return "\n\n".join(
        "\n".join(
            "".join(padded(part, pitch) for part in parts).rstrip()
            for parts in zip_longest(*frames[first : first + across], fillvalue="")
        )
        for first in range(0, len(frames), across)
    )
