"""The table's last reader: judges' inputs among other text, or else what the text is most like."""

import re
from collections import Counter

from puzzles.errors import InputError, UnsettledError
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.judges.detect import NothingFoundError, find_levels
from puzzles.readers.signs import may_be_graph, may_be_maze
from puzzles.registry import GRAPH, MAZE, kind_of
from puzzles.scene import WALL

_JUDGES_PIECES = "o@RBOJDL01"  # a picture with one of these may well be a judge's, and broken
_SAMPLE = 2_000  # characters
_LONGEST_ROW = 23
_FOR_DIGITS = "For a maze, give --walls 1 or --walls 0, or its problem's number with --kind"


def read(given: Given) -> list[Level]:
    flags = given.flags
    try:
        levels = find_levels(given.plain, flags.wanted_kind, flags.comments, flags.judge)
        if levels[0].guess and not flags.kind and _is_walled_by_floor(levels[0], given.plain):
            raise InputError("1 runs all round this grid, and so may be its wall")
    except InputError as error:
        if type(error) in (InputError, NothingFoundError) and not flags.describes_the_text:
            _refuse_by_its_looks(given, error)
        raise
    return levels


def _is_walled_by_floor(level: Level, text: str) -> bool:
    """A bare list of 0 and 1 passes for a judge's in which 1 is floor, even if 1 is its frame."""
    if level.puzzle.kind != "escape" or not text.lstrip().startswith(("[", "{")):
        return False
    rows = str(kind_of(level.puzzle).to_fields(level.puzzle)["board"]).split()
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])
    return min(len(rows), len(rows[0])) > 3 and border.count(WALL) <= 2


def _refuse_as_a_jam(given: Given) -> None:
    """Raises for what is nearly a jam's line, or is a jam's rows."""
    words = given.plain[:_SAMPLE].split()
    cells = "".join(word for word in words if re.fullmatch("[A-Zox.#]+", word))
    sizes = Counter(filter(str.isupper, cells))
    if given.flags.kind or len(sizes) < 3 or not set(sizes.values()) <= {2, 3}:
        return
    if any(len(word) > _LONGEST_ROW for word in words):
        from puzzles.readers import jams  # only a refusal needs it

        jams.read(given)
    if cells == "".join(words):
        raise InputError("it looks like a jam of blocks, which --kind blocks reads") from None


def _refuse_by_its_looks(given: Given, error: InputError) -> None:
    """Raises for a text that looks like a maze or a graph, and names the flag that reads it."""
    # Only a refusal needs these readers.
    from puzzles.readers.graphs.reader import looks_like_a_graph
    from puzzles.readers.mazes.reader import picture_like

    _refuse_as_a_jam(given)
    picture = picture_like(given.plain) if may_be_maze(given) else None
    if picture and not picture.is_binary:
        advice = "looks like a maze, which --kind maze reads"
        symbols = set(picture.symbols)
        if not symbols.intersection("#."):  # and so `o` or `O` may be its wall
            symbols -= set(picture.fabric)
        if picture.walls is None and symbols.intersection(_JUDGES_PIECES):
            raise InputError(f"{error.cause}. Otherwise it {advice}", error.line) from None
        raise UnsettledError(f"it {advice}", shapes=[MAZE]) from None
    is_a_graph = may_be_graph(given) and looks_like_a_graph(given.typed)
    if picture:
        advice = f"{_FOR_DIGITS}; for a graph, give --kind graph" if is_a_graph else _FOR_DIGITS
        shapes = [MAZE, GRAPH] if is_a_graph else [MAZE]
        if isinstance(error, NothingFoundError):
            raise UnsettledError(f"it is a grid of 0 and 1. {advice}", shapes=shapes) from None
        raise UnsettledError(f"{error.cause}. {advice}", error.line, shapes) from None
    if is_a_graph:
        advice = "looks like a graph, which --kind graph reads"
        if isinstance(error, NothingFoundError):
            raise UnsettledError(f"it {advice}", shapes=[GRAPH]) from None
        raise UnsettledError(f"{error.cause}. It {advice}", error.line, [GRAPH]) from None
