"""A maze whose walls are lines between its rooms, as in `+--+`, `o---o` or `┌──┐`, with `|`.

Posts stand on a lattice. Each post, each room and each gap between two posts becomes one cell.
"""

import re
from collections.abc import Sequence
from math import gcd

from puzzles.errors import InputError
from puzzles.readers.lines import Line
from puzzles.text import quote

THIN_WALLS = "+-|"
_BOX_LINES = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),
    **dict.fromkeys(map(ord, "─━═—"), "-"),
    **dict.fromkeys(map(ord, "│┃║"), "|"),
}


def with_thick_walls(rows: Sequence[Line]) -> list[Line] | None:
    """None if the walls are not thin."""
    texts = [row.text.translate(_BOX_LINES) for row in rows]
    posts = set(re.findall(r"[^-\sA-Z]", texts[0]))
    is_thin = "-" in texts[0] and len(posts) == 1 and any("|" in text for text in texts)
    if not is_thin or len(texts) < 3:
        return None
    post = posts.pop()
    fences = [at for at, text in enumerate(texts) if "-" in text or post in text]
    columns = _columns_of(post, texts)
    if len(columns) < 3:  # a wall that is drawn in one stroke has posts only at its ends
        columns |= _columns_of("|", texts)
    across = gcd(*columns)
    down = gcd(*fences)
    if across < 2 or down < 2:
        _refuse_if_crooked(rows, texts, post)
        return None
    width = max(map(len, texts))
    thick = []
    for at, text in enumerate(texts):
        cells = _cells(text.ljust(width), across, post if at % down == 0 else "|", rows[at])
        if at % down < 2:
            thick.append(Line(rows[at].number, cells))
        elif cells[::2] != thick[-1].text[::2]:
            raise _crooked(rows[at])
        else:  # a room of several lines
            merged = map(max, thick[-1].text, cells)
            thick[-1] = Line(thick[-1].number, "".join(merged))
    return thick


def _columns_of(symbol: str, texts: Sequence[str]) -> set[int]:
    return {found.start() for text in texts for found in re.finditer(re.escape(symbol), text)}


def _refuse_if_crooked(rows: Sequence[Line], texts: Sequence[str], post: str) -> None:
    """Under an even top wall, a line that is out of step would open gaps that are not there."""
    pitches = {len(gap) + 1 for gap in texts[0].split(post)[1:-1]}
    if len(pitches) != 1 or texts[0].count(post) < 3 or (pitch := pitches.pop()) < 2:
        return
    for at, text in enumerate(texts):
        is_astray = any(found.start() % pitch for found in re.finditer(r"[|+]", text))
        if is_astray or (at % 2 and "-" in text):
            raise _crooked(rows[at])


def _crooked(row: Line) -> InputError:
    return InputError(f"{quote(row.text)} does not line up with the walls above it", row.number)


def _cells(text: str, across: int, upright: str, row: Line) -> str:
    cells = []
    for at in range(0, len(text), across):
        is_post = text[at] == upright != "|"
        cells.append("+" if is_post else text[at])
        between = set(text[at + 1 : at + across]) - {" "}
        if len(between) > 1 or between & {"|", "+"}:
            raise _crooked(row)
        if at + 1 < len(text):
            cells.append(between.pop() if between else " ")
    return "".join(cells)


def with_thick_underscores(rows: Sequence[Line]) -> list[Line] | None:
    """For a maze in which `_` is the wall under a room, and `|` the wall beside it."""
    top = rows[0].text
    if "_" not in top or top.strip("_ .") or not any("|" in row.text for row in rows):
        return None
    columns = _columns_of("|", [row.text for row in rows])
    across = gcd(*columns)
    if across < 2:
        cause = "its | walls are not evenly spaced, so its rooms can't be told apart"
        raise InputError(cause, rows[1].number)
    thick = []
    for row in rows:
        text = row.text.ljust(max(columns) + 1)
        rooms = fence = ""
        for at in range(0, max(columns), across):
            room = text[at + 1 : at + across]
            mark = room.strip("_ ")[:1]
            rooms += ("|" if text[at] == "|" else " ") + (mark or " ")
            is_shut = "_" in room or (mark and row is rows[-1])  # a letter hides the wall under it
            fence += "+-" if is_shut else "+ "
        thick += [Line(row.number, rooms + text[max(columns)]), Line(row.number, f"{fence}+")]
    return thick[1:]
