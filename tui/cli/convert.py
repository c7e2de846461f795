"""The convert command."""

import io
import sys
from argparse import Namespace

from puzzles.errors import InputError
from puzzles.formats.judge_writer import write_judge_input
from puzzles.formats.level_writer import write_levels
from puzzles.formats.share_code import write_code
from puzzles.level import Level
from puzzles.registry import kind_of
from tui.cli.inputs import read_source
from tui.cli.status import ExitStatus
from tui.cli.streams import tell


def convert(options: Namespace) -> ExitStatus:
    source = read_source(options)
    levels = source.asked_for
    if options.to == "code":
        print(*map(write_code, levels), sep="\n")
    elif options.to == "level":
        print_level_file(levels)
    else:
        try:
            print(write_judge_input(levels), end="")
        except InputError as error:
            raise InputError(error.cause, source=source.name) from None
        added = {kind_of(each.puzzle).judge.limit for each in levels if each.limit is None}
        for limit in filter(None, added):
            tell(f"note: the judge's form brings a limit of {limit}")
    return ExitStatus.ANSWERED


def print_level_file(levels: list[Level]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # TOML is, whatever the locale
    print(write_levels(levels), end="")
