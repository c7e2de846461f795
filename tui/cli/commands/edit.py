"""`fewest edit`: the app, in the editor."""

from argparse import ArgumentParser, Namespace

from puzzles.errors import InputError
from puzzles.registry import USUAL_KIND, all_kinds, find_kind, kind_for_shape
from tui.cli.arguments import add_source
from tui.cli.inputs import read_source
from tui.cli.launch import launch, take_piped_source
from tui.control.requests import Edit, EditBlank


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser, optional=True)


def run(options: Namespace) -> int:
    take_piped_source(options)
    if options.source is not None:
        source = read_source(options)
        return launch(Edit(source, source.opens_at), options)
    if options.case:
        raise InputError("--case needs a SOURCE")
    usual = all_kinds()[-1] if options.rules else find_kind(USUAL_KIND)
    kind = kind_for_shape(options.kind) if options.kind else usual
    return launch(EditBlank(kind, getattr(options, "limit", None), offers_drafts=True), options)
