"""`fewest draw`: a picture, an animation or a worksheet."""

import os
from argparse import ArgumentParser, Namespace

from puzzles.errors import InputError
from puzzles.text import printable
from tui.cli.arguments import MOVES_HELP, add_source
from tui.cli.inputs import game_after, only_level, read_source
from tui.cli.progress import metered, progress_line
from tui.cli.status import ExitStatus
from tui.cli.streams import tell
from tui.export.files import Order, suffix_of, write


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="*", default=[], help=MOVES_HELP)
    parser.add_argument(
        "-o", "--output", metavar="FILE", required=True, help="a name in .svg, .png, .gif or .html"
    )
    parser.add_argument(
        "--route", action="store_true", help="draw the optimal route, or MOVES, over the start"
    )


def run(options: Namespace) -> ExitStatus:
    is_worksheet, source = suffix_of(options.output) == ".html", read_source(options)
    if (
        source.path
        and os.path.exists(options.output)
        and os.path.samefile(source.path, options.output)
    ):
        raise InputError("it is the source, and would be lost", source=options.output)
    order = Order(options.output, os.path.basename(source.name), source.asked_for)
    if not is_worksheet:
        steps = game_after(only_level(source, "to draw"), options.moves).steps
        order = order._replace(steps=steps, shows_route=options.route)
    elif options.moves or options.route:
        raise InputError("a worksheet takes no moves and no --route; its last page has the answers")
    with metered(None) as budget, progress_line() as draw:
        warning = write(
            order, budget, lambda done, of: draw("Drawing", done / of, f"{done} of {of}")
        )
    if warning:
        tell(f"warning: {warning}")
    tell(f"wrote {printable(options.output)}")
    return ExitStatus.ANSWERED
