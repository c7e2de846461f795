"""`fewest levels`: the built-in levels, with the best results."""

from argparse import ArgumentParser, Namespace

from puzzles.level import chapters_of
from puzzles.readers.sources import built_in_pack
from puzzles.registry import all_kinds
from tui.cli.arguments import add_json
from tui.cli.status import ExitStatus
from tui.cli.streams import print_json, tell
from tui.storage.progress import ProgressStore, key_of
from tui.wording.phrases import padded, title_of
from tui.wording.results import standing, stars, totals


def add_arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(options: Namespace) -> ExitStatus:
    progress = ProgressStore(tell, read_only=True)
    saved = progress.results()
    unfinished = progress.unfinished()
    records = []
    progress.close()
    for kind in all_kinds():
        levels = built_in_pack(kind).levels
        headings = {each.indexes[0] + 1: each.name for each in chapters_of(levels) if each.name}
        for number, level in enumerate(levels, 1):
            name = f"{kind.name}/{number:02}"
            key = key_of(level)
            records.append(record := saved.get(key))
            if options.json:
                best = record and record.best
                about = {"title": level.title, "par": level.par, "best": best}
                print_json(id=name, kind=kind.name, **about, chapter=level.chapter)
                continue
            if number in headings:
                gap = "\n" if records[1:] else ""
                print(f"{gap}{kind.title}: {headings[number]}")
            notes = [standing(record)] if record else []
            if key in unfinished:
                notes.append("in progress")
            title = padded(title_of(level, number), 19)
            par = "?" if level.par is None else level.par
            print(
                f"{name:<11}{title} par {par:<4}{stars(record, '*'):<4}{'; '.join(notes)}".rstrip()
            )
    if not options.json:
        print(f"\n{totals(records, '*')}")
    return ExitStatus.ANSWERED
