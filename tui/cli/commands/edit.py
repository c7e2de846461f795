"""`fewest edit`: the app, in the editor."""

from argparse import ArgumentParser, Namespace

from puzzles.errors import InputError
from puzzles.registry import BUILT_IN, find_kind
from tui.cli.arguments import add_source
from tui.cli.inputs import read_source
from tui.cli.launch import launch, take_piped_source
from tui.opening import Opening


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser, optional=True)


def run(options: Namespace) -> int:
    take_piped_source(options)
    if options.source is not None:
        return launch(Opening(read_source(options), edits=True), options)
    if options.case:
        raise InputError("--case needs a SOURCE")
    kind = find_kind(options.kind) if options.kind else BUILT_IN[0]
    return launch(Opening(edits=True, kind=kind, limit=getattr(options, "limit", None)), options)
