"""What is true of a position: its par, its best moves, and where a game went wrong.

The names below are the public API, as far as docs/api.md describes them.
"""

from solvers.budget import Budget, CancelledError
from solvers.solver import Advice, Option, Solution, Solver, Status

__all__ = ["Advice", "Budget", "CancelledError", "Option", "Solution", "Solver", "Status"]
