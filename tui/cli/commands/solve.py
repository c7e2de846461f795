"""`fewest solve`: the par and an optimal route."""

from argparse import ArgumentParser, Namespace
from time import monotonic

from puzzles.level import Level
from solvers.budget import OutOfBudgetError
from solvers.solver import Solver, Status
from tui.cli import reports
from tui.cli.arguments import add_question
from tui.cli.inputs import note_bounds, read_source
from tui.cli.progress import metered, tell_what_ran_out
from tui.cli.status import ExitStatus
from tui.cli.streams import print_json, tell


def add_arguments(parser: ArgumentParser) -> None:
    add_question(parser, judge=True)


def run(options: Namespace) -> ExitStatus:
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
    began = monotonic()
    try:
        with metered(options.seconds) as budget:
            solver = Solver(level.puzzle)
            par = solver.par_within(limit, budget)
            wants_moves = par is not None and level.judge and level.judge.wants_moves
            moves = solver.solve(budget=budget).moves if wants_moves else None
    except OutOfBudgetError:
        print("?")  # keeps the later answers on their own lines
        tell(f"the search gave up on case {number}")
        tell_what_ran_out(budget, began)
        return False
    print(level.judge_answer(par, moves or ()))
    return True


def _print_solution(level: Level, number: int | None, options: Namespace) -> bool:
    began = monotonic()
    with metered(options.seconds) as budget:
        solution = Solver(level.puzzle).solve(limit=level.limit, budget=budget)
        steps = solution.trace(budget)
    moves = level.puzzle.spelt(level.puzzle.start, steps)
    if options.json:
        print_json(
            kind=level.puzzle.kind,
            title=level.title,
            status=solution.status,
            cost=solution.cost,
            limit=level.limit,
            moves=None if solution.cost is None else moves,
        )
    else:
        print(reports.solution_text(level, number, solution, moves, options.ascii))
        tallies = level.puzzle.tallies(steps) if steps else {}
        for name, count in tallies.items():
            print(f"{name.capitalize()}: {count:,}")
    if options.steps and solution.cost is not None:
        from tui.cli.strip import strip_text

        print(f"\n{strip_text(level.puzzle, steps, *reports.page(options.ascii))}")
    if solution.status is Status.GAVE_UP:
        tell_what_ran_out(budget, began)
    return solution.status is not Status.GAVE_UP
