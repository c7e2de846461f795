"""What the game is: the puzzles, their rules, a game in progress, and the formats they come in.

The names below are the public API, as far as docs/api.md describes them.
"""

import os

from puzzles.errors import IllegalMoveError, InputError
from puzzles.game import Game
from puzzles.level import Level
from puzzles.puzzle import Outcome, Puzzle, Step
from puzzles.readers.sources import load, loads
from puzzles.rules_files.grid_rules import GridRules

__all__ = [
    "Game",
    "GridRules",
    "IllegalMoveError",
    "InputError",
    "Level",
    "Outcome",
    "Puzzle",
    "Step",
    "load",
    "load_rules",
    "loads",
]


def load_rules(path: str | os.PathLike[str]) -> list[str]:
    """Run a rules file, so that levels of its kinds can be loaded. Gives those kinds' names."""
    from puzzles.rules_files import loader  # most runs have no use for it

    return [kind.name for kind in loader.load_rules(os.fspath(path))]
