"""`fewest hint`: each legal move with its cost to win."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from time import monotonic

from puzzles.errors import InputError
from solvers.solver import Solver, Status
from tui.cli import reports
from tui.cli.arguments import MOVES_HELP, add_question
from tui.cli.inputs import game_after, note_bounds, only_level, read_source
from tui.cli.progress import metered, tell_what_ran_out
from tui.cli.status import ExitStatus
from tui.cli.streams import print_json


def add_arguments(parser: ArgumentParser) -> None:
    add_question(parser)
    parser.add_argument("--after", metavar="MOVES", help=f"play these first, {MOVES_HELP}")
    parser.add_argument("moves", nargs="*", default=[], help=SUPPRESS)  # the rest of --after


def run(options: Namespace) -> ExitStatus:
    if options.moves and options.after is None:
        raise InputError("put --after before the moves that have been played")
    source = read_source(options)
    note_bounds(source)
    words = [] if options.after is None else [options.after, *options.moves]
    levels = [only_level(source)] if words else source.asked_for
    status = ExitStatus.ANSWERED
    for number, level in enumerate(levels, 1):
        game = game_after(level, words)
        began = monotonic()
        with metered(options.seconds) as budget:
            advice = Solver(level.puzzle).advise(game, budget=budget)
        if options.json:
            print_json(
                status=advice.status,
                spent=advice.spent,
                remaining=advice.remaining,
                options=[
                    {"move": option.move, "to_win": option.to_win}
                    | ({} if option.known else {"known": False})
                    for option in advice.options
                ],
            )
        else:
            print(reports.advice_text(level, number if len(levels) > 1 else None, game, advice))
        if advice.status is Status.GAVE_UP or not all(option.known for option in advice.options):
            tell_what_ran_out(budget, began)
        if advice.status is Status.GAVE_UP:
            status = ExitStatus.GAVE_UP
    return status
