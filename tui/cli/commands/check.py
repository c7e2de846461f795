"""`fewest check`: a game against the best one."""

from argparse import ArgumentParser, Namespace

from puzzles.game import Game
from puzzles.puzzle import Outcome
from solvers.solver import Solver
from tui.cli import reports
from tui.cli.arguments import MOVES_HELP, add_question
from tui.cli.inputs import note_bounds, only_level, play_moves, read_moves, read_source
from tui.cli.progress import metered
from tui.cli.status import ExitStatus
from tui.cli.streams import print_json


def add_arguments(parser: ArgumentParser) -> None:
    add_question(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="+", help=MOVES_HELP)


def run(options: Namespace) -> ExitStatus:
    source = read_source(options)
    level = only_level(source)
    note_bounds(source)
    game = Game(level.puzzle, level.limit)
    fault = play_moves(game, read_moves(level.puzzle, options.moves))
    with metered(options.seconds) as budget:
        solver = Solver(level.puzzle)
        review = solver.review(game, budget)
        grades = [] if options.json or review.par is None else solver.grade_game(game, budget)
    if options.json:
        print_json(
            outcome="illegal" if fault else game.outcome,
            cost=game.spent,
            par=review.par,
            first_mistake=review.first_mistake or (len(game.moves) + 1 if fault else None),
            **({} if review.known else {"known": False}),
        )
    else:
        print(reports.review_text(game, review, grades, fault, options.ascii))
    if fault or game.outcome is not Outcome.WON:
        return ExitStatus.FAILED
    return ExitStatus.ANSWERED if review.known else ExitStatus.GAVE_UP
