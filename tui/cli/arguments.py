"""The arguments that several commands take."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import get_args

from puzzles.costs import Cost, typed_cost
from puzzles.readers.flags import Flags, Layout
from puzzles.registry import BUILT_IN, GRAPH, MAZE, USUAL_KIND
from puzzles.text import quote

SAMPLE = f"{USUAL_KIND}/01"
KINDS_HELP = ", ".join(BUILT_IN) + ", or a problem that 'fewest kinds' lists"
MOVES_HELP = "separated by spaces; letters may run together (UULD); @FILE reads them from a file"


def whole_number(least: int) -> Callable[[str], int]:
    """An argument's type: `least` or more."""

    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) >= least):
            raise ArgumentTypeError(f"{quote(text)} is not a whole number, {least} or more")
        return int(text)

    return read


def _limit(text: str) -> Cost | None:
    limit = typed_cost(text)
    if limit is None and text.lower() != "none":
        raise ArgumentTypeError(f"{quote(text)} is not a cost, such as 12 or 7.5, or 'none'")
    return limit


def seconds(text: str) -> float:
    """An argument's type: a time above 0."""
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")


def add_source(parser: ArgumentParser, optional: bool = False) -> None:
    """SOURCE, and the flags that say how to read and draw it."""
    parser.add_argument(
        "source",
        metavar="SOURCE",
        nargs="?" if optional else None,
        help=f"a file, - for standard input, a share code, or a built-in level such as {SAMPLE}",
    )
    parser.add_argument("--kind", help=f"read it as this kind: {KINDS_HELP}; or {MAZE} or {GRAPH}")
    parser.add_argument("--case", metavar="N", type=whole_number(1), help="pick puzzle N, from 1")
    parser.add_argument(
        "--limit", metavar="N", type=_limit, default=SUPPRESS, help="the most it may cost, or none"
    )
    parser.add_argument(
        "--comments",
        choices=("yes", "no"),
        help="whether a # before every row of a board without a size line is a comment mark",
    )
    add_rules(parser)
    add_ascii(parser)
    add_graph_flags(parser)


def add_graph_flags(parser: ArgumentParser) -> None:
    """`flags_in` reads them back."""
    both = parser.add_argument_group("for a graph or a maze")
    for which in ("start", "end"):
        both.add_argument(
            f"--{which}", metavar="PLACE", help="a room; or in a maze, a symbol or row,column"
        )
    maze = parser.add_argument_group("for a maze; it implies --kind maze")
    maze.add_argument("--walls", metavar="SYMBOLS", help="the symbols that are wall, if not #")
    graph = parser.add_argument_group("for a graph; each implies --kind graph")
    graph.add_argument("--traps", metavar="A,B", help="the rooms that reverse their roads")
    graph.add_argument("--undirected", action="store_true", help="every road runs both ways")
    graph.add_argument("--columns", metavar="FROM,TO", help="by their header, or number from 1")
    graph.add_argument(
        "--cost", metavar="NAME", help="the column or attribute that holds the cost, or none"
    )
    graph.add_argument(
        "--count-from", type=int, choices=(0, 1), help="the number of a matrix's first room"
    )
    graph.add_argument(
        "--layout",
        choices=get_args(Layout),
        metavar="WAY",
        help="which reading is meant, where a refusal offers several",
    )


def flags_in(options: Namespace, kind: str | None) -> Flags:
    """The flags that say how to read a source, as this kind."""
    comments = {"yes": True, "no": False}.get(getattr(options, "comments", ""))
    others = {name: getattr(options, name) for name in Flags._fields[2:]}
    return Flags(kind, comments, **others)


def add_method(parser: ArgumentParser) -> None:
    """For a command that runs a textbook search."""
    parser.add_argument(
        "--search",
        choices=("bfs", "dijkstra", "astar"),
        help="breadth first where every move costs 1, and otherwise Dijkstra, unless given",
    )
    parser.add_argument(
        "--visited",
        choices=("state", "place"),
        default="state",
        help="what the search remembers: the whole state or, wrongly, only the cell or room",
    )


def add_ascii(parser: ArgumentParser) -> None:
    """For a command that draws."""
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")


def add_rules(parser: ArgumentParser) -> None:
    """The files are loaded before the command runs."""
    parser.add_argument(
        "--rules",
        metavar="FILE",
        action="append",
        default=[],
        help="run this Python file, to load the kinds in it; may be repeated",
    )


def add_question(parser: ArgumentParser, judge: bool = False) -> None:
    """A source, a time limit and the forms of the answer."""
    add_source(parser)
    parser.add_argument(
        "--seconds", metavar="S", type=seconds, help="give up on a puzzle after this long (30)"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object a line")
    if judge:
        output.add_argument("--judge", action="store_true", help="print what the judge expects")
        output.add_argument("--steps", action="store_true", help="print the route as boards")


def add_json(parser: ArgumentParser) -> None:
    """For a command that has no other form of output."""
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
