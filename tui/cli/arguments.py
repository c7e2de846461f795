"""The arguments that each command takes."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from puzzles.registry import all_kinds
from puzzles.text import printable, quote

SAMPLE = f"{all_kinds()[0].name}/01"
_KINDS_HELP = ", ".join(f"{kind.name} ({kind.judge.problem})" for kind in all_kinds())
_MOVES_HELP = "separated by spaces; letters may run together (UULD); @FILE reads them from a file"


def _whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) >= least):
            raise ArgumentTypeError(f"{quote(text)} is not a whole number, {least} or more")
        return int(text)

    return read


def _limit(text: str) -> int | None:
    try:
        return None if text.lower() == "none" else _whole_number(0)(text)
    except ArgumentTypeError as error:
        raise ArgumentTypeError(f"{error}, or 'none'") from None


def _seconds(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")


def source(parser: ArgumentParser, optional: bool = False) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        nargs="?" if optional else None,
        help=f"a file, - for standard input, a share code, or a built-in level such as {SAMPLE}",
    )
    parser.add_argument("--kind", help=f"read it as this kind: {_KINDS_HELP}")
    parser.add_argument("--case", metavar="N", type=_whole_number(1), help="pick puzzle N, from 1")
    parser.add_argument(
        "--limit", metavar="N", type=_limit, default=SUPPRESS, help="the most it may cost, or none"
    )
    parser.add_argument(
        "--comments",
        choices=("yes", "no"),
        help="whether a # before every row of a board without a size line is a comment mark",
    )
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")


def question(parser: ArgumentParser, judge: bool = False) -> None:
    source(parser)
    parser.add_argument(
        "--seconds", metavar="S", type=_seconds, help="give up on a puzzle after this long (30)"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object a line")
    if judge:
        output.add_argument("--judge", action="store_true", help="print what the judge expects")
        output.add_argument("--steps", action="store_true", help="print the route as boards")


def replay(parser: ArgumentParser) -> None:
    source(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="*", default=[], help=_MOVES_HELP)


def hint(parser: ArgumentParser) -> None:
    question(parser)
    parser.add_argument("--after", metavar="MOVES", help=f"play these first, {_MOVES_HELP}")
    parser.add_argument("moves", nargs="*", default=[], help=SUPPRESS)  # the rest of --after


def check(parser: ArgumentParser) -> None:
    question(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="+", help=_MOVES_HELP)


def convert(parser: ArgumentParser) -> None:
    source(parser)
    parser.add_argument(
        "--to",
        required=True,
        choices=("level", "judge", "code"),
        help="a level file, the judge's input, or share codes",
    )


def _size(text: str) -> tuple[int, int]:
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) > 2 or not all(side.isascii() and side.isdigit() for side in sides):
        raise ArgumentTypeError(f"{quote(text)} is not rows x columns, such as 6x8")
    return _whole_number(1)(sides[0]), _whole_number(1)(sides[-1])


def generate(parser: ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", help=_KINDS_HELP)
    parser.add_argument(
        "--seed", metavar="S", type=printable, help="the same seed gives the same puzzle"
    )
    parser.add_argument("--count", metavar="N", type=_whole_number(1), default=1, help="how many")
    parser.add_argument("--par", metavar="N", type=_whole_number(0), help="exactly this par")
    parser.add_argument(
        "--difficulty", choices=("easy", "medium", "hard", "expert"), help="how misleading it is"
    )
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--size", metavar="RxC", type=_size, help="a board's rows and columns")
    shape.add_argument("--rooms", metavar="N", type=_whole_number(1), help="a maze's rooms")


def stress(parser: ArgumentParser) -> None:
    parser.usage = "fewest stress KIND (FILE | -- COMMAND...) [options]"
    parser.add_argument("kind", metavar="KIND", help=_KINDS_HELP)
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="a solution in Python, C, C++, Java or JavaScript"
    )
    parser.add_argument("--input", metavar="SOURCE", help="try these cases, in place of ours")
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=_seconds,
        default=20,
        help="for the hunt and the shrinking (20)",
    )
    parser.add_argument(
        "--time-limit", metavar="S", type=_seconds, default=2, help="for one run of the program (2)"
    )
    parser.add_argument("--seed", metavar="S", type=printable, default="0", help="for other inputs")
    json_flag(parser)
    parser.set_defaults(command=[])


def json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
