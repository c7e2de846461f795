"""`fewest trace`: a textbook search, a visit to a row."""

import csv
import io
import json
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from puzzles.formats.json_text import json_text
from puzzles.puzzle import Puzzle
from solvers.textbook.comparison import Truth
from solvers.textbook.method import Method
from solvers.textbook.searches import Textbook
from tui.cli.arguments import add_method, add_source
from tui.cli.inputs import only_level, read_source
from tui.cli.progress import metered
from tui.cli.reports import print_utf8
from tui.cli.status import ExitStatus
from tui.cli.streams import tell
from tui.wording.narration import CUT_SHORT, loss_text, verdict
from tui.wording.states import state_words

_Row = dict[str, Any]
# The start of one, which is also after a semicolon where that is what parts the cells.
_FORMULA = r'(^|[;\t])(?=[\s"]*[-=+@＝＋－＠])'


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_method(parser)
    parser.add_argument("--to", choices=tuple(_WRITERS), default="json", help="json unless given")
    parser.add_argument("--json", dest="to", action="store_const", const="json", help="--to json")


def _rows(search: Textbook) -> Iterator[_Row]:
    for number, visit in enumerate(search, 1):
        yield {
            "visit": number,
            "state": state_words(search.puzzle, visit.state).full,
            "cost": visit.cost,
            "from": None if visit.entry.parent is None else visit.entry.parent + 1,
            "move": visit.entry.move,
            "frontier": visit.frontier,
            "won": visit.is_win,
        }


def _json(rows: Iterable[_Row]) -> Iterator[str]:
    return (f"{json_text(row, ascii_only=False)}\n" for row in rows)


def _csv(rows: Iterable[_Row]) -> Iterator[str]:
    def cell(value: object) -> object:
        """A spreadsheet takes what follows an apostrophe as text."""
        if isinstance(value, str):
            return re.sub(_FORMULA, r"\1'", value)
        return json.dumps(value) if isinstance(value, bool) else value

    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    for row in rows:
        if row["visit"] == 1:
            writer.writerow(row)
        writer.writerow(map(cell, row.values()))
    text = table.getvalue()
    yield text if text.isascii() else f"\ufeff{text}"  # Excel knows UTF-8 only by this mark


def _dot(rows: Iterable[_Row]) -> Iterator[str]:
    def quoted(text: str) -> str:
        return json.dumps(text.replace("&", "&amp;"), ensure_ascii=False)

    yield 'digraph {\n  graph [rankdir="LR"];\n  node [shape="box", style="rounded"];\n'
    for row in rows:
        label = quoted("{state}\nvisit {visit}, cost {cost}".format(**row))
        yield f"  {row['visit']} [label={label}{', peripheries=2' if row['won'] else ''}];\n"
        if row["from"]:
            yield f"  {row['from']} -> {row['visit']} [label={quoted(row['move'])}];\n"
    yield "}\n"


_WRITERS = {"json": _json, "csv": _csv, "dot": _dot}


def _note_a_wrong_answer(puzzle: Puzzle, method: Method) -> None:
    with metered(None, "Checking") as budget:
        truth = Truth(puzzle, puzzle.start, budget)
    if (tally := truth.tally(method, budget)).is_wrong and truth.cost is not None:
        tell(f"note: {verdict(puzzle, tally, truth.cost)}")
        if tally.loss:
            tell(f"note: At visit {tally.loss.visit + 1:,} {loss_text(puzzle, tally.loss)}.")


def run(options: Namespace) -> ExitStatus:
    puzzle = only_level(read_source(options), "to trace").puzzle
    search = Textbook(puzzle, puzzle.start, Method(options.search, options.visited))
    for text in _WRITERS[options.to](_rows(search)):
        print_utf8(text)
    print(end="", flush=True)  # ahead of any note
    if search.is_cut_short:
        tell(f"note: {CUT_SHORT}")
        return ExitStatus.GAVE_UP
    if search.method.may_be_wrong_on(puzzle):
        _note_a_wrong_answer(puzzle, search.method)
    return ExitStatus.ANSWERED
