"""Sokoban collections in the XSB form, as in `.xsb`, `.sok` and `.txt` files.

A level is a run of rows: `#` wall, `@` the porter, `$` a box, `.` a goal, `*` and `+` those on a
goal, and a space, `-` or `_` floor. Rows may be ragged. Other lines part the levels and name them.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.grids.board import cells_with, flood
from puzzles.kinds.boxes.rules import LONGEST_SIDE, Boxes
from puzzles.level import Level, PackAbout
from puzzles.readers.given import Given
from puzzles.readers.lines import Line, lines_in
from puzzles.scene import WALL
from puzzles.text import plain, quote

_SYMBOLS = "#@$.*+ -_"
_TO_OURS = str.maketrans(". -_", "o...")
_LONGEST_TITLE = 70
_SOLUTION = r"(?i:solution\b.*)|(?=.*[udlr])[udlrUDLR\d]{5,}"
_PREFIXED = r"(?i)[;\s]*(title|author|comment|limit|collection)\s*:\s*(.*)"


class _Drawing(NamedTuple):
    """A level's rows, with the paragraphs of text that follow them. The first touches the rows."""

    rows: list[Line]
    paragraphs: list[list[str]]


class _About(NamedTuple):
    """What a paragraph says: by keys, as in `Title: …`, and in plain lines."""

    keys: dict[str, str]
    name: str | None


def read(given: Given) -> list[Level]:
    preamble, *drawings = _drawings(given.typed)
    if not drawings:
        raise InputError("it has no level of boxes, in rows such as #@$.#")
    header = [each for each in preamble.paragraphs if each]
    # Some collections put each level's number under it.
    are_named_below = all(_about(each.paragraphs[0]).name for each in drawings)
    above = [] if are_named_below or not header else header.pop()
    pack = _pack_about(header)
    levels = []
    for rows, (below, *later) in drawings:
        levels.append(_level(rows, _about(above), _about(below), are_named_below, pack))
        above = next((each for each in reversed(later) if each), [])
        if not above and not _about(below).keys and not are_named_below:
            above = below[-1:]
    return levels


def _drawings(text: str) -> Iterator[_Drawing]:
    """The first has no rows, and holds the text before any level."""
    drawing = _Drawing([], [[]])
    for is_a_level, lines in _runs(text):
        if is_a_level:
            yield drawing
            drawing = _Drawing(lines, [[]])
            continue
        for _, typed in lines:
            if typed.strip() and not typed.lstrip().startswith("```"):
                drawing.paragraphs[-1].append(typed.strip())
            else:
                drawing.paragraphs.append([])
    yield drawing


def _runs(text: str) -> Iterator[tuple[bool, list[Line]]]:
    """Each run of rows, and each other line. A rule such as `#####` or `*****` is no level."""
    rows: list[Line] = []
    last = Line(0, "")
    for line in lines_in(text + "\n"):
        cells = plain(line.text).rstrip()
        if cells.strip() and not cells.strip(_SYMBOLS) and not _is_a_rule(cells, rows):
            if not rows:
                _refuse_if_damaged(last)
            rows.append(Line(line.number, cells))
            continue
        if rows:
            _refuse_if_damaged(line)
            sorts = set("".join(row.text for row in rows)) - set(" -_")
            if len(sorts) > 1:
                yield True, rows
            rows = []
        yield False, [line]
        last = line


def _is_a_rule(cells: str, above: list[Line]) -> bool:
    """A line of dashes is only floor, unless it comes before any row or after a closing wall."""
    is_closed = len(above) > 2 and re.fullmatch("[-_ ]*#+", above[-1].text)
    return not cells.strip("-_ ") and bool(is_closed or not above)


def _refuse_if_damaged(line: Line) -> None:
    """A line that touches a level and is nearly a row would otherwise cut that level in two."""
    cells = plain(line.text).strip(" ")
    strays = [each for each in cells if each not in _SYMBOLS]
    is_walled = cells.lstrip("\t-_").startswith(WALL) and (cells.count(WALL) > 1 or "$" in cells)
    if strays and is_walled and (len(strays) <= 2 or "\t" in strays):
        what = "a tab" if strays[0] == "\t" else quote(strays[0])
        cause = f"{what} in the row {quote(line.text)} is not one of # @ $ . * + or a space"
        raise InputError(cause, line.number)


def _about(paragraph: Sequence[str]) -> _About:
    keys: dict[str, str] = {}
    words = []
    for line in paragraph:
        if found := re.fullmatch(_PREFIXED, line):
            keys.setdefault(found[1].lower(), found[2])
        elif not keys and not re.fullmatch(_SOLUTION, line):
            words.append(re.sub(r"^'(.*)'$", r"\1", line.lstrip("; \t")))
    name = " ".join(filter(None, words))
    return _About(keys, name if 0 < len(name) <= _LONGEST_TITLE else None)


def _pack_about(header: Sequence[list[str]]) -> PackAbout:
    keys = _about([line for paragraph in header for line in paragraph]).keys
    first_line = _about(header[0][:1]).name if header else None
    return PackAbout(keys.get("title") or keys.get("collection") or first_line, keys.get("author"))


def _level(
    rows: list[Line], above: _About, below: _About, is_named_below: bool, pack: PackAbout
) -> Level:
    keys = above.keys | below.keys
    title = keys.get("title") or (below.name if is_named_below else above.name)
    author = keys.get("author")
    note = keys.get("comment") or (f"By {author.rstrip('.')}." if author else None)
    limit = keys.get("limit", "")
    try:
        board = _board([row.text for row in rows])
        puzzle = Boxes(board)
    except InvalidPuzzleError as error:
        cause = str(error).replace("the board", "this level")
        raise InputError(cause, rows[error.index or 0].number) from None
    level = Level(puzzle, title, note, int(limit) if re.fullmatch("[0-9]{1,9}", limit) else None)
    if rows[0].text.startswith(WALL) and not puzzle.warehouse.is_walled:
        reading = f"a level with a gap in its walls; line {rows[0].number} may have lost its indent"
        level = replace(level, reading=reading)
    return replace(level, pack=pack)


def _board(rows: Sequence[str]) -> tuple[str, ...]:
    """In our symbols, with wall past a row's end and wherever the porter could never go."""
    indent = min(len(row) - len(row.lstrip(" ")) for row in rows)
    width = max(map(len, rows)) - indent
    if max(len(rows), width) > LONGEST_SIDE:
        cause = f"the board is {len(rows):,}x{width:,}; the limit is {LONGEST_SIDE} a side"
        raise InvalidPuzzleError(cause, "board")
    board = [row[indent:].translate(_TO_OURS).ljust(width, WALL) for row in rows]
    porters = sorted([*cells_with(board, "@"), *cells_with(board, "+")])
    if len(porters) != 1:
        return tuple(board)  # for the rules to refuse
    cells = {(r, c) for r, row in enumerate(board) for c, each in enumerate(row) if each != WALL}
    reached = flood(porters[0], cells.__contains__)
    return tuple(
        "".join(each if (r, c) in reached else WALL for c, each in enumerate(row))
        for r, row in enumerate(board)
    )
