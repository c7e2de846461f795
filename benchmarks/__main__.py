"""Prints the tables of docs/performance.md."""

import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import graphs, interface, mazes, painted, rules_files, searches

parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument(
    "only",
    nargs="?",
    default="",
    help="part of a row's name; or painted, mazes, rules, graphs, interface",
)
parser.add_argument("--rounds", type=int, default=5)
options = parser.parse_args()
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program starts from compiled files

with TemporaryDirectory() as name:
    folder = Path(name)
    if options.only not in ("painted", "mazes", "rules", "graphs", "interface"):
        for line in searches.table(
            searches.compile_baselines(folder), options.rounds, options.only
        ):
            print(line, flush=True)
        print()
    if options.only in ("", "painted"):
        print(*painted.table(folder, options.rounds), "", sep="\n")
    if options.only in ("", "mazes"):
        print(*mazes.table(folder, options.rounds), "", sep="\n")
    if options.only in ("", "rules"):
        print(*rules_files.table(options.rounds), "", sep="\n")
    if options.only in ("", "graphs"):
        print(*graphs.table(options.rounds), "", sep="\n")
    if options.only in ("", "interface"):
        for line in interface.table(folder, options.rounds):
            print(line, flush=True)
