"""Sokoban collections in the XSB form, as in `.xsb`, `.sok` and `.txt` files.

A level is a run of rows: `#` wall, `@` the porter, `$` a box, `.` a goal, `*` and `+` those on a
goal, and a space, `-` or `_` floor. Rows may be ragged. Other lines part the levels and name them.
A count may stand before a symbol, and `|` for a line's end.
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
_MOVES = r"[udlrUDLR\d()]+"
_COMMENT_BLOCK = r"(?im)^[ \t]*+comment:((?:.*+\n){1,200}?)[ \t]*+comment[-_ ]?end:?.*"
_COUNTED_ROW = r"(?=.*#)(?=.*(?:\d[^\d ]|\|))[#@$.*+ _|\d-]{1,11000}"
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
    # The paragraph that touches both a level and the next belongs to the one or the other.
    before = [preamble, *drawings[:-1]]
    nearest_above = [_about(_last(each.paragraphs)) for each in before]
    below = [_about([line for part in each.paragraphs for line in part]) for each in drawings]
    are_keys_above = "title" in nearest_above[0].keys and "title" not in below[-1].keys
    touching = [_about(each.paragraphs[0]).name for each in drawings]
    header = [each for each in preamble.paragraphs if each]
    is_last_a_levels = are_keys_above or not (all(touching) or nearest_above[0].keys)
    pack = _pack_about(header[:-1] if is_last_a_levels else header)
    levels = []
    for at, (rows, paragraphs) in enumerate(drawings):
        keys = below[at].keys
        if are_keys_above:
            has_its_own = sum(map(bool, paragraphs)) > 1 or at == len(drawings) - 1
            keys = nearest_above[at].keys | (_about(paragraphs[0]).keys if has_its_own else {})
        name = touching[at] if all(touching) else nearest_above[at].name
        levels.append(replace(_level(rows, keys, name), pack=pack))
    return levels


def _last(paragraphs: Sequence[list[str]]) -> list[str]:
    return next((each for each in reversed(paragraphs) if each), [])


def _drawings(text: str) -> Iterator[_Drawing]:
    """The first has no rows, and holds the text before any level."""
    drawing = _Drawing([], [[]])
    for is_a_level, lines in _runs(re.sub(_COMMENT_BLOCK, _on_one_line, text)):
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


def _on_one_line(comment: re.Match[str]) -> str:
    """It may hold a board, which is no level. The lines after it keep their numbers."""
    return " ".join(["Comment:", *comment[1].split()]) + "\n;" * comment[0].count("\n")


def _rows_on(line: str) -> list[str]:
    """The rows that this line holds, without any comment after them."""
    cells = plain(line).partition(" ;")[0].rstrip()
    if re.fullmatch(_COUNTED_ROW, cells):
        cells = re.sub(r"(\d{1,3})(\D)", lambda run: run[2] * int(run[1]), cells)
    is_of_rows = cells.strip(" |") and not cells.strip(_SYMBOLS + "|")
    has_a_wall_for_bars = "|" not in cells or WALL in cells
    return cells.rstrip("|").split("|") if is_of_rows and has_a_wall_for_bars else []


def _runs(text: str) -> Iterator[tuple[bool, list[Line]]]:
    """Each run of rows, and each other line. A rule such as `#####` or `*****` is no level."""
    rows: list[Line] = []
    last = Line(0, "")
    for line in lines_in(text + "\n"):
        found = _rows_on(line.text)
        if found and not _is_a_rule(found[0], rows):
            if not rows:
                _refuse_if_damaged(last)
            rows += [Line(line.number, cells) for cells in found]
            continue
        if all(each in line.text for each in "#|$"):
            raise InputError("this level has run-length rows that can't be read", line.number)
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
    is_in_a_solution = False
    for line in paragraph:
        is_in_a_solution |= line.lower().startswith("solution")
        is_moves = re.fullmatch(_MOVES, line) and len(line) > 4 and not line.isdigit()
        if found := re.fullmatch(_PREFIXED, line):
            keys.setdefault(found[1].lower(), found[2])
        elif not (keys or is_in_a_solution or is_moves) and line.strip("-_=*# "):
            words.append(re.sub(r"^'(.*)'$", r"\1", line.lstrip("; \t")))
    name = " ".join(filter(None, words))
    return _About(keys, name if 0 < len(name) <= _LONGEST_TITLE else None)


def _pack_about(header: Sequence[list[str]]) -> PackAbout:
    keys = _about([line for paragraph in header for line in paragraph]).keys
    first_line = _about(header[0][:1]).name if header else None
    return PackAbout(keys.get("title") or keys.get("collection") or first_line, keys.get("author"))


def _level(rows: list[Line], keys: dict[str, str], name: str | None) -> Level:
    title = keys.get("title") or name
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
    return level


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
