"""Finds boards among lines, each with or without a line `rows columns` above it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, takewhile

from puzzles.errors import AmbiguousCommentsError, InputError
from puzzles.formats.encoding import MOST_BYTES
from puzzles.kind import Judge
from puzzles.readers.judges import sizeless
from puzzles.readers.judges.lines import whole_number
from puzzles.readers.judges.lookahead import Lookahead
from puzzles.readers.judges.page import (
    Found,
    Line,
    LineOrFound,
    is_statement,
    numbers_in,
    refuse_computed,
)
from puzzles.readers.judges.rows import (
    MOST_CELLS_A_SIDE,
    Alphabet,
    cells_of,
    check_size_line,
    is_rule,
)
from puzzles.registry import judged_kinds
from puzzles.scene import FLOOR, WALL
from puzzles.spec import GridSpec
from puzzles.text import plural, quote

_ROWS_SEEN_AHEAD = 2000


class BoardFinder:
    """Text that is surely a broken board raises. What only might be is kept in `doubt`."""

    def __init__(self, judges: Sequence[Judge], comments: bool | None) -> None:
        self.alphabet = Alphabet(judges)
        self._judges = judges
        self._comments = comments
        self.has_found = False
        self.doubt: InputError | None = None
        self.suspect: InputError | None = None  # a doubt too strong to drop for other puzzles
        self.words: list[Found] = []  # such as `ROB`: boards only if the text holds nothing else
        self._lone_rows: dict[int, str] = {}  # boards of one row and no size line, by line
        self._last_board = 0  # the line on which it starts
        self._above = Line(0, "")  # the last line that was not blank

    def find(self, source: Iterable[Line]) -> Iterator[LineOrFound]:
        lines = Lookahead(self._spread(source))
        while line := lines.take():
            yield (item := self._item(line, lines))
            if isinstance(item, Found):
                self._last_board = line.number
            if line.text:
                self._above = line

    def as_guess(self, found: Found) -> Found:
        """Among prose, a lone row may be more prose, and a word may be a board that we left out."""
        number, level = found
        if row := self._lone_rows.get(number):
            guess = f"a {level.puzzle.kind} board of one row, {quote(row)} on line {number}"
        elif self.words and not self.has_found:
            guess = (
                f"{level.puzzle.kind}, taking line {self.words[0].number} for a word, not a board"
            )
        else:
            return found
        return Found(number, replace(level, guess=level.guess or guess))

    def _item(self, line: Line, lines: Lookahead) -> LineOrFound:
        below = lines.peek().text
        if self.alphabet.is_damaged_beside(line.text, below):
            return self._sizeless(line, lines)
        if (numbers := numbers_in(line.text)) and not self.alphabet.may_be_row(line.text):
            is_size = len(numbers) == 2 and self._board_follows(lines, numbers[1])
            return self._sized(line, numbers, lines) if is_size else line
        if line.text == WALL and len(below) != 1:
            return line  # an empty comment
        if not self.alphabet.may_be_row(line.text):
            return line
        if self.alphabet.is_row(below) and self.alphabet.is_aside(line.text, below):
            rows = takewhile(lambda row: self.alphabet.is_row(row.text), map(lines.peek, count()))
            if self.alphabet.has_pieces(islice(rows, _ROWS_SEEN_AHEAD)):
                return line
        return self._sizeless(line, lines)

    def _spread(self, lines: Iterable[Line]) -> Iterator[Line]:
        """Undoes a paste that ran a size line and its rows together."""
        for line in lines:
            text = line.text
            words = text.split() if text[:1].isdigit() and text[-1] in self.alphabet.symbols else []
            size = " ".join(words[:2])
            rows = words[2:]
            if rows and numbers_in(size) and all(map(self.alphabet.is_row, rows)):
                yield from (line._replace(text=part) for part in (size, *rows))
            else:
                self._refuse_glued_size(line)
                yield line

    def _refuse_glued_size(self, line: Line) -> None:
        """What is left where the line end after a size line, or its escape, is damaged."""
        if " " not in line.text or line.text[-1] not in self.alphabet.symbols:
            return
        # `2 4\m#oo.`, `2 4#oo.` or `2 4?# o o .`
        if glued := re.match(r"(?:# ?)?\d{1,6} (\d{1,6})(\S.*)", line.text):
            cells = cells_of(glued[2])
            row = cells[len(cells.rstrip(self.alphabet.symbols)) :]
            is_bare = len(cells) - len(row) <= 3 and len(row) > 1 and not is_rule(row, 0)
            if is_bare and len(row) >= min(int(glued[1]), 4):
                raise InputError(f"{quote(line.text)} runs a size line into a row", line.number)

    def _board_follows(self, lines: Lookahead, width: str) -> bool:
        """The first row may be the damaged one."""
        first, second = (line.text for line in lines.peek_past_blanks(width != "1"))
        row = self.alphabet.without_remark(first, int(width[:9]) if width.isdecimal() else 0)
        first = row if row.strip("# ") else first  # "## Notes" is a heading
        if numbers_in(first):
            return False
        if not self.alphabet.may_be_row(first):
            return self.alphabet.is_row(second) and len(second) == len(first) > 1
        return self.alphabet.is_row(second) or str(len(first)) == width or not is_rule(first, 0)

    def _size(self, line: Line, words: list[str]) -> tuple[int, int]:
        height, width = (whole_number(word, line.number) for word in words)
        cause = f"the size is {height:,}x{width:,}"
        if min(height, width) < 1:
            raise InputError(f"{cause}; a side is at least 1", line.number)
        if max(height, width) > MOST_CELLS_A_SIDE or height * width > MOST_BYTES:
            limits = ", ".join(
                f"{kind.spec.longest_side:,} for {kind.name}"
                for kind in judged_kinds()
                if isinstance(kind.spec, GridSpec) and any(j in self._judges for j in kind.judges)
            )
            raise InputError(f"{cause}; the limit a side is {limits}", line.number)
        return height, width

    def _sized(self, size_line: Line, words: list[str], lines: Lookahead) -> Found:
        height, width = self._size(size_line, words)
        if len(cells_of(lines.peek().text)) == height != width:
            ahead = takewhile(
                self.alphabet.is_row, (lines.peek(at).text for at in range(width + 1))
            )
            check_size_line(size_line, height, width, [*map(cells_of, ahead)], "rows columns")
        rows = self._take_rows(size_line, height, width, lines)
        self._refuse_computed([size_line, *rows], lines)
        # A leading # is a comment mark if that makes the rows as wide as the size line says.
        is_commented = size_line.text.startswith(WALL)
        widths = [len(cells_of(row.text)) for row in rows]
        has_marks = widths.count(width + 1) > widths.count(width) and all(
            row.text.startswith(WALL) and (is_commented or row.text[1:2].isspace()) for row in rows
        )
        for row, found in zip(rows, widths, strict=True):
            if found - has_marks != width:
                cells = plural(found - has_marks, "cell")
                cause = f"the row {quote(row.text)} has {cells}; the size line says {width:,}"
                raise InputError(cause, row.number)
        self.has_found = True
        return Found(size_line.number, self.alphabet.level(rows, has_marks, size_line.number))

    def _refuse_computed(self, rows: list[Line], lines: Lookahead) -> None:
        """The code may be on the line above or below: `"#" * 4,` or `] * 2`."""
        first = rows[0].number
        last = rows[-1].number
        below = [each for each in map(lines.peek, range(3)) if each.number == last + 1]
        above = [self._above] if self._above.number == first - 1 else []
        beside = [each for each in above + below if not is_statement(each.text)]
        refuse_computed(sorted(rows + beside))

    def _take_rows(self, size_line: Line, height: int, width: int, lines: Lookahead) -> list[Line]:
        promise = f"the size line says {plural(height, 'row')}"
        rows: list[Line] = []
        while len(rows) < height:
            line = lines.take_past_blanks(and_marks=width > 1)
            if line is None:
                raise InputError(f"{promise}, but the board has {len(rows)}", size_line.number)
            line = line._replace(text=self.alphabet.without_remark(line.text, width))
            fits = len(cells_of(line.text.removeprefix("# "))) == width
            if numbers_in(line.text) or not (fits or self.alphabet.may_be_row(line.text)):
                cause = f"{promise}, but the board has {len(rows)} before {quote(line.text)}"
                raise InputError(cause, line.number)
            rows.append(line)
        number = lines.peek().number
        extra = lines.peek().text
        is_apart = is_rule(extra, len(rows[0].text)) or self.alphabet.is_aside(extra, rows[0].text)
        if self.alphabet.is_row(extra) and not is_apart:
            raise InputError(f"{promise}, but {quote(extra)} follows them", number)
        return rows

    def _sizeless(self, first: Line, lines: Lookahead) -> LineOrFound:
        rows = sizeless.gather_rows(self.alphabet, first, lines)
        is_word = len(rows) == 1 and self.alphabet.is_wording(first.text)
        is_lone_word = is_word and not _is_label(self._above.text)
        try:
            found = Found(first.number, sizeless.read_rows(self.alphabet, rows, self._comments))
        except InputError as error:
            is_sure = sizeless.is_surely_a_board(self.alphabet, rows)
            is_likely = not is_sure and sizeless.is_likely_a_board(self.alphabet, rows)
            if is_sure or is_likely:
                refuse_computed(rows)
            if (is_sure or isinstance(error, AmbiguousCommentsError)) and not is_word:
                raise
            if is_likely and not is_word:
                self.suspect = self.suspect or error
            if len(rows) > 1 or not is_rule(first.text, 0):
                self.doubt = self.doubt or error
            return Line(first.number, "?")
        if is_lone_word:
            self.words.append(found)
            return Line(first.number, "?")
        self._refuse_computed(rows, lines)
        if len(rows) == 1:
            self._lone_rows[first.number] = first.text
        elif beside := self._row_left_out(rows, lines):
            cause = "may hold a row of the board beside it; join it, or add a size line"
            raise InputError(f"{quote(beside.text)} {cause}", beside.number)
        return found

    def _row_left_out(self, rows: list[Line], lines: Lookahead) -> Line | None:
        """A neighbour that may hold another row: with words beside it, or past a blank line."""
        above = self._above
        width = len(rows[0].text)
        below, beyond = (lines.peek(at + (not lines.peek().text)) for at in range(2))

        def is_like_row(word: str) -> bool:
            return len(word) == width > 1 and not word.strip(WALL + FLOOR)

        gap = rows[0].number - above.number
        if (
            gap <= 2
            and above.number != self._last_board
            and is_like_row(above.text.rpartition(" ")[2])
        ):
            return above
        is_alone = not self.alphabet.is_row(beyond.text)  # or else it starts the next board
        is_near = below.number - rows[-1].number <= 1 + (" " not in below.text)
        starts_like_one = is_like_row(below.text.partition(" ")[0])
        is_a_heading = self.alphabet.is_wording(below.text)
        return below if is_alone and is_near and starts_like_one and not is_a_heading else None


def _is_label(text: str) -> bool:
    """`Case 2` or `Try this:`, after which a board is expected."""
    return text.endswith(":") or (text[-1:].isdigit() and not numbers_in(text))
