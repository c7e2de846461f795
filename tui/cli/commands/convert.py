"""`fewest convert`: puzzles in another form."""

from argparse import ArgumentParser, Namespace

from puzzles.errors import InputError
from puzzles.formats.dot_writer import write_dot
from puzzles.formats.judge_writer import judge_for, write_judge_input
from puzzles.formats.share_code import write_code
from puzzles.formats.xsb_writer import write_xsb
from tui.cli.arguments import add_source
from tui.cli.inputs import read_source
from tui.cli.reports import print_level_file, print_utf8
from tui.cli.status import ExitStatus
from tui.cli.streams import tell


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument(
        "--to",
        required=True,
        choices=("level", "judge", "code", "dot", "xsb"),
        help="a level file, the judge's input, share codes, Graphviz's DOT, or Sokoban's XSB",
    )


def run(options: Namespace) -> ExitStatus:
    source = read_source(options)
    levels = source.asked_for
    if options.to == "code":
        print(*map(write_code, levels), sep="\n")
    elif options.to == "dot":
        print_utf8("\n".join(map(write_dot, levels)))
    elif options.to == "xsb":
        print_utf8(write_xsb(levels))
    elif options.to == "level":
        print_level_file(levels)
    else:
        try:
            print(write_judge_input(levels), end="")
        except InputError as error:
            raise InputError(error.cause, source=source.name) from None
        for judge in dict.fromkeys(judge_for(each) for each in levels if not each.judge):
            if judge.answer:
                tell(f"note: this is the form of {judge.problem}; --kind picks another problem's")
        if any(getattr(each.puzzle, "names", ()) for each in levels):
            tell("note: the judge's form has no names, so the rooms go by their numbers, from 1")
        added = {judge_for(each).limit for each in levels if each.limit is None}
        for limit in filter(None, added):
            tell(f"note: the judge's form brings a limit of {limit}")
    return ExitStatus.ANSWERED
