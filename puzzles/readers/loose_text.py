"""The table's last reader: judges' inputs among other text, or else what the text is most like."""

from puzzles.errors import InputError, UnreadGraphError
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.judges.detect import find_levels
from puzzles.readers.signs import may_be_graph


def read(given: Given) -> list[Level]:
    flags = given.flags
    try:
        return find_levels(given.plain, flags.wanted_kind, flags.comments, flags.judge)
    except InputError as error:
        from puzzles.readers.graphs.reader import looks_like_a_graph  # only a refusal needs it

        is_open = type(error) is InputError and may_be_graph(given) and not flags.asks_for_graph
        if is_open and looks_like_a_graph(given.typed):
            raise UnreadGraphError(error, given.typed) from None
        raise
