"""The lines of a graph's or a maze's text, and the note on those that are passed over."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.errors import UnsettledError
from puzzles.readers.flags import Flags
from puzzles.text import plural, quote

_NAMES_AN_END = (
    r"(?i)\W*(?:(start|source(?=\W*\d+\b)|entrance|출발|시작)|end|goal|target|exit|도착)"
    r"""\w*["']?\s*[:=]\s*\S"""
)


class Line(NamedTuple):
    """A line of the text, with its number from 1."""

    number: int
    text: str


def lines_in(text: str) -> Iterator[Line]:
    """One at a time, so that a huge text can be refused before it is all split."""
    for number, found in enumerate(re.finditer("(?m)^.*", text), 1):
        yield Line(number, found[0])


def without_chat(text: str) -> tuple[str, list[Line]]:
    """Of a text with one fenced block, that block on its own lines; and the lines around it."""
    if text.count("```") != 2:
        return text, []
    before, block, after = text.split("```")
    blank_block = "\n" * block.count("\n")
    around = [line for line in lines_in(before + blank_block + after) if line.text.strip()]
    return "\n" * before.count("\n") + re.sub(r"\A[\w+]*(?=\n)", "", block), around


def passed_over(titles: Sequence[Line], flags: Flags) -> list[str]:
    """The remark on lines that are only words. One that gives the start or the end is refused."""
    for number, text in titles:
        if found := re.match(_NAMES_AN_END, text):
            which = "start" if found[1] else "end"
            if getattr(flags, which) is None:
                cause = f"{quote(text.strip())} seems to give the {which}; give it with --{which}"
                raise UnsettledError(cause, number)
    if not titles:
        return []
    return [f"passed over {plural(len(titles), 'line')} of text ({quote(titles[0].text.strip())})"]
