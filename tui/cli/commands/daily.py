"""`fewest daily`: one day's puzzle."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from datetime import date

from puzzles.text import quote
from solvers.generate.daily import daily_level, daily_source
from tui.cli.arguments import add_ascii
from tui.cli.launch import launch
from tui.cli.progress import metered
from tui.control.requests import Play
from tui.storage.progress import ProgressStore


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{quote(text)} is not a date such as {date.today()}") from None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("day", metavar="DATE", nargs="?", type=_day, help="today, unless given")
    add_ascii(parser)


def run(options: Namespace) -> int:
    day = options.day or date.today()
    with closing(ProgressStore(lambda notice: None, read_only=True)) as progress:
        begun = progress.unfinished_daily(day)
    with metered(None, "Making it") as budget:
        level = begun or daily_level(day, budget)
    return launch(Play(daily_source(day, level)), options)
