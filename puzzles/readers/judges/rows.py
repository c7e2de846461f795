"""Telling a board's rows from other lines, and a board's kind from its pieces."""

import re
from collections.abc import Iterable, Sequence

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.kind import BoardForm, Judge
from puzzles.level import Level
from puzzles.readers.judges.page import Line, numbers_in
from puzzles.scene import FLOOR, WALL
from puzzles.text import plural, quote

MOST_CELLS_A_SIDE = 100_000


def cells_of(text: str) -> str:
    return "".join(text.split())


def is_rule(text: str, width: int) -> bool:
    """A line of only walls or dots that no row of this width could be: an ornament."""
    return len(text) != width and not (text.strip(WALL) and text.strip(FLOOR))


def is_word(text: str) -> bool:
    """`ROB`, `No.` or `- BOB`, which may be all symbols; but not `oo` or `NX`."""
    word = text.removeprefix("# ").lstrip("- ").removesuffix(FLOOR)
    return len(word) > 1 and word.isalpha() and word[0].isupper() and "o" in word.lower()


class Alphabet:
    """The symbols of some judges' boards."""

    def __init__(self, judges: Sequence[Judge]) -> None:
        self._forms = [(form, judge.limit) for judge in judges if (form := judge.form(BoardForm))]
        self.pieces = "".join(form.pieces + form.aliases[0] for form, _ in self._forms)
        self.symbols = FLOOR + WALL + self.pieces
        self._without_symbols = dict.fromkeys(map(ord, self.symbols))

    def is_row(self, text: str) -> bool:
        return bool(text) and not text.strip(self.symbols + " \t")

    def may_be_row(self, text: str) -> bool:
        """Perhaps a damaged one: half of it is symbols, and it is no heading, comment or word."""
        if self.is_row(text):
            return True
        cells = cells_of(text.removeprefix("# "))
        known = len(cells) - len(cells.translate(self._without_symbols))
        if 2 < known == len(cells) - 1 and " " not in text and not cells[:-1].isalpha():
            return True  # even `0#o.#`, which is also a number with a comment
        if len(cells) < 2 or 2 * known < len(cells) or numbers_in(text.lstrip("# ")):
            return False
        title = r"#++\s*+\w[\w+][^\\#]*+$"  # `#Notes` or `# C++`, but not `#oo.\m###`
        if known < len(cells) - 1 and re.match(title, text):
            return False
        ends_sentence = cells[-1] == FLOOR and cells[:-1].isalpha()
        if ends_sentence or self._is_heading(text):
            return False
        return known > 1 or WALL in cells or FLOOR in cells

    def _is_heading(self, text: str) -> bool:
        """`#### C` or `### O(N)`. A row of walls has no space after its second cell."""
        marks, _, title = text.partition(" ")
        if len(marks) < 2 or marks.strip(WALL) or not title:
            return False
        return not self.is_row(title) or (title.isupper() and title[0].isalpha())

    def is_wording(self, text: str) -> bool:
        return is_word(text) or self._is_heading(text)

    def has_pieces(self, rows: Iterable[Line]) -> bool:
        return any(piece in row.text for row in rows for piece in self.pieces)

    def is_aside(self, text: str, row: str) -> bool:
        """Whether a line that touches this row is a word, heading or comment, and not a row."""
        if self.is_wording(text):
            return len(text) != len(row) or (" " in text) != (" " in row)
        return text.startswith("# ") and " " not in row and not self.is_row(text)

    def strays(self, text: str) -> str:
        """Its characters that are no symbols."""
        return text.translate(self._without_symbols)

    def is_damaged_beside(self, text: str, row: str) -> bool:
        """Whether it is a row like the one that it touches, but for one character: `##0##`."""
        if not 0 <= len(text) - len(row) <= 1 or not self.is_row(row) or text.isalpha():
            return False
        if text.startswith("# ") and text[2:].isdigit():
            return False  # an answer in a comment
        strays = self.strays(cells_of(text) if " " in row else text)
        return len(strays) == 1 and len(row) > 1 and (len(text) == len(row) or len(row) > 2)

    def without_remark(self, text: str, width: int) -> str:
        """A whole row may be followed by an answer, a comment or a closing quote."""
        start = 2 if text.startswith("# ") else 0
        row = text[start : start + width]
        rest = text[start + width :]
        is_remark = rest[:1] in (" ", "\t", '"', "'") and not self.is_row(rest)
        return text[: start + width] if is_remark and not row.strip(self.symbols) else text

    def level(self, rows: Sequence[Line], has_marks: bool, size_line: int | None = None) -> Level:
        """It is of the kind whose pieces it has most of."""
        cells = [cells_of(row.text[has_marks:]) for row in rows]
        joined = "".join(cells)
        counts = [sum(map(joined.count, form.pieces + form.aliases[0])) for form, _ in self._forms]
        form, limit = self._forms[counts.index(max(counts))]
        meant = str.maketrans(*form.aliases)
        try:
            puzzle = form.build(tuple(row.translate(meant) for row in cells))
        except InvalidPuzzleError as error:
            line = size_line or rows[0].number if error.index is None else rows[error.index].number
            raise InputError(str(error), line) from None
        if size_line:
            return Level(puzzle, limit=limit, is_judge_input=True)
        return Level(puzzle, judge_limit=limit)


def check_size_line(line: Line, height: int, width: int, rows: Sequence[str], order: str) -> None:
    """Refuse one that has the size of these rows the wrong way round."""
    is_turned = len(rows) >= width and all(len(row) == height for row in rows[:width])
    if height != width and is_turned and not any(len(row) == height for row in rows[width:][:1]):
        cause = f"{quote(line.text)} has rows and columns swapped: it should be '{order}'"
        raise InputError(
            f"{cause}, and the board has {plural(width, 'row')} of {height:,}", line.number
        )
