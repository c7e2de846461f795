"""The table's last reader: judges' inputs among other text, or else what the text is most like."""

from puzzles.errors import InputError, UnsettledError
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.judges.detect import find_levels
from puzzles.readers.signs import may_be_graph, may_be_maze
from puzzles.registry import GRAPH, MAZE


def read(given: Given) -> list[Level]:
    flags = given.flags
    try:
        return find_levels(given.plain, flags.wanted_kind, flags.comments, flags.judge)
    except InputError as error:
        if type(error) is InputError and not flags.describes_the_text:
            _refuse_by_its_looks(given, error)
        raise


def _refuse_by_its_looks(given: Given, error: InputError) -> None:
    """Raises `UnsettledError` for a text that looks like a maze or a graph."""
    # Only a refusal needs these readers.
    from puzzles.readers.graphs.reader import looks_like_a_graph
    from puzzles.readers.mazes.reader import fabric_of

    fabric = fabric_of(given.plain) if may_be_maze(given) else None
    is_binary = fabric is not None and set(fabric) <= set("01")
    is_a_graph = (
        (is_binary or not fabric) and may_be_graph(given) and looks_like_a_graph(given.typed)
    )
    shapes = [shape for shape, fits in ((MAZE, fabric), (GRAPH, is_a_graph)) if fits]
    if is_binary:
        advice = "For a maze, give --walls 1 or --walls 0, or its problem's number with --kind"
        advice += "; for a graph, give --kind graph" if is_a_graph else ""
        cause = f"{error.cause}. {advice}"
    elif shapes:
        cause = f"{error.cause}. It looks like a {shapes[0]}, which --kind {shapes[0]} reads"
    else:
        return
    raise UnsettledError(cause, error.line, shapes) from None
