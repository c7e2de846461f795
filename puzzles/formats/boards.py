"""Boards written as rows of symbols, each with or without a line `rows columns` above it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.errors import InputError, InvalidPuzzleError, plural, quote
from puzzles.formats.lines import numbered_lines, whole_number
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.scene import FLOOR, WALL

_SIZE_LINE = re.compile(r"(-?\d+)\s+(-?\d+)")


class _Block(NamedTuple):
    line: int
    size: tuple[int, int] | None
    rows: list[str]
    row_lines: list[int]


def starts_with_board(text: str, kinds: Sequence[Kind]) -> bool:
    first_line = text.lstrip().partition("\n")[0].strip()
    symbols = FLOOR + WALL + "".join(kind.board.pieces for kind in kinds if kind.board)
    mostly_symbols = 2 * sum(map(first_line.count, symbols)) > len(first_line)
    return mostly_symbols or bool(_SIZE_LINE.fullmatch(first_line))


def read_boards(text: str, kinds: Sequence[Kind]) -> list[Level]:
    return [_level(block, kinds) for block in _blocks(text)]


def _blocks(text: str) -> Iterator[_Block]:
    """A size line always starts a board. A blank line ends one, unless rows are still owed."""
    block = None
    for line, content in numbered_lines(text):
        size = _SIZE_LINE.fullmatch(content)
        if block and (size or _ends_before(block, line)):
            yield block
            block = None
        if size:
            block = _Block(line, (whole_number(size[1], line), whole_number(size[2], line)), [], [])
        else:
            block = block or _Block(line, None, [], [])
            block.rows.append(content)
            block.row_lines.append(line)
    if block:
        yield block


def _ends_before(block: _Block, line: int) -> bool:
    if not block.rows or (block.size and len(block.rows) < block.size[0]):
        return False
    return line > block.row_lines[-1] + 1


def _check_size(block: _Block, height: int, width: int) -> None:
    if min(height, width) < 1:
        raise InputError(f"the size is {height}x{width}; a side is at least 1", block.line)
    for row, line in zip(block.rows[:height], block.row_lines, strict=False):
        if len(row) != width:
            cells = plural(len(row), "cell")
            raise InputError(f"the row {quote(row)} has {cells}; the size line says {width}", line)
    promised = f"the size line says {plural(height, 'row')}"
    if len(block.rows) < height:
        raise InputError(f"{promised}, but the board has {len(block.rows)}", block.line)
    if len(block.rows) > height:
        extra = quote(block.rows[height])
        raise InputError(f"{promised}, but {extra} follows them", block.row_lines[height])


def _level(block: _Block, kinds: Sequence[Kind]) -> Level:
    if block.size:
        _check_size(block, *block.size)
    cells = "".join(block.rows)
    forms = [(kind.board, kind.judge) for kind in kinds if kind.board]
    form, judge = max(forms, key=lambda each: sum(map(cells.count, each[0].pieces)))
    try:
        puzzle = form.build(block.rows)
    except InvalidPuzzleError as error:
        line = block.line if error.index is None else block.row_lines[error.index]
        raise InputError(str(error), line) from None
    if block.size:
        return Level(puzzle, limit=judge.limit)
    return Level(puzzle, judge_limit=judge.limit)
