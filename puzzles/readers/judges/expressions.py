"""Tells where code changes a value that was read. Nothing is evaluated, so these are refused."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from puzzles.readers.judges.lines import LineCounter, not_evaluated
from puzzles.text import quote

if TYPE_CHECKING:
    from puzzles.readers.judges.literals import Value

# Methods that only copy a value or change its type: `.tolist()`, `.split("\n")`, `.map(list)`.
_KEEPS = (
    r"(?:\s*+\.(?:to(?:[A-Z_]\w*+|list)|clone|copy|slice(?=\(\))|[lr]?strip\w*+|trim\w*+|split\w*+"
    r"|lines|join|encode|getBytes|map(?=\((?:\w++\)|.{0,30}(?:split|toChar|\.\.\.))))"
    r"\((?:[^()\n]|\([^()\n]*+\))*+\)|\[:\])*+"
)
_METHOD = r"\s*+\.[A-Za-z_]\w*+ ?[({]"  # `.concat(`
_CHOICE = (  # ` if big else`, ` or []`, ` ? 1 : 2`
    r" ++(?:if\b[^\n]{1,80}?\belse\b|(?:or|and|\|\||&&|\?\?) ++(?:[\[({]|\w++ *+(?:[;)\n]|$))"
    r"|\?[^\n]{1,80}?:)"
)
# `+ more`, `* 2`, `[::-1]` or `.length`; but not `-> 5`, `- 5`, `(five)` or the end of `**bold**`.
_AFTER_LIST = (
    rf"{_KEEPS}(?:{_METHOD}|{_CHOICE}|\.[a-z]|\[|[ \t]*+\[[-\d]*+:"
    r"|[ \t]*+(?:\\\n\s*+)?(?:\+|[*%^&] *+[\w(\[{-]|[-|] *+(?:set\(|\{)|- *+\w*+\[)"
    r"|\s*+\+ *+(?:\w*+[\[({]|\w++ *+(?:[;,)\n]|$)))"
)
# `- 1`, `<< 2`, `| 4;`, and all of the above.
_AFTER_NUMBER = (
    rf"[ \t]*+(?:[-+*/<]|>>|[>=!]=? *+\d++ *+\?|\| *+\w++ *+(?:[;,)\n]|$))|{_AFTER_LIST}"
)
# `2 *`, `(size -` or `else`, but not the dash of `Case 1 - `.
_BEFORE = r"(?:[\w)\]] *+(?:\+|\*(?!\*)|%|<<)|\((?:[^()]|\([^()]*+\))*(?:[-/~*]|\belse|\?.*:)) *+\Z"

# `"] * 2`, `""".replace(`, `.reverse(` at a line's start, or `2 * [` and `reversed("`.
_AROUND_STRING = (
    r"""(?:^[\]}]|^(?=\.\w{3})|(?<=[^\s(,=+\[{])["'`]|"{3}|'{3})[\]}]*+"""
    rf"""{_KEEPS}(?:\[1:(?:-1)?\])?+{_KEEPS}"""
    rf"""(?:{_METHOD}|{_CHOICE}|\[[-\d:]++\]| *+[*%] *+[\w(]| *+\+ *+[^\s"'\\)]|(?<=[\]}}]) *+\+)"""
    r"""|(?:[\w)\]] *+[*+]|\belse|\b(?:reversed|sorted)\() *+(?:[\[(]*+["']|\[$)"""
    r"""|(?:Of|\.of|List|(?<!\w))\((?:"[^"]*+"[, ]*+)++\)"""
    rf"""{_KEEPS}(?:{_METHOD}| *+[*+])"""
)
_JOINED_ROWS = r"""["'] *+\+ *+(?:["']|$)"""  # `"#o" + "o."`

_CHANGES = (  # what follows a name in `a[0][2] = 5`, `a += b`, `a++` or `a.push_back(`
    r"(?:(?:\[[^\n=]{1,40}?\]|\.length)++ *+=(?!=)|(?:\[[^\n=]{1,40}?\])*+"
    r"(?: *+(?:[-+*/%|&^]|\*\*|//|<<|>>)=|(?:\+\+|--)(?!\w)"
    r"|\.(?:append|extend|insert|pop|remove|clear|reverse|push|emplace|shift|unshift|splice|add"
    r"|fill|erase|resize|assign|set)\w*+\())"
)
_RESHAPES = (  # `a[0][2] = 5` or `a.append(`, but not `a[y][x] = 0`
    r"(?:(?:\[-?\d++\])++ *+=(?!=)|(?:\[-?\d++\])*+\.(?:append|push|pop|insert|reverse|add)\w*+\()"
)
_CHANGERS = r"(?:\bdel +|(?<!\S)(?:\+\+|--)|\b(?:fill|addAll|heappush|swap|reverse)\()"  # `del a`
# What only reads its arguments: the solution's call, printing, and a length.
_HARMLESS = (
    r"\b(?:solution|print\w*+|log|len|dumps|stringify|assert\w*+|range)\(.*"
    r"|\.(?:size|length|copy|slice|clone)\(\)"
)
_CONTROL = r"[}\s]*+(?:for|while|if|else|elif|try|except|catch|finally|with|do)\b"  # `} else {`
_FUNCTION = (  # `def f(`, `f = (a) =>` or `int f(int a) {`
    r"(?:\w++ )*?(?:def|function|fun|fn|class)\b|[\w ]++= *+(?:lambda\b|function\b|[^=]*+=>)"
    r"|[\w<>\[\]:*&, ]+ \w++\([^()]*+\)[\w ]*+(?:\{|$)"
)


def goes_on(text: str, end: int, is_number: bool) -> bool:
    """Whether the literal that ends here is only the start of an expression."""
    return bool(re.compile(_AFTER_NUMBER if is_number else _AFTER_LIST).match(text, end))


def ends_in_operator(line: str) -> bool:
    return bool(re.search(_BEFORE, line))


def computes_string(line: str) -> bool:
    """Whether an operator or method acts on a string, or on a list that ends on this line."""
    # `"2 4" +` starts a judge's input, whose parts may be joined.
    is_joined = (
        "\\n" not in line and re.search(_JOINED_ROWS, line) and not re.search(r"\d \d", line)
    )
    return bool(is_joined or re.search(_AROUND_STRING, line))


def later_change(text: str, name: str, start: int, end: int, is_board: bool = False) -> int | None:
    """Where a statement before `end` changes the variable that is set at `start`.

    A solution at the top level marks its board in loops, and splits it, so those don't count.
    """
    word = rf"(?<![\w.]){name}\b"  # `a`, but not `b.a`
    if is_board:
        assigned = rf"^{name} *+= *+{name}(?:{_AFTER_LIST})"  # `a = a[::-1]`
    else:  # `a = b`, `b, a = f(`, but not `n = number of rooms`
        assigned = rf"(?:^|[;:)] *+)(?:\w++, *+)*{word}(?:, *+\w++)*+ *+=(?!=) *+(?!\w++ +(?!if)\w)"
    change = re.compile(rf"{word}{_CHANGES}|{_CHANGERS}{word}|{assigned}")
    for offset, line in _statements(text, start, end, in_loops=not is_board):
        if found := change.search(line, max(start - offset, 0)):
            return offset + found.start()
    if is_board:  # a search marks the cells that it meets, but never one that is written out
        reshapes = word + _RESHAPES
        for offset, line, head in _lines_with_functions(text, word):
            if head is not None and re.search(reshapes, line):
                return offset
    return None


def use_by_other_code(text: str, name: str, start: int, end: int, is_list: bool) -> int | None:
    """Where code that is not the solution's own could change the variable that is set at `start`.

    The solution's own code is `solution`, and any function that has its own variable of this name.
    A list may not even be named by other code, as an alias or a call could change it unseen.
    """
    word = rf"(?<![\w.]){name}\b"
    uses = rf"{word}{_CHANGES}|{_CHANGERS}{word}"
    uses += rf"|^{word} *+=(?!=) *+(?!\w++ +\w)"  # `end = 2`, but not `n = number of rooms`
    if is_list:
        uses += rf"|{word}(?:\[|\.\w+\()|(?:\w\([^()]*|= *+[&*]?){word} *+(?:[,;)]|$)"
        uses += rf"|\bfor\b.*(?:\b(?:in|of) |: *+){word} *+[:)]"
    for offset, line, head in _lines_with_functions(text, word):
        is_in_reach = head is not None or start < offset < end
        if is_in_reach and re.search(uses, re.sub(_HARMLESS, "", line)):
            return offset
    return None


def _lines_with_functions(text: str, word: str) -> Iterator[tuple[int, str, str | None]]:
    """The lines outside the solution's own code, with their offsets and their function's head."""
    head: str | None = None
    head_indent = 0
    above = ""
    is_own = is_shared = False
    for found in re.finditer(r"(?m)^([ \t]*+)([^\s{].*+)", text):
        indent = len(found[1])
        line = found[2].rstrip()
        if head is not None and indent <= head_indent:
            if above == head and head.endswith((":", "{")) and line != "}":
                head_indent = -1  # a body that lost its indent has no end to see
            else:
                head = None
        above = line
        is_a_head = not re.match(_CONTROL, line) and re.match(_FUNCTION, line[:200])
        if is_a_head and not re.search(r"\bclass\b", line) and not (head and is_own):
            head = line
            head_indent = indent
            parameters, _, line = line.partition(")")  # a short body may follow on its line
            is_own = bool(re.search(rf"\bsolution\b|{word}", parameters))
            is_shared = False
        if head is not None:
            is_shared |= bool(re.search(rf"\b(?:global|nonlocal)\b.*{word}", line))
            is_typed = re.match(rf"[\w<>\[\], ]+ {word}(?:\[\w*\])* *+=(?!=)", line)
            is_set = re.match(rf"{word} *+(?:, *+\w++ *+)*=(?!=)", line)
            is_own |= bool(is_typed or (is_set and head.startswith("def ") and not is_shared))
        if head is None or not is_own:
            yield found.start(2), line, head


def refuse_changed_strings(text: str, first_lines: Collection[int]) -> None:
    """For variables that hold a puzzle in strings, given the line on which each puzzle starts."""
    lines = LineCounter(text)
    # `rows = ["`, or `String[] rows = new String[]{` with the first row on the next line
    assignment = (
        r"""\b(\w++)(?:\[\])?+ *+= *+[\w<>\[\]. ]{0,30}+[\[{(\s]*+(?:"{3}|'{3}|["'`])\s*+"""
    )
    held = [
        each for each in re.finditer(assignment, text) if lines.line_at(each.end()) in first_lines
    ]
    for one, following in zip_longest(held, held[1:]):
        end = following.start() if following else len(text)
        at = later_change(text, one[1], one.end(1), end, is_board=True)
        next_row = r"""\w++ *+\+= *+["'].*\\n"""  # `s += "#oo.\n"`, which was read as it runs
        if at is not None and not re.match(next_row, text[at : at + 999]):
            raise not_evaluated(text, at, quote(one[1]))


def changed_argument(text: str, names: Sequence[str], start: int, end: int) -> int | None:
    """Where a call that is passed all these variables changes one: `f(n + 1, start, ...)`."""
    name = rf"(?<![\w.])(?:{'|'.join(names)})\b"  # `start`, but not `self.start`
    changed = re.compile(rf"{name}(?!\[\])(?:{_AFTER_NUMBER})|[-+*] *+{name}")  # `n - 1`, `2 * n`
    for offset, line in _statements(text, start, end, in_loops=True):
        call = re.search(r"\w\(.*", line)  # `f(n, start`
        is_passed_all = call and len({*re.findall(name, call[0])}) == len(names)
        if call and is_passed_all and (found := changed.search(line, call.start())):
            return offset + found.start()
    return None


def other_argument(text: str, values: Mapping[str, "Value"], start: int, end: int) -> int | None:
    """Where a call of `solution` with some of these variables has something else for another.

    `values` are in the order of its parameters.
    """
    for offset, line in _statements(text, start, end, in_loops=True):
        call = re.search(r"\bsolution *+\(((?:[^()]|\([^()]*+\))*+)\)", line)  # `solution(n, f(a))`
        if not call or "=" in call[1] or not any(re.search(rf"\b{n}\b", call[1]) for n in values):
            continue
        # `2`, `roads` or `[[1, 2], [3]]`, up to a comma outside brackets
        part = re.compile(r"(?:[^,\[{(]|[\[{(](?:[^\[\]{}()]|[\[{(][^\]})]*+.)*+.)++")
        arguments = list(part.finditer(line, *call.span(1)))
        for argument, (name, value) in zip(arguments, values.items(), strict=False):
            is_named = re.search(rf"(?i)\b{name}_?\d*\b", argument[0])
            is_same = argument[0].replace(" ", "") == str(value.value).replace(" ", "")
            was_read = argument.start() <= value.start - offset < argument.end()
            if len(arguments) == len(values) and not (is_named or is_same or was_read):
                return offset + argument.start()
    return None


def _statements(text: str, start: int, end: int, in_loops: bool) -> Iterator[tuple[int, str]]:
    """The lines of the block that `start` is in, with their offsets, but none of a function's."""
    level = skipped = None  # the indents of the block, and of a line whose body is passed over
    opens_function = False
    start = text.rfind("\n", 0, start) + 1
    # An indent and its statement, such as `  n += 1`; but not a lone `{`.
    for found in re.compile(r"^([ \t]*+)([^\s{].*+|\{ *+\S.*+)", re.M).finditer(text, start, end):
        indent = len(found[1])
        line = found[2]
        level = indent if level is None else level
        if skipped is not None and indent > skipped:
            opens_function = False
            continue
        if indent < level or opens_function:  # a body that lost its indent has no end to see
            return
        is_control = re.match(_CONTROL, line)
        is_function = not is_control and re.match(_FUNCTION, line[:200])
        skipped = None if is_control and in_loops else indent
        opens_function = bool(is_function) and line.rstrip().endswith((":", "{"))
        if not is_function:
            yield found.start(2), line
