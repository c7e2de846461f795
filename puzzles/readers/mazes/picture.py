"""Finds the picture of a maze in a text, and gives it as rows with one symbol for each cell.

It may be plain rows, perhaps under titles and a size line; cells that stand apart; thin walls; a
program's list of rows; or a MovingAI map, which has a header. Nothing here says what is wall.
"""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from string import ascii_uppercase

from puzzles.errors import InputError
from puzzles.kinds.escape.rules import LONGEST_SIDE
from puzzles.readers.lines import Line, lines_in, without_chat
from puzzles.readers.mazes import MOVING_AI
from puzzles.readers.mazes.lists import digit_of, rows_of_a_list
from puzzles.readers.mazes.thin_walls import THIN_WALLS, with_thick_underscores, with_thick_walls
from puzzles.text import line_at, plural, quote

_SIZE = r"\s*([0-9]{1,9})\s*[\sx×,;]\s*([0-9]{1,9})[\s,;]*"
_STATED_END = (
    r"""(?i)\b(?:start|source|end|goal|target|exit)\w*(?=["']?\s*[=:]\s*[(\[{]\s*\d).{0,20}"""
)
_BLOCK_OF_A_PROGRAM = r"""(?s)=\s*r?(\"{3}|'{3}|`)\\?(.+?)\1"""
_TABLE_RULE = r"\s*\|(?:\s*:?-{3,}:?\s*\|)+\s*"  # under a Markdown table's header
_MOVING_AI_FLOOR = ".GS"
_MOST_LINES = 2 * LONGEST_SIDE + 100  # with a blank line after each row


@dataclass
class Picture:
    """Its rows may still differ in length."""

    rows: list[Line]
    form: str = "a maze"
    walls: str | None = None  # where its form says what they are
    size: Line | None = None
    titles: list[Line] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def symbols(self) -> Counter[str]:
        return Counter("".join(row.text for row in self.rows))

    @property
    def fabric(self) -> str:
        """Its two commonest symbols, which are mostly its wall and its floor."""
        return "".join(symbol for symbol, _ in self.symbols.most_common(2))

    @property
    def is_binary(self) -> bool:
        return set(self.fabric) <= set("01")


def picture_in(text: str) -> Picture:
    """Raises `InputError` if there is none."""
    text = text.replace("\ufe0f", "")  # which only asks for an emoji's colours
    if header := re.match(MOVING_AI, text):
        return _moving_ai(text, header)
    text, around = without_chat(text)
    stated_ends = [
        Line(line_at(text, end.start()), end[0]) for end in re.finditer(_STATED_END, text)
    ]
    if rows := rows_of_a_list(text):
        return Picture(rows, titles=around + stated_ends)
    if block := re.search(_BLOCK_OF_A_PROGRAM, text):
        text = "\n" * (line_at(text, block.start(2)) - 1) + block[2]
        around += stated_ends
    picture = Picture(_lines(text), titles=around)
    _blank_what_is_no_row(picture)
    _take_titles(picture)
    _take_size(picture)
    if not picture.rows:
        raise InputError("it holds no picture of a maze")
    _drop_blank_lines(picture)
    _drop_rulers(picture)
    _drop_margins(picture)
    if thick := with_thick_walls(picture.rows) or with_thick_underscores(picture.rows):
        picture.rows = thick
        picture.walls = THIN_WALLS
        picture.size = None  # it counts the rooms
        picture.remarks.append("its walls are thin, so a step from room to room costs 2")
    elif closed := _closed_up(picture.rows):
        picture.rows = closed
        picture.remarks.append("its cells are closed up")
    return picture


def _lines(text: str) -> list[Line]:
    lines = []
    for line in lines_in(text.rstrip("\n")):
        if line.number > _MOST_LINES:
            raise InputError(f"it has too many rows; the limit is {LONGEST_SIDE:,}", line.number)
        is_a_mark = re.fullmatch(r"\s*```\w*\s*|sep=.", line.text)
        lines.append(Line(line.number, "" if is_a_mark else line.text))
    if any(re.fullmatch(_TABLE_RULE, line.text) for line in lines) and "+" not in text:
        cells = (line for line in lines if not re.fullmatch(_TABLE_RULE, line.text))
        return [
            Line(n, row.strip().removeprefix("|").removesuffix("|").replace("|", ";"))
            for n, row in cells
        ]
    return lines


def _blank_what_is_no_row(picture: Picture) -> None:
    """A line of only spaces or separators is a row, where those are floor and there is no frame."""
    body = Picture([row for row in picture.rows if row.text.strip(" ,;\t")])
    _take_titles(body)
    _take_size(body)
    filled = body.rows
    if not filled:
        picture.rows = []
        return
    closed = filled
    with suppress(InputError):  # it is refused later, once any ruler is gone
        closed = _closed_up(filled) or filled
    keeps = _floor_may_be_a_space(closed)
    width = max(len(row.text) for row in filled)
    for at, (number, text) in enumerate(picture.rows):
        if not text.strip(" ,;\t"):
            is_a_row = keeps and (len(text) >= width or bool(text.strip(" ")))
            picture.rows[at] = Line(number, text if is_a_row else "")


