"""The commands, their flags and their help."""

import os
from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from puzzles.errors import InputError, printable, quote
from puzzles.kinds import KINDS
from tui import __version__
from tui.cli.status import Exit

_SAMPLE = f"{KINDS[0].name}/01"
_MOVES_HELP = "separated by spaces; letters may run together (UULD); @FILE reads them from a file"


class Command(NamedTuple):
    name: str  # also the name of its function
    module: str
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    examples: tuple[str, ...]


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(Exit.BAD_INPUT, f"fewest: {printable(message)}; see '{self.prog} --help'\n")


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


def _source(parser: ArgumentParser, optional: bool = False) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        nargs="?" if optional else None,
        help=f"a file, - for standard input, a share code, or a built-in level such as {_SAMPLE}",
    )
    kinds = ", ".join(f"{kind.name} ({kind.problem})" for kind in KINDS)
    parser.add_argument("--kind", help=f"read it as this kind: {kinds}")
    parser.add_argument("--case", metavar="N", type=_whole_number(1), help="pick puzzle N, from 1")
    parser.add_argument(
        "--limit", metavar="N", type=_limit, default=SUPPRESS, help="the most it may cost, or none"
    )
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")


def _question(parser: ArgumentParser, judge: bool = False) -> None:
    _source(parser)
    parser.add_argument(
        "--seconds", metavar="S", type=_seconds, help="give up on a puzzle after this long (30)"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object a line")
    if judge:
        output.add_argument("--judge", action="store_true", help="print what the judge expects")


def _replay(parser: ArgumentParser) -> None:
    _source(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="*", default=[], help=_MOVES_HELP)


def _hint(parser: ArgumentParser) -> None:
    _question(parser)
    parser.add_argument("--after", metavar="MOVES", help=f"play these first, {_MOVES_HELP}")
    parser.add_argument("moves", nargs="*", default=[], help=SUPPRESS)  # the rest of --after


def _check(parser: ArgumentParser) -> None:
    _question(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="+", help=_MOVES_HELP)


def _convert(parser: ArgumentParser) -> None:
    _source(parser)
    parser.add_argument(
        "--to",
        required=True,
        choices=("level", "judge", "code"),
        help="a level file, the judge's input, or share codes",
    )


COMMANDS = (
    Command(
        "play",
        "tui.cli.interactive",
        "Play a puzzle, or open the home screen",
        lambda parser: _source(parser, optional=True),
        (f"fewest play {_SAMPLE}", "fewest play input.txt --case 2", "cat input.txt | fewest"),
    ),
    Command(
        "replay",
        "tui.cli.interactive",
        "Replay the optimal route, or the given moves",
        _replay,
        (f"fewest replay {_SAMPLE}", "fewest replay input.txt @moves.txt"),
    ),
    Command(
        "edit",
        "tui.cli.interactive",
        "Open the editor, on a blank draft without a source",
        lambda parser: _source(parser, optional=True),
        (f"fewest edit --kind {KINDS[-1].name}", "fewest edit pack.toml --case 2"),
    ),
    Command(
        "solve",
        "tui.cli.answers",
        "Print the board, its par and an optimal route",
        lambda parser: _question(parser, judge=True),
        (f"fewest solve {_SAMPLE}", "echo 'e2 e4' | fewest solve - --judge"),
    ),
    Command(
        "hint",
        "tui.cli.answers",
        "List each legal move with its exact cost to win",
        _hint,
        (f"fewest hint {_SAMPLE} --after U", "fewest hint input.txt --json"),
    ),
    Command(
        "check",
        "tui.cli.answers",
        "Play the moves, compare with par, and name the first mistake",
        _check,
        (f"fewest check {_SAMPLE} UULD", "fewest check input.txt @moves.txt --json"),
    ),
    Command(
        "convert",
        "tui.cli.convert",
        "Print puzzles as a level file, a judge's input or share codes",
        _convert,
        (f"fewest convert {_SAMPLE} --to code", "fewest convert input.txt --to level > pack.toml"),
    ),
)


def _examples(lines: Sequence[str]) -> str:
    return "examples:\n" + "\n".join(f"  {line}" for line in lines)


def _overview() -> ArgumentParser:
    listing = "\n".join(f"  {command.name:<10}{command.summary}" for command in COMMANDS)
    parser = _Parser(
        prog="fewest",
        usage="fewest [COMMAND] [SOURCE] [options]",
        description="Puzzles to win in the fewest moves. With no command, it plays.\n\n"
        f"commands:\n{listing}",
        epilog=_examples(["fewest", *(command.examples[0] for command in COMMANDS)])
        + "\n\nexit status: 0 answered, 1 did not win, 2 bad input, 3 gave up"
        + "\n'fewest COMMAND --help' lists that command's options.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"fewest {__version__}")
    return parser


def parse(arguments: Sequence[str]) -> tuple[Command, Namespace]:
    """Only the chosen command's parser is built, which keeps start-up short."""
    first = arguments[0] if arguments else ""
    if first in ("-h", "--help", "--version", "help"):
        _overview().parse_args(["--help" if first == "help" else first])
    command = next((command for command in COMMANDS if command.name == first), None)
    if command is None and first.isalpha() and not os.path.exists(first):
        _refuse_misspelt_command(first)
    parser = _Parser(
        prog=f"fewest {(command or COMMANDS[0]).name}",
        description=(command or COMMANDS[0]).summary + ".",
        epilog=_examples((command or COMMANDS[0]).examples),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation that works today could clash with a later flag
    )
    (command or COMMANDS[0]).add_arguments(parser)
    return command or COMMANDS[0], parser.parse_intermixed_args(arguments[bool(command) :])


def _refuse_misspelt_command(word: str) -> None:
    from difflib import get_close_matches

    if nearest := get_close_matches(word, [command.name for command in COMMANDS], 1, 0.7):
        raise InputError(f"there is no command or file {quote(word)}; did you mean '{nearest[0]}'?")
