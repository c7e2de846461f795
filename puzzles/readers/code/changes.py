"""Refuses a list that the program goes on to change, as it would be read without the change."""

from puzzles.errors import InputError
from puzzles.readers.code.brackets import Group, Place, Word, is_mark, is_name, places_in, split
from puzzles.text import quote

_CHANGES = ("=", "+=", "-=", "*=", "/=", "|=")
_ONLY_READS = (
    "items keys values get copy length size shape index count forEach map filter begin end entries"
)


def refuse_changes(program: Group, literal: Place) -> None:
    """Raises `InputError` if code works on this literal, or changes the variable that holds it."""
    group = literal.beside(0)
    after = literal.beside(1)
    assert isinstance(group, Group)
    is_followed = after is not None and after.line == group.last_line
    is_worked_on = is_followed and (isinstance(after, Group) or is_mark(after, *"+-*/|.'"))
    if is_worked_on or is_mark(literal.beside(-1), *"+*|"):
        cause = "code works on this list, and is not run; give the values alone"
        raise InputError(cause, group.last_line)
    variable = _variable_of(program, group)
    if variable:
        for place in places_in(program):
            word = place.beside(0)
            if word is not variable and is_name(word) and _changes(place, variable.text):
                assert word
                cause = (
                    f"code changes {quote(variable.text)}, and is not run; give the values alone"
                )
                raise InputError(cause, word.line)


def _variable_of(outer: Group, literal: Group) -> Word | None:
    """The name before the last `=` of the statement that holds the literal."""
    holds = (
        at
        for at, part in enumerate(outer.parts)
        if isinstance(part, Group)
        and part.line <= literal.line <= part.last_line
        and (part is literal or any(each.beside(0) is literal for each in places_in(part)))
    )
    at = next(holds)
    holder = outer.parts[at]
    assert isinstance(holder, Group)
    if holder is not literal and (inner := _variable_of(holder, literal)):
        return inner
    before = outer.parts[max(at - 30, 0) : at]
    signs = [
        index
        for index, part in enumerate(before)
        if is_mark(part, "=")
        and (index == len(before) - 1 or before[index + 1].line == holder.line)
    ]
    if not signs:
        return None
    left = [part for part in before[: signs[-1]] if part.line == before[signs[-1]].line]
    typed = split(left, ":")[-2:][:1]  # `edges: list[Edge] =`
    names = [part for run in typed for part in run if isinstance(part, Word) and is_name(part)]
    return names[-1] if names else None


def _changes(place: Place, variable: str) -> bool:
    """Whether this name starts `graph[a][b] = 3`, `graph[a].append(b)` or the like."""
    word = place.beside(0)
    assert isinstance(word, Word)
    if word.text != variable and not word.text.startswith(f"{variable}."):
        return False
    methods = word.text.removeprefix(variable).split(".")[1:]
    step = 1
    while True:
        part = place.beside(step)
        following = place.beside(step + 1)
        if isinstance(part, Group) and part.opener == "[":
            step += 1
        elif is_mark(part, ".") and isinstance(following, Word):
            methods += following.text.split(".")
            step += 2
        else:
            break
    is_called = isinstance(part, Group) and part.opener == "("
    if is_called and methods and methods[-1] not in _ONLY_READS.split():
        return True
    before = place.beside(-1)
    if isinstance(before, Word) and before.text == "del":
        return True
    is_keyword_argument = step == 1 and place.outer.opener == "("
    return is_mark(part, *_CHANGES) and not is_keyword_argument
