"""`fewest play`: the app, on a puzzle or on the home screen."""

import os
from argparse import ArgumentParser, Namespace

from puzzles.errors import InputError, UnsettledError
from tui.cli.arguments import add_source, flags_in
from tui.cli.inputs import read_source
from tui.cli.launch import launch, take_piped_source
from tui.control.requests import Browse, Play, Preview


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser, optional=True)


def run(options: Namespace) -> int:
    take_piped_source(options)
    if options.source is None:
        if options.kind or options.case or "limit" in options:
            raise InputError("--kind, --case and --limit need a SOURCE")
        return launch(Browse(shows_own=bool(options.rules)), options)
    try:
        source = read_source(options)
    except UnsettledError as error:
        path = options.source if os.path.isfile(options.source) else None
        flags = flags_in(options, options.kind)
        return launch(Preview(error.text, error.shapes, path, flags), options)
    return launch(Play(source, source.opens_at), options)
