"""Finds the mazes that a `MazeForm` describes, and tells which problem a text is for.

These forms share their symbols, so each reads the whole text by itself.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, takewhile

from puzzles.errors import AmbiguousProblemError, InputError, InvalidPuzzleError
from puzzles.kind import Judge, MazeForm
from puzzles.level import Level
from puzzles.readers.judges.lines import whole_number
from puzzles.readers.judges.lookahead import Lookahead
from puzzles.readers.judges.maze_lists import find_lists
from puzzles.readers.judges.page import Found, Line, bare_lines, numbers_in, refuse_computed
from puzzles.readers.judges.rows import cells_of, check_size_line
from puzzles.text import plural, quote

_STAR = "$"  # stands in for `*`, which would be stripped as a comment's mark
_MOST_SIDE = 2_000
_LONG = 500_000  # characters
_MOST_LINES_BEFORE = 10_000  # the first maze; each form would take seconds over a huge text


class _Reading:
    """One judge's reading of a text: what it `found`, or the `error` at which it stopped."""

    def __init__(self, judge: Judge, form: MazeForm, text: str, is_asked: bool) -> None:
        self.judge = judge
        self._form = form
        # Digits are also other problems' numbers, so they must look just right.
        self._is_strict = not is_asked and "0" in form.symbols
        self.found: list[Found] = []
        self.error: InputError | None = None
        self.is_likely = False  # the text has this form's shape and symbols, even if it is broken
        self.fits_but_for_corners = False  # which is too little to tell wall from floor by
        try:
            self.found = list(self._read(text))
        except InputError as error:
            self.error = error

    @property
    def is_binary(self) -> bool:
        return self._form.symbols.isdigit()

    def _read(self, text: str) -> Iterator[Found]:
        if not self._form.header:
            for rows in find_lists(text, self._form.symbols):
                self._weigh(rows)
                yield Found(rows[0].number, self._level(rows, {}, rows[0].number))
            return
        lines = Lookahead(_lines(text, self._form.symbols))
        stray: Line | None = None
        has_found = False
        while (line := lines.peek()).number and (has_found or line.number < _MOST_LINES_BEFORE):
            if self._starts_input(lines):
                has_found = True
                yield from self._input(lines)
                continue
            lines.take()
            if "," not in line.text and len(_numbers(line) or ()) > 1:
                stray = stray or line
        if stray and has_found:
            cause = "is a size line with no board under it, or part of a broken case"
            raise InputError(f"{quote(stray.text)} {cause}", stray.number)

    def _starts_input(self, lines: Lookahead) -> bool:
        """Whether its numbers come next, and then something like a row."""
        shape = [len(line.split()) for line in self._form.header.split("\n")]
        if self._has_count(lines):
            shape = [1, *shape]
        if len(_numbers(lines.peek()) or ()) != shape[0]:
            return False
        ahead = (line for line in map(lines.peek, range(2 * len(shape) + 2)) if line.text)
        if [len(_numbers(line) or ()) for _, line in zip(shape, ahead, strict=False)] != shape:
            return False
        row = next(ahead, None)
        if row and self._is_strict and len(cells := row.text.lstrip("#* ").split()) > 1:
            return self._form.is_spaced and self._may_be_row("".join(cells))
        return row is not None and self._may_be_row(row.text)

    def _has_count(self, lines: Lookahead) -> bool:
        """People often copy one case without it."""
        return self._form.is_counted and len(_numbers(lines.peek()) or ()) == 1

    def _may_be_row(self, text: str) -> bool:
        cells = cells_of(text)
        return 2 * len(self._strays(cells)) <= len(cells) > 0

    def _strays(self, cells: str) -> str:
        return cells.translate(dict.fromkeys(map(ord, self._form.symbols)))

    def _input(self, lines: Lookahead) -> Iterator[Found]:
        first = lines.peek()
        cases = 1
        if self._has_count(lines):
            cases = self._header(lines, "count")[0]["count"]
        for done in range(max(cases, 1)):
            top = lines.peek_past_blanks(and_marks=True)[0]
            if done and len(_numbers(top) or ()) != 2:
                cause = f"the count says {plural(cases, 'case')}, but there are {done}"
                raise InputError(cause, first.number)
            numbers, size_line = self._header(lines, self._form.header)
            rows = self._rows(lines, size_line, numbers["rows"], numbers["columns"])
            yield Found(top.number, self._level(rows, numbers, top.number))

    def _header(self, lines: Lookahead, header: str) -> tuple[dict[str, int], Line]:
        """Its numbers by name, and its last line."""
        numbers: dict[str, int] = {}
        for names in header.split("\n"):
            line = lines.take_past_blanks(and_marks=True)
            assert line
            refuse_computed([line])
            words = zip(names.split(), _numbers(line) or (), strict=True)
            numbers |= {name: whole_number(word, line.number) for name, word in words}
        assert line
        return numbers, line

    def _rows(self, lines: Lookahead, top: Line, height: int, width: int) -> list[Line]:
        """Whatever marks the size line as a comment may mark each row too."""
        mark = top.text[0] if top.text[0] in "#*" else ""

        def bare(line: Line) -> Line:
            text = line.text.removeprefix(mark).strip()
            is_remark = text[width : width + 1].isspace() and self._strays(cells_of(text[width:]))
            return line._replace(text=cells_of(text[:width] if is_remark else text))

        lines.peek_past_blanks(and_marks=False)
        is_double_spaced = height > 1 and not lines.peek(1).text
        ahead = (bare(lines.peek(at)) for at in count(0, 1 + is_double_spaced))
        rows = list(takewhile(lambda row: self._may_be_row(row.text), ahead))
        self._weigh(rows[: max(height, 1)])
        if min(height, width) < 1 or max(height, width) > _MOST_SIDE:
            cause = f"the size is {height:,}x{width:,}; a side runs from 1 to {_MOST_SIDE:,}"
            raise InputError(cause, top.number)
        order = self._form.header.split("\n")[-1]
        check_size_line(top, height, width, [row.text for row in rows], order)
        for row in rows[:height]:
            if len(row.text) != width:
                cause = f"has {plural(len(row.text), 'cell')}; the size line says {width:,}"
                raise InputError(f"the row {quote(row.text)} {cause}", row.number)
        promise = f"the size line says {plural(height, 'row')}"
        if len(rows) < height:
            raise InputError(f"{promise}, but the board has {len(rows)}", top.number)
        last = rows[height - 1].number
        for extra in rows[height : height + 1]:
            as_typed = lines.peek(height * (1 + is_double_spaced))
            is_more = len(extra.text) == width and not self._strays(extra.text)
            # Under a narrow board, an answer or the next size line can look like a row.
            if is_more and not (width < 4 and _numbers(as_typed)) and extra.number <= last + 1:
                raise InputError(f"{promise}, but {quote(extra.text)} follows them", extra.number)
        for _ in range((height - 1) * (1 + is_double_spaced) + 1):
            lines.take()
        return rows[:height]

    def _weigh(self, rows: Sequence[Line]) -> None:
        cells = "".join(row.text for row in rows)
        slips = 1 if (self._form.header or self._form.start) and len(cells) > 8 else 0
        is_enough = len(cells) > 5 or not self._is_strict
        self.is_likely |= (
            is_enough and self._form.start in cells and len(self._strays(cells)) <= slips
        )

    def _level(self, rows: Sequence[Line], numbers: dict[str, int], top: int) -> Level:
        refuse_computed(rows)
        try:
            puzzle = self._form.build(tuple(row.text for row in rows), numbers)
        except InvalidPuzzleError as error:
            self.fits_but_for_corners = self.is_binary and not self._strays(
                "".join(r.text for r in rows)
            )
            line = top if error.index is None else rows[error.index].number
            raise InputError(str(error), line) from None
        return Level(puzzle, is_judge_input=True, judge=self.judge)


