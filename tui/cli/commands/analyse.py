"""`fewest analyse`: a level as its designer sees it."""

from argparse import ArgumentParser, Namespace

from puzzles.drafts.pack import draft_of
from puzzles.level import Level
from solvers.analysis.level_survey import Findings, examine
from solvers.solver import Solver, Status
from tui.cli import reports
from tui.cli.arguments import add_question
from tui.cli.inputs import read_source
from tui.cli.progress import metered
from tui.cli.status import ExitStatus
from tui.cli.streams import print_json
from tui.wording.level_survey import finding_rows, idle_names


def add_arguments(parser: ArgumentParser) -> None:
    add_question(parser)


def run(options: Namespace) -> ExitStatus:
    levels = read_source(options).asked_for
    statuses = [
        _analyse(level, number if len(levels) > 1 else None, options)
        for number, level in enumerate(levels, 1)
    ]
    return ExitStatus.GAVE_UP if Status.GAVE_UP in statuses else ExitStatus.ANSWERED


def _analyse(level: Level, number: int | None, options: Namespace) -> Status:
    puzzle = level.puzzle
    draft = draft_of(level.puzzle)
    with metered(options.seconds, "Analysing") as budget:
        solution = Solver(puzzle).solve(limit=level.limit, budget=budget)
        is_known = solution.status is not Status.GAVE_UP
        findings = examine(puzzle, solution.cost, budget) if is_known else Findings()
    if options.json:
        found = findings._asdict() | {"idle": idle_names(draft, findings)}
        print_json(
            kind=puzzle.kind, title=level.title, status=solution.status, cost=solution.cost, **found
        )
    else:
        print(reports.solution_text(level, number, solution, (), options.ascii))
        if is_known:
            for name, value in finding_rows(draft, findings):
                print(f"{name + ':':<16}{value}")
    return solution.status
