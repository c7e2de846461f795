"""`fewest watch`: the app, showing a textbook search."""

from argparse import ArgumentParser, Namespace

from solvers.textbook.method import Method
from tui.cli.arguments import add_method, add_source
from tui.cli.inputs import read_source
from tui.cli.launch import launch
from tui.control.requests import Play


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_method(parser)


def run(options: Namespace) -> int:
    source = read_source(options)
    method = Method(options.search, options.visited)
    return launch(Play(source, source.opens_at, watches=method), options)
