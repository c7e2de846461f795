"""Finds the puzzles that are written as a function's arguments, in code or in its comments."""

import re
from itertools import zip_longest

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.fields import Fields
from puzzles.kind import CallForm
from puzzles.level import Level
from puzzles.readers.judges import expressions
from puzzles.readers.judges.arguments import Call, CallReader
from puzzles.readers.judges.comments import split_comments
from puzzles.readers.judges.lines import LineCounter, not_evaluated
from puzzles.readers.judges.page import Found
from puzzles.text import line_at

_DEEP_NESTING = re.compile(r"(?:[\[{][^\[\]{}]{0,20}+){40}")  # `[[1, [{`, 40 deep


def find_calls(form: CallForm, text: str) -> tuple[list[Found], str, InputError | None]:
    """The puzzles, the text without them, and what may have been a broken one."""
    if abyss := _DEEP_NESTING.search(text):
        raise InputError("its brackets are nested too deeply", line_at(text, abyss.start()))
    live_text, commented_text = split_comments(text)
    live_reader = CallReader(form, live_text)
    live = list(live_reader)
    comment_reader = CallReader(form, commented_text, live)
    commented = _without_twins(form, text, list(comment_reader), live)
    _refuse_changes(form, live_text, live)
    _refuse_changes(form, commented_text, commented)
    calls = live + commented
    lines = LineCounter(text)
    found = [
        Found(lines.line_at(call.start), _level(form, text, call))
        for call in sorted(calls, key=lambda call: call.start)
    ]
    rest = _without(text, sorted(live_reader.spans + comment_reader.spans))
    return found, rest, live_reader.doubt or comment_reader.doubt


def _refuse_changes(form: CallForm, text: str, calls: list[Call]) -> None:
    """Variables must stay as they were set, up to the next puzzle, and be passed as they are."""
    for call, following in zip_longest(calls, calls[1:]):
        if not call.is_variables:
            continue
        end = following.start if following else len(text)
        end = max(text.rfind("\n", call.start, end), call.start) if following else end
        for name, value in call.values.items():
            at = expressions.later_change(text, name, value.start, end)
            if at is None:
                is_list = name in form.lists
                at = expressions.use_by_other_code(text, name, value.end, end, is_list)
            if at is not None:
                raise not_evaluated(text, at, f"'{name}'")
        values = {name: call.values[name] for name in form.numbers + form.lists}
        at = expressions.changed_argument(text, list(values), call.start, end)
        if (at := at or expressions.other_argument(text, values, call.start, end)) is not None:
            raise not_evaluated(text, at, "an argument")


def _without_twins(
    form: CallForm, text: str, commented: list[Call], live: list[Call]
) -> list[Call]:
    """Live variables win over commented ones. A live call wins over one that is commented out on
    the line above or below, and differs only in one list."""
    lines = LineCounter(text)

    def marks(call: Call, *belows: int) -> set[tuple[int, str]]:
        line = lines.line_at(call.start)
        values = {k: v.value for k, v in call.values.items()}
        looks = [repr([values[name] for name in (*form.numbers, kept)]) for kept in form.lists]
        return {(line + below, look) for below in belows for look in looks}

    beside_live = {mark for call in live if commented for mark in marks(call, -1, 1)}
    has_variables = any(call.is_variables for call in live)
    return [
        call
        for call in commented
        if beside_live.isdisjoint(marks(call, 0)) and not (call.is_variables and has_variables)
    ]


def _level(form: CallForm, text: str, call: Call) -> Level:
    try:
        fields = Fields({name: each.value for name, each in call.values.items()})
        return Level(form.build(fields), is_judge_input=True)
    except InvalidPuzzleError as error:
        value = call.values.get(error.field) or call.values[form.numbers[0]]
        starts = [] if error.index is None else value.item_starts[error.index :]
        raise InputError(str(error), line_at(text, [*starts, value.start][0])) from None


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    """A mark stands in for each span on each of its lines, so that they pass as prose."""
    parts = []
    at = 0
    for start, end in spans:
        parts += [text[at:start], "?\n" * text.count("\n", max(start, at), end), "?"]
        at = max(at, end)
    return "".join([*parts, text[at:]])
