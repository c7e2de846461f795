"""`fewest scaffold`: a rules file and its levels, to make one's own game from."""

import os
import shlex
from argparse import ArgumentParser, Namespace

from puzzles.errors import InputError
from puzzles.rules_files.scaffold import scaffold
from puzzles.text import printable
from tui.cli.status import ExitStatus


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="of the game, and of NAME.py and NAME.toml")


def run(options: Namespace) -> ExitStatus:
    stem = options.name.removesuffix(".py")
    paths = (f"{stem}.py", f"{stem}.toml")
    texts = scaffold(os.path.basename(stem))
    for path in filter(os.path.lexists, paths):
        raise InputError("it exists already, so nothing was written", source=path)
    written = []
    try:
        for path, text in zip(paths, texts, strict=True):
            with open(path, "x", encoding="utf-8") as file:
                written.append(path)
                file.write(text)
    except OSError as error:
        for each in written:
            os.remove(each)
        raise InputError(f"it can't be written: {error.strerror}", source=path) from None
    rules, levels = (printable(_argument(path)) for path in paths)
    print(f"Wrote {rules} and {levels}. Play them with:\n")
    print(f"  fewest play {levels} --rules {rules}\n")
    print("Then change either file, and press F5 in the game.")
    return ExitStatus.ANSWERED


def _argument(path: str) -> str:
    if " " not in path:
        return path
    return f'"{path}"' if os.name == "nt" else shlex.quote(path)
