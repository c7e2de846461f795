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
    more = f"{MOVES_HELP}; for a worksheet, more sources"
    parser.add_argument("moves", metavar="MOVES", nargs="*", default=[], help=more)
    parser.add_argument(
        "-o", "--output", metavar="FILE", required=True, help="a name in .svg, .png, .gif or .html"
    )
    parser.add_argument(
        "--route", action="store_true", help="draw the optimal route, or MOVES, over the start"
    )


def run(options: Namespace) -> ExitStatus:
    is_worksheet = suffix_of(options.output) == ".html"
    sources = [read_source(options)]
    if is_worksheet:  # the other words are more sources
        sources += [read_source(Namespace(**vars(options) | {"source": w})) for w in options.moves]
    for path in (source.path for source in sources if os.path.exists(options.output)):
        if path and os.path.samefile(path, options.output):
            raise InputError("it is the source, and would be lost", source=options.output)
    name = "Puzzles" if sources[1:] else os.path.basename(sources[0].name)
    order = Order(options.output, name, [level for each in sources for level in each.asked_for])
    if not is_worksheet:
        steps = game_after(only_level(sources[0], "to draw"), options.moves).steps
        order = order._replace(steps=steps, shows_route=options.route)
    elif options.route:
        raise InputError("a worksheet takes no --route; its last page has the answers")
    with metered(None) as budget, progress_line() as draw:
        warning = write(
            order, budget, lambda done, of: draw("Drawing", done / of, f"{done} of {of}")
        )
    if warning:
        tell(f"warning: {warning}")
    tell(f"wrote {printable(options.output)}")
    return ExitStatus.ANSWERED
