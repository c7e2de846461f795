"""What is true of a position: its par, its best moves, and where a game went wrong.

The names below are the public API, as far as docs/api.md describes them.
"""

from solvers.advice import Advice, Option, Solution, Solver, Status
from solvers.budget import Budget, CancelledError

__all__ = ["Advice", "Budget", "CancelledError", "Option", "Solution", "Solver", "Status"]
