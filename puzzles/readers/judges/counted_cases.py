"""Finds a count and its cases of five numbers, such as `1`, `8`, `0 0`, `7 0`, among lines."""

from collections.abc import Iterable, Iterator

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.kind import CountedForm
from puzzles.level import Level
from puzzles.readers.judges.lines import whole_number
from puzzles.readers.judges.page import (
    Found,
    Line,
    LineOrFound,
    is_statement,
    numbers_in,
    refuse_computed,
)
from puzzles.text import plural, quote

_NUMBERS_A_CASE = 5
_OFFSET_IN_CASE = {"size": 0, "start": 1, "target": 3}
_JUDGES_LAYOUT = [1, 2, 2]  # numbers a line
_CASE = "a case is a side, a start and a target"
_Word = tuple[str, int]  # with its line


class _Input:
    """One count and its cases."""

    def __init__(self, form: CountedForm, count: _Word | None) -> None:
        self._form = form
        self.count, self.line = (whole_number(*count), count[1]) if count else (1, 0)
        self.done = 0
        self.loose: InputError | None = None  # about five numbers with no count and no layout
        self._is_answered = False
        self._case: list[_Word] = []
        self._layout: list[int] = []  # how many numbers each of the case's lines held
        if self.count < 1:
            raise InputError(f"the count of cases is {self.count}; it must be 1 or more", self.line)

    @property
    def is_open(self) -> bool:
        return self.done < self.count

    def take(self, words: list[str], line: int, in_lines: bool = True) -> Iterator[Found]:
        """Gives back, by leaving them in `words`, those past its last case."""
        used = 0
        self._layout.append(len(words))
        # The judge's input without its line ends: too many numbers to fit their count by chance.
        is_run_together = line == self.line and self.count > 1
        is_run_together &= len(words) == self.count * _NUMBERS_A_CASE
        for word in words:
            if not self.is_open:
                break
            used += 1
            self._case.append((word, line))
            if len(self._case) == _NUMBERS_A_CASE:
                yield self._finish_case(is_run_together)
        if in_lines and len(self._case) in (2, 4):
            text = quote(" ".join(words[:9]))
            raise InputError(f"{text} is not what case {self.done + 1} needs next; {_CASE}", line)
        del words[:used]

    def take_answers(self, words: list[str], after_lone: bool) -> bool:
        """Whether these are its answers on one line, which it can have only once."""
        fits = 1 < len(words) == self.count < _NUMBERS_A_CASE and not after_lone
        is_first = not self._is_answered
        self._is_answered = True
        return fits and is_first

    def _finish_case(self, is_run_together: bool) -> Found:
        case, self._case, self.done = self._case, [], self.done + 1
        side, row, column, target_row, target_column = (whole_number(*word) for word in case)
        try:
            puzzle = self._form.build((side, side), (row, column), (target_row, target_column))
        except InvalidPuzzleError as error:
            raise InputError(str(error), case[_OFFSET_IN_CASE[error.field]][1]) from None
        layout = self._layout
        self._layout = []
        guess = None
        if not is_run_together and (not self.line or layout != _JUDGES_LAYOUT):
            route = f"from {row},{column} to {target_row},{target_column}"
            article = "an" if str(side).startswith("8") or side in (11, 18) else "a"
            guess = f"a {puzzle.kind} on {article} {side}x{side} board, {route}"
            if not self.line and layout != _JUDGES_LAYOUT:
                cause = f"these numbers among other text may be {guess}"
                self.loose = InputError(f"{cause}; if so, give --kind {puzzle.kind}", case[0][1])
        return Found(case[0][1], Level(puzzle, is_judge_input=True, guess=guess))

    def cut_short(self) -> InputError:
        cause = f"the count promises {plural(self.count, 'case')}, but the input ends after"
        return InputError(f"{cause} {self.done}; {_CASE}", self.line or self._case[0][1])


