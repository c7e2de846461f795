"""Pasted text as bare lines: without fences, comment marks or the quotes of string literals."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.level import Level
from puzzles.readers.judges.expressions import computes_string
from puzzles.readers.judges.lines import ADVICE

_CHUNK = 1 << 16  # characters split into lines at a time
_WRAPPING_MARKS = frozenset("`\"'/*><|:;-=#~")
_STRING_MARKS = frozenset("`\"'")
_FENCE = r"(?:`{3,}+|~{3,}+|\"{3}|'{3})"  # ``` or ~~~ or """
# Patterns are kept as text: `re` compiles each on first use, and a clean input needs none.
_BEFORE = (  # `// `, `> `, `<pre>`, `board = """` or `Sample input 1:`
    r"(?:\s++|/\*++|\*++(?!/)|//++|>|;++|--++(?![0-9])|</?(?:pre|code|p)\b[^<>]*+>"
    r"|`{3,}+(?:[a-z+]{1,12}$(?<!oo))?|~{3,}+|`"
    rf"|(?:#\s++)?(?:[\w.=(\[\] ]{{0,60}}[=(]\s*+)?(?:[rbf]?{_FENCE}|`|R\"\()\\?"
    r"|(?i:(?:sample |예제 )?(?:input|in|stdin|입력)(?: ?[0-9]{1,3})?\s*+[:>)]))*+"
)
_AFTER = rf"{_FENCE}|`|\*/|//|</(?:pre|code|p)>|\)\"(?=;|\)|$)|<-"  # `"""`, `*/`, `</pre>` or `<-`
# `"#oo."` or `'#oo.'`, but not the apostrophe of `it's`
_LITERAL = r"""(?<![^\W_rbf])(?:"((?:\\.|[^"\\])*+)(?:"|$)|'((?:\\.|[^'\\])*+)(?:'|$))"""
_ESCAPED_LINE_END = r"(?:\\r)?\\n"  # `\n` or `\r\n`, as typed in a string


class Line(NamedTuple):
    number: int
    text: str  # empty between one thing and the next
    is_quoted: bool = False  # its line holds a string literal
    is_computed: bool = False  # and code that changes it, as in `["#oo."] * 2`


class Found(NamedTuple):
    number: int  # of its first line
    level: Level


LineOrFound = Line | Found


def bare_lines(text: str, symbols: str) -> Iterator[Line]:
    """`symbols` are those of boards. A leading `#` stays, as it may be a wall."""
    was_blank = True
    puzzle_characters = symbols + "0123456789 \t"
    is_in_template = False  # a string between backticks
    for number, line in enumerate(_split(text), 1):
        line = line.strip()
        is_clean = not line.strip(puzzle_characters)
        is_computed = not is_clean and _computes_string(line)
        if is_clean or _WRAPPING_MARKS.isdisjoint(line):
            if line or not was_blank:
                yield Line(number, line, False, is_computed)
            was_blank = not line
        else:
            was_blank = False
            marked = _with_slips_marked(line, is_in_template)
            is_in_template ^= line.replace("```", "").count("`") % 2 == 1
            for part in _unwrapped(marked, symbols):
                yield Line(number, part.strip(), '"' in line or "'" in line, is_computed)


def _computes_string(line: str) -> bool:
    if _STRING_MARKS.isdisjoint(line) and line[0] not in "]}." and line[-1] != "[":
        return False
    return computes_string(line)


def is_statement(text: str) -> bool:
    """Code of its own, such as `print("-" * 9)`, as against a part of a list or string."""
    return text[:1].isalpha() and not text.endswith(("[", ","))


def refuse_computed(lines: Iterable[Line]) -> None:
    """For the lines of a puzzle. Other code may do with its strings as it likes."""
    for line in lines:
        if line.is_computed:
            raise InputError(f"code on this line changes the puzzle; {ADVICE}", line.number)


