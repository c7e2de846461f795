"""The commands and their help."""

import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, NoReturn

from puzzles.errors import InputError
from puzzles.registry import built_in_kinds
from puzzles.text import printable, quote
from tui import __version__
from tui.cli.arguments import SAMPLE
from tui.cli.status import ExitStatus

# With a width, argparse doesn't import shutil to find one.
_FORMATTER = partial(RawDescriptionHelpFormatter, width=80)


class Subcommand(NamedTuple):
    name: str  # also of its module
    summary: str
    own_examples: tuple[str, ...] = ()

    @property
    def examples(self) -> list[str]:
        """Its own, and then those that the built-in kinds bring."""
        brought = (example for kind in built_in_kinds() for example in kind.examples)
        return [*self.own_examples, *(each for each in brought if each.split()[1] == self.name)]


class _Parser(ArgumentParser):
    def __init__(self, make_epilog: Callable[[], str], **options: Any) -> None:
        """The epilog waits until help is asked for, as its examples need every kind loaded."""
        super().__init__(formatter_class=_FORMATTER, **options)
        self._make_epilog = make_epilog

    def print_help(self, file: object = None) -> None:
        self.epilog = self._make_epilog()
        print(self.format_help(), end="")  # argparse would hide a failure to write

    def error(self, message: str) -> NoReturn:
        self.exit(ExitStatus.BAD_INPUT, f"fewest: {printable(message)}; see '{self.prog} --help'\n")


COMMANDS = (
    Subcommand(
        "play",
        "Play a puzzle, or open the home screen",
        (f"fewest play {SAMPLE}", "fewest play input.txt --case 2", "cat input.txt | fewest"),
    ),
    Subcommand(
        "daily",
        "Play today's puzzle, or that of another day",
        ("fewest daily", "fewest daily 2026-12-25"),
    ),
    Subcommand(
        "replay",
        "Replay the optimal route, or the given moves",
        (f"fewest replay {SAMPLE}", "fewest replay input.txt @moves.txt"),
    ),
    Subcommand(
        "edit",
        "Open the editor, on a blank draft without a source",
        ("fewest edit", "fewest edit pack.toml --case 2"),
    ),
    Subcommand(
        "solve",
        "Print the board, its par and an optimal route",
        (f"fewest solve {SAMPLE}", "echo 'e2 e4' | fewest solve - --judge"),
    ),
    Subcommand(
        "hint",
        "List each legal move with its exact cost to win",
        (f"fewest hint {SAMPLE} --after U", "fewest hint input.txt --json"),
    ),
    Subcommand(
        "check",
        "Play the moves, compare with par, and name the first mistake",
        (f"fewest check {SAMPLE} RLRRR", "fewest check input.txt @moves.txt --json"),
    ),
    Subcommand(
        "analyse",
        "Count routes, positions and dead ends, and find what is idle",
        (f"fewest analyse {SAMPLE}", "fewest analyse pack.toml --json"),
    ),
    Subcommand(
        "watch",
        "Watch a textbook search, a visit at a time",
        (f"fewest watch {SAMPLE}",),
    ),
    Subcommand(
        "trace",
        "Print a textbook search as JSON, CSV or DOT",
        (f"fewest trace {SAMPLE} --to csv", f"fewest trace {SAMPLE} --search astar"),
    ),
    Subcommand(
        "draw",
        "Write a picture (SVG, PNG), an animation (GIF) or a worksheet (HTML)",
        (
            f"fewest draw {SAMPLE} --route -o route.svg",
            f"fewest draw {SAMPLE} -o solution.gif",
            "fewest draw pack.toml -o worksheet.html",
        ),
    ),
    Subcommand(
        "convert",
        "Print puzzles as a level file, a judge's input, share codes or DOT",
        (f"fewest convert {SAMPLE} --to code", "fewest convert input.txt --to level > pack.toml"),
    ),
    Subcommand(
        "generate",
        "Print new puzzles as a level file",
    ),
    Subcommand(
        "levels",
        "List the built-in levels with your best",
        ("fewest levels",),
    ),
    Subcommand(
        "kinds",
        "List the kinds of puzzle, with their judges' problems",
        ("fewest kinds", "fewest kinds --rules mygame.py --json"),
    ),
    Subcommand(
        "scaffold",
        "Write a small game in one file, to make your own from",
        ("fewest scaffold mygame",),
    ),
    Subcommand(
        "stress",
        "Find and shrink an input that breaks your solution",
    ),
)


def _examples(lines: Sequence[str]) -> str:
    return "examples:\n" + "\n".join(f"  {line}" for line in lines)


def _overview_epilog() -> str:
    return (
        _examples(["fewest", *(command.examples[0] for command in COMMANDS)])
        + "\n\nexit status: 0 answered, 1 did not win or found a fault, 2 bad input, 3 gave up"
        + "\n'fewest COMMAND --help' lists that command's options."
    )


def _overview() -> ArgumentParser:
    listing = "\n".join(f"  {command.name:<10}{command.summary}" for command in COMMANDS)
    parser = _Parser(
        prog="fewest",
        usage="fewest [COMMAND] [SOURCE] [options]",
        description="Puzzles to win in the fewest moves. With no command, it plays.\n\n"
        f"commands:\n{listing}",
        make_epilog=_overview_epilog,
    )
    parser.add_argument("--version", action="version", version=f"fewest {__version__}")
    return parser


def parse(arguments: Sequence[str]) -> tuple[Callable[[Namespace], int], Namespace]:
    """The command and its options. Only that one is imported, which keeps start-up short."""
    first = arguments[0] if arguments else ""
    if first in ("-h", "--help", "--version", "help"):
        _overview().parse_args(["--help" if first == "help" else first])
    command = next((command for command in COMMANDS if command.name == first), None)
    if command is None and first.isalpha() and not os.path.exists(first):
        _refuse_misspelt_command(first)
    own = list(arguments[1:] if command else arguments)
    command = command or COMMANDS[0]
    module = import_module(f"tui.cli.commands.{command.name}")
    parser = _Parser(
        prog=f"fewest {command.name}",
        description=command.summary + ".",
        make_epilog=lambda: _examples(command.examples),
        allow_abbrev=False,  # an abbreviation that works today could clash with a later flag
    )
    module.add_arguments(parser)
    if parser.get_default("command") is not None and "--" in own:  # the rest is another program's
        parser.set_defaults(command=own[own.index("--") + 1 :])
        del own[own.index("--") :]
    if not any(word.startswith(("-h", "--help")) for word in own):
        parser.usage = ""  # or argparse would lay it out first, though only the help shows it
    return module.run, parser.parse_intermixed_args(own)


def _refuse_misspelt_command(word: str) -> None:
    from difflib import get_close_matches

    if nearest := get_close_matches(word, [command.name for command in COMMANDS], 1, 0.7):
        raise InputError(f"there is no command or file {quote(word)}; did you mean '{nearest[0]}'?")
