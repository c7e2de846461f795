"""Finds the puzzles in a text, whatever stands around them."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import chain

from puzzles.errors import InputError
from puzzles.kind import BoardForm, CallForm, CountedForm, Judge, Kind, MazeForm, SquaresForm
from puzzles.level import Level
from puzzles.readers.judges.boards import BoardFinder
from puzzles.readers.judges.counted_cases import CountedCases
from puzzles.readers.judges.expressions import refuse_changed_strings
from puzzles.readers.judges.junk import is_junk
from puzzles.readers.judges.page import Found, LineOrFound, bare_lines, numbers_in
from puzzles.readers.judges.sizeless import refuse_short_rows
from puzzles.readers.judges.square_pairs import find_square_pairs
from puzzles.registry import judged_kinds
from puzzles.text import line_at, quote

_HUGE = 1 << 20  # characters; more of them take many seconds to read as tiny lines


def find_levels(
    text: str, kind: Kind | None, comments: bool | None, judge: Judge | None = None
) -> list[Level]:
    """The puzzles in plain text: of any kind, of this one, or of this judge; or `InputError`."""
    judges = [judge] if judge else _judges_of([kind] if kind else [])
    is_named = bool(judge or kind)
    try:
        found = _find_any(text, judges if is_named else None, comments)
    except _EmptyHandedError as nothing:
        start = len(text) - len(text.lstrip())
        first = quote(text[start : start + 80].partition("\n")[0].strip())
        expected = "a level file, a judge's input, a maze or a graph"
        if kind:
            named = f"problem {judge.problem}" if judge and judge.form(MazeForm) else kind.name
            forms = judges[0].example if len(judges) == 1 else "a level file or a judge's input"
            expected = f"for {named}, {forms}"
        cause = f"{first} does not start a puzzle; expected {expected}"
        raise nothing.doubt or NothingFoundError(cause, line_at(text, start)) from None
    if "=" in text:
        refuse_changed_strings(text, {each.number for each in found})
    levels = [level for _, level in sorted(found, key=lambda each: each.number)]
    is_settled = judge or (kind and len(judges) == 1)
    return [replace(each, guess=None) if is_settled and each.guess else each for each in levels]


class NothingFoundError(InputError):
    """A text in which nothing so much as starts like a judge's input."""


class _EmptyHandedError(InputError):
    def __init__(self, doubt: InputError | None) -> None:
        super().__init__("no puzzle was found")
        self.doubt = doubt


def _judges_of(kinds: Iterable[Kind]) -> list[Judge]:
    """A kind's other judges share the forms of its first, unless theirs are mazes."""
    return [j for kind in kinds for j in kind.judges if j is kind.judges[0] or j.form(MazeForm)]


def _all_judges() -> list[Judge]:
    return _judges_of(judged_kinds())


def _find_any(text: str, named: Sequence[Judge] | None, comments: bool | None) -> list[Found]:
    """Those of the named judges, or of any. Mazes wait until the rest find nothing, or guess."""
    judges = _judges_of(judged_kinds(with_mazes=False)) if named is None else named
    others = [judge for judge in judges if not judge.form(MazeForm)]
    found: list[Found] = []
    failure: InputError = _EmptyHandedError(None)
    if _is_junk(text):
        raise failure
    try:
        found, doubts = _find(text, others, comments, len(others) == 1) if others else ([], [])
        failure = _EmptyHandedError(next(filter(None, doubts), None))
    except InputError as error:
        failure = error
    if found and not any(level.guess for _, level in found):
        return found
    judges = _all_judges() if named is None else named
    of_mazes = [judge for judge in judges if judge.form(MazeForm)]
    if of_mazes:
        from puzzles.readers.judges.mazes import find_mazes  # most inputs never get here

        with suppress(InputError) if found else nullcontext():
            found = find_mazes(text, of_mazes) or found
    if not found:
        raise failure
    return found


def _is_junk(text: str) -> bool:
    if len(text) < _HUGE:
        return False
    return is_junk(text, _all_judges())


def _find_calls(
    text: str, judges: Sequence[Judge]
) -> tuple[list[Found], str, list[InputError | None]]:
    """The puzzles that are a function's arguments, the text without them, and any doubts."""
    found: list[Found] = []
    doubts = []
    for form in filter(None, (judge.form(CallForm) for judge in judges)):
        if any(mark in text for mark in "[{("):
            from puzzles.readers.judges.calls import find_calls  # its patterns are slow to compile

            calls, text, doubt = find_calls(form, text)
            found += calls
            doubts.append(doubt)
    return found, text, doubts


def _find(
    text: str, judges: Sequence[Judge], comments: bool | None, is_asked: bool
) -> tuple[list[Found], list[InputError | None]]:
    """Each finder takes what is its own, and passes the rest on."""
    found, text, doubts = _find_calls(text, judges)
    with_boards = [judge for judge in judges if judge.form(BoardForm)]
    boards = BoardFinder(with_boards or _all_judges(), comments)
    lines = bare_lines(text, boards.alphabet.symbols)
    items: Iterable[LineOrFound] = boards.find(lines) if with_boards else lines
    has_calls = bool(found)
    items = chain(found, items)
    found = []
    case_finders: list[CountedCases] = []
    for judge in judges:
        if squares := judge.form(SquaresForm):
            items = find_square_pairs(squares, items)
        if counted := judge.form(CountedForm):
            case_finders.append(CountedCases(counted))
            items = case_finders[-1].find(items)
    size_line = last = None  # of the lines that no finder took
    prose = 0  # how many of them hold more than numbers
    for item in items:
        if isinstance(item, Found):
            found.append(item)
            last = None
        elif item.text:
            last = item
            prose += not numbers_in(item.text)
            is_pair = "," not in item.text and len(numbers_in(item.text) or ()) == 2
            size_line = size_line or (item if is_pair else None)
    if has_calls and last and 1 < len(numbers_in(last.text) or ()) < 5:
        raise InputError(f"{quote(last.text)} starts a puzzle that is cut off", last.number)
    if size_line and (boards.has_found or not (has_calls or (any(doubts) and not found))):
        cause = "is a size line with no board under it, or part of a broken case"
        raise InputError(f"{quote(size_line.text)} {cause}", size_line.number)
    if boards.suspect:
        raise boards.suspect
    refuse_short_rows(boards.alphabet, text, found)
    if not found and prose == len(boards.words):
        found = boards.words
    elif prose:
        if not is_asked:
            for cases in case_finders:
                cases.refuse_loose_numbers()
        found = [boards.as_guess(each) for each in found]
    return found, [boards.doubt, *doubts]