def _with_slips_marked(line: str, is_in_template: bool) -> str:
    """A quote mark typed into a row would cut it short. As `?`, it is seen for damage."""
    if line.count("`") == 1 and not is_in_template:
        line = re.sub(r"(?<=[\w.#@\\\"])`|(?<=\d )`|`(?=#+$)", "?", line)  # #.`.#
    if line.count('"') + line.count("'") == 1:
        line = re.sub(r"(?<=[.#@oO])(?<!^#)[\"'](?=[.#@oO])", "?", line)  # #.'.#
    if line.count('"') == 3 and '"""' not in line:
        line = re.sub(r'^([^"]*+"[^"]*+)"(?= ?[\w.#@\\])', r"\1?", line)  # f("#o"o.")
    return line


def _split(text: str) -> Iterator[str]:
    """Millions of short lines at once would take many times the memory of their text."""
    start = 0
    while (end := text.find("\n", start + _CHUNK)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
    yield from text[start:].split("\n")


def _unwrapped(line: str, symbols: str) -> list[str]:
    if "<br" in line:  # a table's cells, each with several lines
        # `<br>`, `<br />` or `|`
        parts = re.split(r"<br\s?/?>|\|", line.strip("|").removesuffix("<br>"))
        return [
            each for part in parts for each in _unwrapped(part.replace("<br", "?").strip(), symbols)
        ]
    line = re.sub(_BEFORE, "", line, count=1)
    closing = re.search(_AFTER, line)
    line, rest = (line[: closing.start()], line[closing.start() :]) if closing else (line, "")
    ends = [""] if re.match(rf"{_FENCE}|`|\*/", rest) else []  # `"""` or `*/`
    if ('"' in line or "'" in line) and (parts := _literals(line, symbols)):
        return parts + ends
    return re.split(_ESCAPED_LINE_END, line.removesuffix("\\")) + ends


def _literals(line: str, symbols: str) -> list[str]:
    """The rows that a line's string literals hold, if they look like part of a puzzle."""
    found = list(re.finditer(_LITERAL, line))
    if not found:
        return []
    contents = [match[1] or match[2] or "" for match in found]
    gaps = [line[one.end() : other.start()] for one, other in pairwise(found)]
    head = line[: found[0].start()].rstrip()
    tail = line[found[-1].end() :]
    has_code = re.search(r"\w", head + tail)  # `print`
    is_listed = not has_code or (
        head.endswith(("[", "{", "(", ","))
        and not any(map(str.isalnum, "".join(gaps[:1])))
        and bool(gaps)
    )
    if not any(_is_puzzle_text(content, symbols, is_listed) for content in contents):
        return []
    rows = []
    row = []
    are_cells = len(found) > 1 and all(len(content) == 1 for content in contents)
    if are_cells and re.search(r"\w", "".join(gaps)):  # `"#" or "."`
        return []  # prose about the symbols, or code that tests for them
    are_joined = any("\\n" in content for content in contents)
    for content, gap in zip(contents, [*gaps, tail + ","], strict=True):
        row.append(content)
        closers = gap.count("]") + gap.count("}")
        if (are_cells and not closers) or (are_joined and not gap.strip(" +")):
            continue
        parts = re.split(_ESCAPED_LINE_END, "".join(row).replace("\\t", " "))
        is_whole = len(parts) > 2 and "+" not in gap and (bool(parts[-1]) or ")" in gap)
        rows += parts[:-1] if len(parts) > 1 and not parts[-1] else parts
        if is_whole or closers > are_cells:
            rows.append("")
        row = []
    return [*rows, "".join(row)] if row else rows


def _is_puzzle_text(content: str, symbols: str, is_listed: bool) -> bool:
    parts = re.split(_ESCAPED_LINE_END, content)
    cells = "".join("".join(parts).split())
    if cells.isdigit():
        return is_listed or len(content.split()) > 1 or len(parts) > 1
    known = sum(map(cells.count, symbols + "0123456789"))
    return (
        2 * known > len(cells) and (is_listed or len(cells) > 1) and not cells.strip("-").isdigit()
    )


def numbers_in(text: str) -> list[str] | None:
    """The words of a line that holds only whole numbers, perhaps with comments around them."""
    if text.isdigit():
        return [text]
    words = text.removeprefix("#").partition("#")[0].replace(",", " ").split()
    if words and all(word.removeprefix("-").isdigit() for word in words):
        return words
    return None
