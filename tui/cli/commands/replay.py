"""`fewest replay`: the app, showing a route."""

from argparse import ArgumentParser, Namespace

from tui.cli.arguments import MOVES_HELP, add_source
from tui.cli.inputs import game_after, only_level, read_source
from tui.cli.launch import launch
from tui.control.requests import Play


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="*", default=[], help=MOVES_HELP)


def run(options: Namespace) -> int:
    source = read_source(options)
    route = None
    if options.moves:
        route = game_after(only_level(source), options.moves).steps
    return launch(Play(source, source.opens_at, replays=True, route=route), options)
