"""Every format that fewest reads, in the order in which they are tried."""

import re
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from puzzles.errors import InputError, RulesAsPuzzleError, RulesError, UnsettledError
from puzzles.formats.encoding import check_size
from puzzles.kind import Judge
from puzzles.level import Level
from puzzles.readers import signs
from puzzles.readers.flags import Flags
from puzzles.readers.given import Choices, Given
from puzzles.registry import GRAPH, MAZE, kind_of
from puzzles.text import with_plain_line_ends

_RULES_CLASS = r"(?m)^[ \t]*+class \w++\(GridRules\)"


class Format(NamedTuple):
    """A row of the table. Its reader is imported only when a text fits."""

    name: str
    fits: Callable[[Given], bool]
    reader: str  # a function of this package, from a `Given` to its levels
    shape: str | None = None  # as what the app previews it, if it leaves a doubt

    def read(self, given: Given) -> list[Level]:
        module, _, function = self.reader.rpartition(".")
        reader = getattr(import_module(f"{__package__}.{module}"), function)
        try:
            levels: list[Level] = reader(given)
        except UnsettledError as error:
            error.text = given.typed
            error.shapes = [self.shape] if self.shape else error.shapes
            raise
        return levels


FORMATS = (
    # These say what they are.
    Format("DOT", signs.is_dot, "graph_files.dot.read", GRAPH),
    Format("GML", signs.is_gml, "graph_files.gml.read", GRAPH),
    Format("GraphML", signs.is_graphml, "graph_files.xml_graphs.read_graphml", GRAPH),
    Format("GEXF", signs.is_gexf, "graph_files.xml_graphs.read_gexf", GRAPH),
    Format("Pajek", signs.is_pajek, "graph_files.pajek.read", GRAPH),
    Format("DIMACS", signs.is_dimacs, "graph_files.dimacs.read", GRAPH),
    Format("node-link JSON", signs.is_node_link, "graphs.reader.read", GRAPH),
    Format("Mermaid", signs.is_mermaid, "graphs.reader.refuse_mermaid"),
    Format("a MovingAI map", signs.is_moving_ai, "mazes.reader.read", MAZE),
    Format("a level file", signs.is_level_file, "own_formats.level_file"),
    Format("share codes", signs.has_share_codes, "own_formats.share_codes"),
    # For these, the flags say it.
    Format("a board", signs.is_bare_board, "own_formats.bare_board"),
    Format("a maze", signs.is_asked_for_maze, "mazes.reader.read", MAZE),
    Format("a graph", signs.is_asked_for_graph, "graphs.reader.read", GRAPH),
    # These are known by a symbol or a line that no other has.
    Format("a board of boxes", signs.is_boxes_board, "own_formats.boxes_board"),
    Format("XSB", signs.is_xsb, "xsb.read"),
    Format("jams", signs.is_jam, "jams.read"),
    # Only these guess.
    Format("a plain maze", signs.is_plain_maze, "mazes.reader.read", MAZE),
    Format("a judge's input", lambda given: True, "loose_text.read"),
)


def read_levels(text: str, flags: Flags, choices: Choices | None = None) -> list[Level]:
    """Every puzzle in a text, as the first format that fits reads it; or `InputError`."""
    check_size(len(text))
    try:
        given = Given(with_plain_line_ends(text), flags, choices)
        flags.check()
        if not given.plain.strip():
            raise InputError("it is empty")
        form = next(form for form in FORMATS if form.fits(given))
        return with_flags(form.read(given), flags)
    except InputError as error:
        if isinstance(error, RulesError) or not re.search(_RULES_CLASS, text):
            raise
        cause = "this is a rules file; play its levels as in 'fewest a.toml --rules a.py'"
        raise RulesAsPuzzleError(cause) from None
    except MemoryError:
        pass  # leaving this block frees what was read
    raise InputError("it holds more puzzles than fit in memory")


def with_flags(levels: list[Level], flags: Flags) -> list[Level]:
    """Applies the flags that are left to levels that are whole without them."""
    if flags.asks_for_maze:
        is_told_more = flags.walls is not None or flags.names_an_end
        if is_told_more and not levels[0].reading:
            raise InputError("it is a level, which has its own walls, start and end")
    elif flags.describes_the_text:
        from puzzles.readers.graphs.levels import overridden  # most runs have no such flags

        levels = [level if level.reading else overridden(level, flags) for level in levels]
    return _for_judge(levels, flags.judge)


def _for_judge(levels: list[Level], judge: Judge | None) -> list[Level]:
    """A kind's usual judge is implied, and naming it changes nothing."""
    if not judge or (judge is kind_of(levels[0].puzzle).judge and not judge.answer):
        return levels
    return [replace(level, judge=judge, judge_limit=judge.limit) for level in levels]
