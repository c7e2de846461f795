"""The commands that print an answer: solve, hint and check."""

import json
from argparse import Namespace

from puzzles.errors import InputError
from puzzles.game import Game
from puzzles.level import Level
from puzzles.puzzle import Outcome
from solvers.budget import OutOfBudgetError
from solvers.solver import Solver, Status
from tui.cli import reports
from tui.cli.inputs import game_after, note_bounds, only_level, play_moves, read_moves, read_source
from tui.cli.progress import metered
from tui.cli.status import ExitStatus
from tui.cli.streams import tell


def solve(options: Namespace) -> ExitStatus:
    source = read_source(options)
    note_bounds(source, options.judge)
    levels = source.asked_for
    status = ExitStatus.ANSWERED
    for number, level in enumerate(levels, 1):
        if options.judge:
            answered = _print_judge_answer(level, number, options)
        else:
            answered = _print_solution(level, number if len(levels) > 1 else None, options)
        status = status if answered else ExitStatus.GAVE_UP
    return status


def _print_judge_answer(level: Level, number: int, options: Namespace) -> bool:
    limit = level.judge_limit if level.limit is None else level.limit
    try:
        with metered(options.seconds) as budget:
            par = Solver(level.puzzle).par_within(limit, budget)
    except OutOfBudgetError:
        print("?")  # keeps the later answers on their own lines
        tell(f"the search gave up on case {number}")
        return False
    print(level.judge_answer(par))
    return True


def _print_solution(level: Level, number: int | None, options: Namespace) -> bool:
    with metered(options.seconds) as budget:
        solution = Solver(level.puzzle).solve(limit=level.limit, budget=budget)
        steps = solution.trace(budget)
    moves = [step.move for step in steps]
    if options.json:
        _print_json(
            kind=level.puzzle.kind,
            title=level.title,
            status=solution.status,
            cost=solution.cost,
            limit=level.limit,
            moves=None if solution.cost is None else moves,
        )
    else:
        print(reports.solution_text(level, number, solution, moves, options.ascii))
    if options.steps and solution.cost is not None:
        from tui.cli.strip import strip_text

        print(f"\n{strip_text(level.puzzle, steps, *reports.page(options.ascii))}")
    return solution.status is not Status.GAVE_UP


def hint(options: Namespace) -> ExitStatus:
    if options.moves and options.after is None:
        raise InputError("put --after before the moves that have been played")
    source = read_source(options)
    note_bounds(source)
    words = [] if options.after is None else [options.after, *options.moves]
    levels = [only_level(source)] if words else source.asked_for
    status = ExitStatus.ANSWERED
    for number, level in enumerate(levels, 1):
        game = game_after(level, words)
        with metered(options.seconds) as budget:
            advice = Solver(level.puzzle).advise(game, budget=budget)
        if options.json:
            _print_json(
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
        if advice.status is Status.GAVE_UP:
            status = ExitStatus.GAVE_UP
    return status


def check(options: Namespace) -> ExitStatus:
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
        _print_json(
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


def _print_json(**fields: object) -> None:
    print(json.dumps(fields))
