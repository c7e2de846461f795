"""The commands and their help."""

import os
from argparse import (
    ArgumentParser,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, NoReturn

from puzzles.errors import InputError
from puzzles.registry import all_kinds
from puzzles.text import printable, quote
from tui import __version__
from tui.cli import arguments as takes
from tui.cli.arguments import SAMPLE
from tui.cli.status import ExitStatus

# With a width, argparse doesn't import shutil to find one.
_FORMATTER = partial(RawDescriptionHelpFormatter, width=80)


class Command(NamedTuple):
    name: str  # also the name of its function
    module: str
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    examples: tuple[str, ...]


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(ExitStatus.BAD_INPUT, f"fewest: {printable(message)}; see '{self.prog} --help'\n")


COMMANDS = (
    Command(
        "play",
        "tui.cli.interactive",
        "Play a puzzle, or open the home screen",
        lambda parser: takes.source(parser, optional=True),
        (f"fewest play {SAMPLE}", "fewest play input.txt --case 2", "cat input.txt | fewest"),
    ),
    Command(
        "replay",
        "tui.cli.interactive",
        "Replay the optimal route, or the given moves",
        takes.replay,
        (f"fewest replay {SAMPLE}", "fewest replay input.txt @moves.txt"),
    ),
    Command(
        "edit",
        "tui.cli.interactive",
        "Open the editor, on a blank draft without a source",
        lambda parser: takes.source(parser, optional=True),
        (f"fewest edit --kind {all_kinds()[-1].name}", "fewest edit pack.toml --case 2"),
    ),
    Command(
        "solve",
        "tui.cli.answers",
        "Print the board, its par and an optimal route",
        lambda parser: takes.question(parser, judge=True),
        (f"fewest solve {SAMPLE}", "echo 'e2 e4' | fewest solve - --judge"),
    ),
    Command(
        "hint",
        "tui.cli.answers",
        "List each legal move with its exact cost to win",
        takes.hint,
        (f"fewest hint {SAMPLE} --after U", "fewest hint input.txt --json"),
    ),
    Command(
        "check",
        "tui.cli.answers",
        "Play the moves, compare with par, and name the first mistake",
        takes.check,
        (f"fewest check {SAMPLE} RLRRR", "fewest check input.txt @moves.txt --json"),
    ),
    Command(
        "convert",
        "tui.cli.convert",
        "Print puzzles as a level file, a judge's input or share codes",
        takes.convert,
        (f"fewest convert {SAMPLE} --to code", "fewest convert input.txt --to level > pack.toml"),
    ),
    Command(
        "generate",
        "tui.cli.catalogue",
        "Print new puzzles as a level file",
        takes.generate,
        (
            f"fewest generate {all_kinds()[0].name} --difficulty hard | fewest",
            f"fewest generate {all_kinds()[1].name} --par 12 --size 7x9 --count 5 --seed 1",
        ),
    ),
    Command(
        "levels",
        "tui.cli.catalogue",
        "List the built-in levels with your best",
        takes.json_flag,
        ("fewest levels",),
    ),
    Command(
        "stress",
        "tui.cli.stress",
        "Find and shrink an input that breaks your solution",
        takes.stress,
        (
            f"fewest stress {all_kinds()[1].judge.problem} main.py",
            f"fewest stress {all_kinds()[0].name} -- ./a.out",
        ),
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
        + "\n\nexit status: 0 answered, 1 did not win or found a fault, 2 bad input, 3 gave up"
        + "\n'fewest COMMAND --help' lists that command's options.",
        formatter_class=_FORMATTER,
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
        formatter_class=_FORMATTER,
        allow_abbrev=False,  # an abbreviation that works today could clash with a later flag
    )
    (command or COMMANDS[0]).add_arguments(parser)
    own = list(arguments[bool(command) :])
    if parser.get_default("command") is not None and "--" in own:  # the rest is another program's
        parser.set_defaults(command=own[own.index("--") + 1 :])
        del own[own.index("--") :]
    return command or COMMANDS[0], parser.parse_intermixed_args(own)


def _refuse_misspelt_command(word: str) -> None:
    from difflib import get_close_matches

    if nearest := get_close_matches(word, [command.name for command in COMMANDS], 1, 0.7):
        raise InputError(f"there is no command or file {quote(word)}; did you mean '{nearest[0]}'?")