class CountedCases:
    """Lone numbers are answers, until coordinates show that the last were a count and a side."""

    def __init__(self, form: CountedForm) -> None:
        self._form = form
        self._input: _Input | None = None
        self._lone: list[_Word] = []
        self._unexplained: tuple[int, int] | None = None  # a run of lone numbers: length and line
        self._inputs: list[_Input] = []
        self._has_others = self._has_dropped_numbers = False

    def find(self, items: Iterable[LineOrFound]) -> Iterator[LineOrFound]:
        case_end = -1  # the last line of the last case
        for item in items:
            if isinstance(item, Found):
                self._refuse_open_input()
                self._has_others = True
                self._lone = []
                yield item
                continue
            is_beside_case = item.number == case_end + 1 or (self._input and self._input.is_open)
            if is_beside_case and not is_statement(item.text):
                refuse_computed([item])
            words = numbers_in(item.text)
            if words and (item.text[-1] == "," or item.text.count(",") > 1):
                self._interruption(Line(item.number, "?"))  # part of a program's array
                yield item
            elif words:
                for each in self._numbers(item, words):
                    if isinstance(each, Found):
                        refuse_computed([item])
                        case_end = item.number
                    yield each
            elif item.text.strip("#"):
                self._interruption(item)
                yield item
        self._refuse_open_input()
        if not (self._input or self._has_others) and self._lone:
            yield from self._one_a_line()
        self._end_run()
        if self._unexplained and self._input and not self._has_others:
            length, line = self._unexplained
            cause = f"{length} lone numbers are too many for answers, and are not a whole input"
            raise InputError(f"{cause}; {_CASE}", line)

    def refuse_loose_numbers(self) -> None:
        """For a text with prose, in which any five numbers could pass for a case."""
        for each in self._inputs:
            if each.loose:
                raise each.loose

    def _refuse_open_input(self) -> None:
        if self._input and self._input.is_open:
            raise self._input.cut_short()

    def _numbers(self, line: Line, words: list[str]) -> Iterator[LineOrFound]:
        if self._input and self._input.is_open:
            yield from self._input.take(words, line.number)
        elif self._input and self._input.take_answers(words, after_lone=bool(self._lone)):
            return
        elif len(words) > 1 and not self._begins_input(words):
            yield line
            return
        while len(words) > 1:
            yield from self._begin(words, line.number)
        self._lone += [(word, line.number) for word in words]

    def _begins_input(self, words: list[str]) -> bool:
        if len(words) >= _NUMBERS_A_CASE:
            return not self._has_others or len(words) % _NUMBERS_A_CASE == 1 or bool(self._lone)
        return len(self._lone) > 1 or (bool(self._lone) and not self._has_others)

    def _begin(self, words: list[str], line: int) -> Iterator[Found]:
        spare = len(words) % _NUMBERS_A_CASE
        needed = 0  # lone numbers above it, for the count and the side
        if len(words) in (2, 4):
            needed = 2
        elif len(words) == 3 or not spare:
            needed = 1
        if len(self._lone) < needed and self._input and self._input.line:
            cause = f"another case follows the {self._input.count:,} that the count promised"
            raise InputError(cause, self._lone[-1][1] if self._lone else line)
        has_count = len(self._lone) >= needed
        if not has_count and self._has_dropped_numbers:
            cause = f"{quote(' '.join(words[:9]))} has no count and side above it"
            raise InputError(f"{cause}; {_CASE}", line)
        header = [self._lone.pop() for _ in range(min(needed, len(self._lone)))][::-1]
        count = None
        if has_count:
            count = header.pop(0) if header else (words.pop(0), line)
        following = _Input(self._form, count)
        self._end_run(following.count)
        self._input = following
        self._inputs.append(following)
        for word, number in header:
            yield from following.take([word], number)
        yield from following.take(words, line)
        if len(words) <= following.count and len(words) % _NUMBERS_A_CASE != 1:
            words.clear()  # its answers, on the same line

    def _interruption(self, item: Line) -> None:
        is_open = self._input is not None and self._input.is_open
        words = item.text.removeprefix("#").split()
        is_damaged = (
            0 < len(words) <= 2
            and any(word.isdigit() for word in words)
            and (words[0][0].isdigit() or len(words[0]) == 1)
            and item.text.isascii()
        )
        is_damaged &= is_open or (len(self._lone) > 1 and not self._has_others)
        is_whole_input = len(words) > 4 and sum(not word.isdigit() for word in words) == 1
        if is_damaged or (is_whole_input and words[0][0].isdigit() and not self._has_others):
            for word in words:
                whole_number(word, item.number)
        self._end_run()

    def _end_run(self, coming: int = 0) -> None:
        """Answers stand before their input or after it. A listing's line numbers are neither."""
        lone = self._lone
        self._lone = []
        self._has_dropped_numbers |= bool(lone)
        allowed = (self._input.count if self._input else 0) + coming
        if self._unexplained and not self._input and self._unexplained[0] <= coming:
            self._unexplained = None
        is_gutter = len(lone) > 2 and all(word == str(n) for n, (word, _) in enumerate(lone, 1))
        if len(lone) > max(allowed, 1) and not is_gutter:
            self._unexplained = self._unexplained or (len(lone), lone[0][1])

    def _one_a_line(self) -> Iterator[Found]:
        words = iter(self._lone)
        for count in words:
            cases = _Input(self._form, count)
            for word, line in words:
                yield from cases.take([word], line, in_lines=False)
                if not cases.is_open:
                    break
            else:
                raise cases.cut_short()