def _drop_rulers(picture: Picture) -> None:
    """A spreadsheet or a printout may number the columns, and the rows too."""
    top, *rows = picture.rows
    heads = re.findall(r"\w+", top.text)
    heads = list(heads[0]) if len(heads) == 1 else heads
    numbers = [str(n) for n in range(len(heads) + 1)]
    digits = [number[-1] for number in numbers]
    runs = (numbers[:-1], numbers[1:], digits[:-1], digits[1:], list(ascii_uppercase[: len(heads)]))
    if len(heads) < 3 or heads not in runs or re.search(r"[^\w\s,;\"]", top.text) or not rows:
        return
    sides = [re.match(r'\s*"?([0-9]+)"?(?:[,;\t]| +)', row.text) for row in rows]
    found = [int(side[1]) if side else -1 for side in sides]
    if len(rows) > 2 and found in (list(range(len(rows))), list(range(1, len(rows) + 1))):
        rows = [
            Line(row.number, row.text[side.end() :])
            for row, side in zip(rows, sides, strict=True)
            if side
        ]
    picture.rows = rows
    picture.remarks.append("passed over its ruler")


def _moving_ai(text: str, header: re.Match[str]) -> Picture:
    above = header[0].count("\n")
    rows = [Line(n, row.strip()) for n, row in _lines(text)[above:] if row.strip()]
    sizes = {name.lower(): int(n) for name, n in re.findall(r"(\w+)\s+([0-9]{1,9})", header[0])}
    size = Line(2, f"{sizes.get('height', 0)} {sizes.get('width', 0)}")
    if not rows:
        raise InputError("the map has no rows", above)
    picture = Picture(rows, "a MovingAI map", size=size, remarks=["no step is diagonal"])
    picture.walls = "".join(sorted(set(picture.symbols) - set(_MOVING_AI_FLOOR)))
    return picture