def _numbers(line: Line) -> list[str] | None:
    return numbers_in(line.text.removeprefix("*")) if len(line.text) < 200 else None


def _lines(text: str, symbols: str) -> Iterator[Line]:
    if "*" not in symbols or "*" not in text:
        return bare_lines(text, symbols)
    text = text.replace(_STAR, "?").replace("*", _STAR)
    if "/" + _STAR in text:  # `/**`, `*/`, or the ` * ` before a line between them
        marks = r"/\$++|\$/|^[ \t]++\$(?=\s)"
        text = re.sub(marks, lambda mark: mark[0].replace(_STAR, "*"), text, flags=re.M)
    lines = bare_lines(text, symbols.replace("*", _STAR))
    return (line._replace(text=line.text.replace(_STAR, "*")) for line in lines)


def _may_hold(text: str, form: MazeForm) -> bool:
    """A quick look, which spares a long text from being read by every form."""
    is_mostly_other = len(text) > _LONG and 10 * sum(map(text.count, form.symbols)) < len(text)
    return form.start in text and not is_mostly_other


def _named_in(text: str, judges: Sequence[Judge]) -> Judge | None:
    """The one that a page names by its number or title. It may list others below its samples."""
    sample = re.search(r"(?m)^\W*+[01 ]{3,}+\W*$", text)
    for part in (text[: sample.start() if sample else 0], text):
        named = []
        for judge in judges:
            title = rf"|{judge.title.replace(' ', ' ?')}(?! ?[0-9]\b)" if judge.title else ""
            if re.search(rf"(?<![0-9]){judge.problem}(?![0-9]){title}", part):
                named.append(judge)
        if len(named) == 1:
            return named[0]
    return None


def find_mazes(text: str, judges: Sequence[Judge]) -> list[Found]:
    """Those of the one problem that fits, if any; `InputError` if several do, or it is broken."""
    forms = [(judge, form) for judge in judges if (form := judge.form(MazeForm))]
    if len(forms) > 1:
        forms = [(judge, form) for judge, form in forms if _may_hold(text, form)]
    readings = [_Reading(judge, form, text, len(judges) == 1) for judge, form in forms]
    whole = [each for each in readings if each.found]
    fitting = [each for each in readings if each.found or (whole and each.fits_but_for_corners)]
    if len(judges) > 1 and (named := _named_in(text, [r.judge for r in fitting if r.is_binary])):
        return find_mazes(text, [named])
    if len(fitting) > 1:
        keys = {each.judge.problem: each.judge.example.rpartition(" of ")[2] for each in fitting}
        raise AmbiguousProblemError(keys, whole[0].judge.problem, whole[0].found[0].number)
    for reading in whole:
        if len(judges) == 1 or not reading.is_binary:
            return reading.found
        guess = f"problem {reading.judge.problem}, {reading.judge.example}"
        return [Found(line, replace(level, guess=guess)) for line, level in reading.found]
    errors = [each.error for each in readings if each.is_likely or len(judges) == 1]
    if error := next(filter(None, errors), None):
        raise error
    return []
