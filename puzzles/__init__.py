"""What the game is: the puzzles, their rules, a game in progress, and the formats they come in.

The names below are the public API, as far as docs/api.md describes them.
"""

from puzzles.errors import IllegalMoveError, InputError
from puzzles.game import Game
from puzzles.level import Level
from puzzles.puzzle import Outcome, Puzzle, Step
from puzzles.sources import load, loads

__all__ = [
    "Game",
    "IllegalMoveError",
    "InputError",
    "Level",
    "Outcome",
    "Puzzle",
    "Step",
    "load",
    "loads",
]
