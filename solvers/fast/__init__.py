"""Quicker oracles, in a module named after each kind that has some."""

from functools import cache
from importlib import import_module
from types import ModuleType

from puzzles.puzzle import Puzzle
from solvers.oracle import Oracle, SearchOracle

_KINDS = ("coins", "knight", "traps")


@cache
def _module(kind: str) -> ModuleType:
    return import_module(f"solvers.fast.{kind}")


def oracle_for(puzzle: Puzzle) -> Oracle:
    fast: Oracle | None = _module(puzzle.kind).choose(puzzle) if puzzle.kind in _KINDS else None
    return fast or SearchOracle(puzzle)
