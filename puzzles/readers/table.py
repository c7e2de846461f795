"""Every format that fewest reads, in the order in which they are tried."""

import re
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from puzzles.errors import InputError, RulesError
from puzzles.formats.encoding import check_size
from puzzles.kind import Judge
from puzzles.level import Level
from puzzles.readers import signs
from puzzles.readers.flags import Flags
from puzzles.readers.given import Given
from puzzles.registry import kind_of
from puzzles.text import with_plain_line_ends

_RULES_CLASS = r"(?m)^[ \t]*+class \w++\(GridRules\)"


class Format(NamedTuple):
    """A row of the table. Its reader is imported only when a text fits."""

    name: str
    fits: Callable[[Given], bool]
    reader: str  # a function of this package, from a `Given` to its levels

    def read(self, given: Given) -> list[Level]:
        module, _, function = self.reader.rpartition(".")
        levels: list[Level] = getattr(import_module(f"{__package__}.{module}"), function)(given)
        return levels


FORMATS = (
    # These say what they are.
    Format("DOT", signs.is_dot, "graphs.dot.read"),
    Format("a level file", signs.is_level_file, "own_formats.level_file"),
    Format("share codes", signs.has_share_codes, "own_formats.share_codes"),
    # For these, the flags say it.
    Format("a board", signs.is_for_a_rules_file, "own_formats.bare_board"),
    Format("a graph", signs.is_asked_for_graph, "graphs.reader.read"),
    # Only the last one guesses.
    Format("a judge's input", lambda given: True, "loose_text.read"),
)


def read_levels(text: str, flags: Flags) -> list[Level]:
    """Every puzzle in a text, as the first format that fits reads it; or `InputError`."""
    check_size(len(text))
    try:
        given = Given(with_plain_line_ends(text), flags)
        flags.check()
        if not given.plain.strip():
            raise InputError("it is empty")
        form = next(form for form in FORMATS if form.fits(given))
        return with_flags(form.read(given), flags)
    except InputError as error:
        if isinstance(error, RulesError) or not re.search(_RULES_CLASS, text):
            raise
        cause = "this is a rules file; play its levels as in 'fewest a.toml --rules a.py'"
        raise InputError(cause) from None
    except MemoryError:
        pass  # leaving this block frees what was read
    raise InputError("it holds more puzzles than fit in memory")


def with_flags(levels: list[Level], flags: Flags) -> list[Level]:
    """Applies the flags that are left to levels that are whole without them."""
    if flags.asks_for_graph:
        from puzzles.readers.graphs.reader import overridden  # most runs have no such flags

        levels = [level if level.reading else overridden(level, flags) for level in levels]
    return _for_judge(levels, flags.judge)


def _for_judge(levels: list[Level], judge: Judge | None) -> list[Level]:
    """A kind's usual judge is implied, and naming it changes nothing."""
    if not judge or (judge is kind_of(levels[0].puzzle).judge and not judge.answer):
        return levels
    return [replace(level, judge=judge, judge_limit=judge.limit) for level in levels]
