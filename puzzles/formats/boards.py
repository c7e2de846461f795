"""Finds boards among lines, each with or without a line `rows columns` above it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from puzzles.errors import AmbiguousCommentsError, InputError, InvalidPuzzleError, plural, quote
from puzzles.formats.encoding import MOST_BYTES
from puzzles.formats.lines import whole_number
from puzzles.formats.lookahead import Lookahead
from puzzles.formats.page import Found, Item, Line, numbers_in
from puzzles.kind import Kind
from puzzles.kit import GridKit
from puzzles.level import Level
from puzzles.scene import FLOOR, WALL

MOST_CELLS_A_SIDE = 100_000


def _cells(text: str) -> str:
    return "".join(text.split())


class BoardFinder:
    """Text that is surely a broken board raises. What only might be is kept in `doubt`."""

    def __init__(self, kinds: Sequence[Kind], comments: bool | None) -> None:
        self._forms = [(kind.board, kind.judge) for kind in kinds if kind.board]
        self._pieces = "".join(form.pieces + form.aliases[0] for form, _ in self._forms)
        self.symbols = FLOOR + WALL + self._pieces
        sides = [(k.name, k.kit.longest_side) for k in kinds if isinstance(k.kit, GridKit)]
        self._limits = ", ".join(f"{side:,} for {name}" for name, side in sides)
        self._without_symbols = dict.fromkeys(map(ord, self.symbols))
        self._comments = comments
        self.doubt: InputError | None = None

    def _is_row(self, text: str) -> bool:
        return bool(text) and not text.strip(self.symbols + " \t")

    def _is_nearly_row(self, text: str) -> bool:
        """Half of it is symbols, and it is not a heading, a comment or a word."""
        cells = _cells(text.removeprefix("# "))
        known = len(cells) - len(cells.translate(self._without_symbols))
        if len(cells) < 2 or 2 * known < len(cells) or numbers_in(text.lstrip("# ")):
            return False
        if known < len(cells) - 1 and re.match(r"#++\s*+\w{2}", text):
            return False
        is_word = cells[-1] == FLOOR and cells[:-1].isalpha()
        return not is_word and (known > 1 or WALL in cells or FLOOR in cells)

    def find(self, source: Iterable[Line]) -> Iterator[Item]:
        lines = Lookahead(self._spread(source))
        while line := lines.take():
            size = numbers_in(line.text) if line.text[-1:].isdigit() or WALL in line.text else None
            if size and len(size) == 2 and self._board_follows(lines, size[1]):
                yield self._sized(line, size, lines)
            elif (not size and line.text != WALL and self._may_be_row(line.text)) or (
                line.text == WALL
                and self._is_row(lines.peek().text)
                and len(lines.peek().text) == 1
            ):
                yield from self._sizeless(line, lines)
            else:
                yield line

    def _spread(self, lines: Iterable[Line]) -> Iterator[Line]:
        """Undoes a paste that ran a size line and its rows together."""
        for line in lines:
            text = line.text
            if text[:1].isdigit() and text[-1] in self.symbols:
                words = text.split()
                if numbers_in(" ".join(words[:2])) and all(map(self._is_row, words[2:] or [""])):
                    yield from (Line(line.number, t) for t in [" ".join(words[:2]), *words[2:]])
                    continue
            yield line

    def _board_follows(self, lines: Lookahead, width: str) -> bool:
        """The first row may be the damaged one."""
        first, second = lines.peek_past_blanks(width != "1")
        if numbers_in(first.text):
            return False
        if self._is_row(first.text) or self._is_nearly_row(first.text):
            is_rule = not first.text.strip(WALL) and str(len(first.text)) != width
            return not is_rule or self._is_row(second.text)
        return self._is_row(second.text) and len(second.text) == len(first.text) > 1

    def _may_be_row(self, text: str) -> bool:
        return self._is_row(text) or self._is_nearly_row(text)

    def _sized(self, size_line: Line, size: list[str], lines: Lookahead) -> Found:
        height, width = (whole_number(word, size_line.number) for word in size)
        cause = f"the size is {height:,}x{width:,}"
        if min(height, width) < 1:
            raise InputError(f"{cause}; a side is at least 1", size_line.number)
        if max(height, width) > MOST_CELLS_A_SIDE or height * width > MOST_BYTES:
            raise InputError(f"{cause}; the limit a side is {self._limits}", size_line.number)
        promise = f"the size line says {plural(height, 'row')}"
        commented = size_line.text.startswith(WALL)
        rows: list[Line] = []
        while len(rows) < height:
            line = lines.take_past_blanks(
                width > 1 or (commented and rows[:1] != [] and rows[0].text != WALL)
            )
            fits = line and len(_cells(line.text.removeprefix("# "))) == width
            if not line or numbers_in(line.text) or not (fits or self._may_be_row(line.text)):
                ending = f" before {quote(line.text)}" if line else ""
                raise InputError(
                    f"{promise}, but the board has {len(rows)}{ending}", (line or size_line).number
                )
            rows.append(line)
        extra = lines.peek().text
        is_rule = (
            len(set(extra)) == 1 and extra[0] in WALL + FLOOR and len(extra) != len(rows[0].text)
        )
        if self._is_row(extra) and not is_rule:
            raise InputError(f"{promise}, but {quote(extra)} follows them", lines.peek().number)
        marked = all(
            row.text.startswith(WALL) and (commented or row.text[1:2].isspace()) for row in rows
        )
        widths = [len(_cells(row.text)) for row in rows]
        strips = marked and widths.count(width + 1) > widths.count(width)
        cells = [_cells(row.text[strips:]) for row in rows]
        for row, text in zip(rows, cells, strict=True):
            if len(text) != width:
                cause = f"the row {quote(text)} has {plural(len(text), 'cell')}"
                raise InputError(f"{cause}; the size line says {width:,}", row.number)
        return self._found(size_line.number, rows, cells, is_sized=True)

    def _sizeless(self, first: Line, lines: Lookahead) -> Iterator[Item]:
        rows = self._gather(first, lines)
        has_pieces = any(piece in row.text for row in rows for piece in self._pieces)
        clean = [row.text for row in rows if self._is_row(row.text)]
        has_terrain = any(FLOOR in text or text.count(WALL) > 1 for text in clean)
        is_sure = (
            len(rows) > 1 and has_terrain and (has_pieces or len({*"".join(clean)} - {" "}) > 1)
        )
        try:
            yield self._unmarked(rows)
        except InputError as error:
            is_one_row = has_pieces and WALL in first.text[1:] and bool(clean)
            is_endless = len(rows) > MOST_CELLS_A_SIDE
            if is_sure or is_one_row or is_endless or isinstance(error, AmbiguousCommentsError):
                raise
            self.doubt = self.doubt or (error if has_pieces or len(rows) > 1 else None)
            yield Line(first.number, "?")

    def _gather(self, first: Line, lines: Lookahead) -> list[Line]:
        rows, width = [first], len(first.text)
        while len(rows) <= MOST_CELLS_A_SIDE:
            line, after = lines.peek(), lines.peek(1)
            # Some editors paste a blank line after every line.
            is_spaced = len(rows) == 1 or rows[-1].number == rows[-2].number + 2
            if (
                not line.text
                and is_spaced
                and len(after.text) == width
                and self._is_row(after.text)
            ):
                if (lines.peek(2).text[:1] in self.symbols and lines.peek(2).text) or (
                    len(rows) == 1 and self._stands_alone(first)
                ):
                    break
                lines.take()
                line = after
            elif line.text == WALL and width > 2 and all(row.text[0] == WALL for row in rows):
                break  # an empty comment line
            elif not self._may_be_row(line.text):
                is_between = len(line.text) == width == len(after.text) > 1 and self._is_row(
                    after.text
                )
                if not is_between or numbers_in(line.text):
                    break
            rows.append(line)
            lines.take()
        return rows

    def _stands_alone(self, row: Line) -> bool:
        try:
            return bool(self._found(row.number, [row], [_cells(row.text)], is_sized=False))
        except InputError:
            return False

    def _unmarked(self, rows: list[Line]) -> Found:
        """Without a size line, nothing in the text says whether a leading `#` is a wall."""

        def read(strips: bool) -> Found:
            cells = [_cells(row.text[strips:]) for row in rows]
            return self._found(rows[0].number, rows, cells, is_sized=False)

        if not all(row.text.startswith(WALL) for row in rows):
            return read(False)
        if self._comments is not None or not all(row.text[1:2].isspace() for row in rows):
            return read(bool(self._comments))
        as_comments = read(True)
        if all(_cells(row.text).startswith(WALL * 2) for row in rows):
            # Behind a wall, one more changes nothing, so go by whether the cells are spaced.
            return read(False) if " " in rows[0].text[2:].strip() else as_comments
        raise AmbiguousCommentsError(rows[0].text, rows[0].number)

    def _found(self, number: int, rows: list[Line], cells: list[str], is_sized: bool) -> Found:
        joined = "".join(cells)
        form, judge = max(
            self._forms,
            key=lambda each: sum(map(joined.count, each[0].pieces + each[0].aliases[0])),
        )
        try:
            puzzle = form.build(form.spelt(cells))
        except InvalidPuzzleError as error:
            line = number if error.index is None else rows[error.index].number
            raise InputError(str(error), line) from None
        if is_sized:
            return Found(number, Level(puzzle, limit=judge.limit, is_judge_input=True))
        return Found(number, Level(puzzle, judge_limit=judge.limit))