def _take_titles(picture: Picture) -> None:
    """Takes the lines of words, and the blank ones, from above and below the rows."""
    rows = picture.rows
    filled = [row.text for row in rows if row.text.strip()]
    middle = "".join(filled[len(filled) // 3 : len(filled) - len(filled) // 3])
    fabric = {symbol for symbol, _ in Counter(middle).most_common(3)}
    for side in (0, -1):
        while rows and (not rows[side].text or _is_words(rows[side].text, fabric)):
            line = rows.pop(side)
            if line.text.strip():
                picture.titles.append(line)


def _is_words(text: str, fabric: set[str]) -> bool:
    letters = [symbol for symbol in text if symbol.isalpha() and symbol not in fabric]
    has_a_word = re.search(r"[^\W\d_]{3}|[^\W\da-zA-Z_]{2}", text)
    is_mostly_letters = 3 * len(letters) > len(re.sub(r"[\s=,;-]", "", text))
    return bool(has_a_word) and is_mostly_letters and len(set(letters)) > 1 + text.isascii()


def _take_size(picture: Picture) -> None:
    rows = picture.rows
    if len(rows) < 2:
        return
    both = f"{rows[0].text} {rows[1].text}"
    is_of_digits = bool(re.fullmatch(r"[\s,;]*[0-9][\s,;0-9]*", rows[-1].text))
    if not is_of_digits and re.fullmatch(_SIZE, both):
        rows[:2] = [Line(rows[0].number, both)]
    side = rows[0].text.strip(" ,;\t")
    if side == str(sum(bool(row.text) for row in rows[1:])) and len(side) < len(rows[-1].text):
        rows[0] = Line(rows[0].number, f"{side} {side}")  # a square's
    found = re.fullmatch(_SIZE, rows[0].text)
    is_a_row = found and is_of_digits and max(int(found[1]), int(found[2])) < 2
    if found and not is_a_row:
        picture.size = Line(rows.pop(0).number, f"{found[1]} {found[2]}")
        while rows and not rows[0].text:
            rows.pop(0)


def _is_framed(texts: Sequence[str]) -> bool:
    """Whether a wall runs along the top and down the left, apart from its openings."""
    margin = min(len(text) - len(text.lstrip()) for text in texts)
    open_rows = sum(text[margin].isspace() for text in texts)
    top = texts[0].strip()
    is_spaced = not top[1::2].strip()
    gaps = top[::2].count(" ") if is_spaced else top.count(" ")
    return len(texts) > 2 and open_rows <= min(4, len(texts) // 3) and gaps <= len(top) // 3


def _floor_may_be_a_space(rows: Sequence[Line]) -> bool:
    """An empty line or a margin is then floor too, unless a wall shuts it out."""
    texts = [row.text for row in rows if row.text.strip()]
    cells = "".join(texts)
    has_other_floor = 5 * sum(map(cells.count, ".01")) > len("".join(cells.split()))
    return " " in cells and not has_other_floor and not _is_framed(texts)


def _drop_blank_lines(picture: Picture) -> None:
    rows = picture.rows
    filled = [row for row in rows if row.text]
    is_double_spaced = len(rows) > 3 and not any(row.text for row in rows[1::2])
    if len(filled) == len(rows) or (_floor_may_be_a_space(rows) and not is_double_spaced):
        return
    for above, below in pairwise(filled):
        are_walls = len(set((above.text + below.text).replace(" ", ""))) == 1
        if are_walls and below.number > above.number + 1 and not is_double_spaced:
            raise InputError("a second maze starts here; give one at a time", below.number)
    picture.rows = filled
    picture.remarks.append(f"passed over {plural(len(rows) - len(filled), 'blank line')}")


def _drop_margins(picture: Picture) -> None:
    if _floor_may_be_a_space(picture.rows):
        return
    is_of_tabs = all("\t" in row.text.strip() for row in picture.rows)
    texts = textwrap.dedent("\n".join(row.text for row in picture.rows)).split("\n")
    has_spaces = any(re.search(r"\S  +\S|\S\S \S|\S \S\S", text) for text in texts)
    has_dots = all(re.search("[.01]", text) for text in texts[1:-1]) and len(texts) > 2
    strip = str.strip if has_dots and not has_spaces else str.rstrip
    picture.rows = [
        Line(row.number, text if is_of_tabs else strip(text))
        for row, text in zip(picture.rows, texts, strict=True)
    ]


def _closed_up(rows: Sequence[Line]) -> list[Line] | None:
    """The rows without what stands between their cells, if all of them stand apart."""
    for mark in ",;\t":
        tables = [[digit_of(cell.strip(" \"'")) for cell in row.text.split(mark)] for row in rows]
        is_a_table = all(len(cells) > 1 for cells in tables)
        if is_a_table and 2 * sum(len(c) < 2 for cells in tables for c in cells) > sum(
            map(len, tables)
        ):
            return _joined(rows, tables)
    if all(not row.text[1::2].strip() for row in rows) and any(len(row.text) > 2 for row in rows):
        return [Line(row.number, row.text[::2]) for row in rows]
    tables = [[digit_of(cell) for cell in row.text.split()] for row in rows]
    are_alike = len({len(cells) for cells in tables}) == 1 and len(tables[0]) > 1
    are_numbers = all(re.fullmatch("-?[0-9]+", cell) for cells in tables for cell in cells)
    if are_alike and (are_numbers or all(len(cell) == 1 for cells in tables for cell in cells)):
        return _joined(rows, tables)
    return None


def _joined(rows: Sequence[Line], tables: list[list[str]]) -> list[Line]:
    """An empty cell is floor, but outside a frame an empty column is only a margin."""
    used = [at for cells in tables for at, cell in enumerate(cells) if cell]
    first = min(used, default=0)
    last = max(used, default=0)
    cells_within = ["".join(cell or " " for cell in cells[first : last + 1]) for cells in tables]
    if _floor_may_be_a_space([Line(0, text) for text in cells_within]):
        first = 0
        last = max(map(len, tables))
    is_of_digits = {"0", "1"} <= set("".join(cells_within))
    joined = []
    for row, cells in zip(rows, tables, strict=True):
        if is_of_digits and "" in cells[first : last + 1]:
            raise InputError("a cell is empty, and may be wall or floor", row.number)
        for cell in cells:
            if len(cell) > 1:
                raise InputError(f"the cell {quote(cell)} is more than one symbol", row.number)
        joined.append(Line(row.number, "".join(cell or " " for cell in cells[first : last + 1])))
    return joined


def even_rows(picture: Picture) -> tuple[str, ...]:
    """Where floor is a space, short rows are filled out. Otherwise one is refused."""
    rows = picture.rows
    symbols = picture.symbols
    for number, text in rows:
        is_numbers = re.fullmatch(r"[\s,]*[0-9][\s,0-9]*", text)
        if "\t" in text:
            raise InputError("a tab may stand for any number of cells; use spaces", number)
        if is_numbers and 2 * sum(symbols[digit] for digit in "0123456789") < symbols.total():
            raise InputError(f"{quote(text.strip())} is neither a row nor the maze's size", number)
    may_fill = (
        symbols[" "] > symbols["."] + symbols["0"] + symbols["1"] or picture.walls == THIN_WALLS
    )
    [(width, _)] = Counter(len(row.text) for row in rows).most_common(1)
    if may_fill:
        width = max(len(row.text) for row in rows)
    for number, text in rows:
        if len(text) != width and not may_fill:
            cause = f"has {plural(len(text), 'cell')}, but the others have {width}"
            raise InputError(f"the row {quote(text)} {cause}", number)
    if picture.size:
        width = _width_by_size(picture.size, len(rows), width, may_fill)
    return tuple(row.text.ljust(width) for row in rows)


def _width_by_size(size: Line, height: int, width: int, may_fill: bool) -> int:
    first, second = map(int, size.text.split())
    for rows, columns in ((first, second), (second, first)):
        if rows == height and (columns == width or (may_fill and width < columns <= LONGEST_SIDE)):
            return columns
    cause = f"the size is given as {first}x{second}, but the picture is {height}x{width}"
    raise InputError(cause, size.number)
