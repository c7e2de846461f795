"""`fewest kinds`: each kind, with its judges' problems."""

from argparse import ArgumentParser, Namespace

from puzzles.registry import all_kinds
from puzzles.text import cell_width
from tui.cli.arguments import add_json, add_rules
from tui.cli.status import ExitStatus
from tui.cli.streams import print_json
from tui.wording.phrases import padded


def add_arguments(parser: ArgumentParser) -> None:
    add_rules(parser)
    add_json(parser)


def run(options: Namespace) -> ExitStatus:
    kinds = all_kinds()
    name_width = max(cell_width(kind.name) for kind in kinds)
    for kind in kinds:
        problems = [judge.problem for judge in kind.judges]
        if options.json:
            print_json(kind=kind.name, problems=problems)
        else:
            print(f"{padded(kind.name, name_width)}  {' '.join(problems) or kind.origin}")
            print(f"{'':{name_width}}  {kind.summary}")
    return ExitStatus.ANSWERED
