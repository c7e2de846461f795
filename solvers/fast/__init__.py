"""Quicker oracles, in a module named after each kind that has some."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from puzzles.puzzle import Puzzle
from solvers.oracle import Oracle, SearchOracle


@cache
def _module(kind: str) -> ModuleType | None:
    name = f"{__name__}.{kind}"
    return import_module(name) if find_spec(name) else None


def oracle_for(puzzle: Puzzle) -> Oracle:
    module = _module(puzzle.kind)
    fast: Oracle | None = module.choose(puzzle) if module else None
    return fast or SearchOracle(puzzle)
