"""A small game to start from."""

import re

from puzzles import registry
from puzzles.errors import InputError
from puzzles.rules_files.definition import KIND_NAME
from puzzles.text import quote

_RULES = '''\
from puzzles import GridRules

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class CLASS(GridRules):
    """Collect every star.

    Walk with the arrows. A step into mud costs 3.
    """

    kind = "KIND"
    legend = {"@": "walker", "*": "star", "m": "mud"}
    looks = {"@": "blue disc", "*": "gold star", "m": "brown patch"}

    def begin(self):
        """The first state: all that a move can change, in tuples and frozensets."""
        if len(self.find("@")) != 1:
            raise ValueError("the board needs one walker (@)")
        return self.find("@")[0], frozenset(self.find("*"))

    def moves(self, state):
        """Each legal move, with the state after it and its cost."""
        (row, column), stars = state
        for move, (down, right) in STEPS.items():
            cell = row + down, column + right
            if self.at(cell) != "#":
                yield move, (cell, stars - {cell}), 3 if self.at(cell) == "m" else 1

    def won(self, state):
        _, stars = state
        return not stars

    def pieces(self, state):
        """What to draw over floor and wall, the later on top."""
        walker, stars = state
        mud = [(cell, "m") for cell in self.find("m")]
        return [*mud, *((cell, "*") for cell in stars), (walker, "@")]
'''
_LEVELS = '''\
format = 1

[[puzzle]]
kind = "KIND"
title = "Around the mud"
board = """
.....
@mmm*
.#m#.
"""

[[puzzle]]
kind = "KIND"
title = "Which star first?"
board = """
*.m...*
.#m#.#.
..m@.m.
.#.#m#.
...m*..
"""
'''


def scaffold(name: str) -> tuple[str, str]:
    """The texts of a rules file and a level file for a kind of this name; or `InputError`."""
    if not re.fullmatch(KIND_NAME, name):
        raise InputError(f"{quote(name)} can't name a kind; use letters, digits, - and _")
    if name.lower() in registry.BUILT_IN:
        raise InputError(f"the kind {quote(name)} is taken by fewest itself")
    class_name = "".join(part.capitalize() for part in re.split("[-_]", name))
    if not class_name.isidentifier() or class_name in ("None", "True", "False", "GridRules"):
        class_name = "Game"
    rules = _RULES.replace("CLASS", class_name).replace("KIND", name.lower())
    return rules, _LEVELS.replace("KIND", name.lower())
