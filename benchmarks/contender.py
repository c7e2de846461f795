"""One timed run in a process of its own. It prints seconds, the answer and peak memory in kB.

Imports and parsing come before the clock starts. Ours also prints the time of a later hint, and the
spare time that it takes before those, as it does in the app.
Further arguments name modules that the work is known to load.
"""

import re
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks import textbook

_MOST_WANDERING = 15  # seconds


def peak_memory() -> int:
    status = Path("/proc/self/status")  # getrusage would count the parent's peak too
    return int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) if status.exists() else 0


def ours(text: str) -> tuple[float, ...]:
    from puzzles import Game, loads
    from solvers import Solver

    for module in ("coins", "keeper", "knight", "traps", "trap_table", "wide_layers"):
        import_module(f"solvers.fast.{module}")
    for module in ("solvers.arrays.pushed", "solvers.arrays.walkers", *sys.argv[2:]):
        import_module(module)
    levels, answer = loads(text), 0
    began = perf_counter()
    for level in levels:
        solver = Solver(level.puzzle)
        answer += solver.solve().cost
    seconds = perf_counter() - began
    peak = peak_memory()
    began = perf_counter()
    solver.prepare()
    spare = perf_counter() - began
    game, random, hints = Game(level.puzzle), Random(0), []
    for _ in range(40):  # a player who wanders
        began = perf_counter()
        options = solver.advise(game).options
        hints.append(perf_counter() - began)
        if not options or sum(hints) > _MOST_WANDERING:
            break
        game.play(random.choice([o for o in options if o.to_win]).move)
    return seconds, answer, peak, median(hints), spare


def baseline(name: str, text: str) -> tuple[float, ...]:
    if name.startswith("scipy"):
        import_module("scipy.sparse.csgraph")
    words = text.split()
    began = perf_counter()
    answer = getattr(textbook, name)(words)
    return perf_counter() - began, answer, peak_memory()


if __name__ == "__main__":
    who = sys.argv[1]
    print(*(ours(sys.stdin.read()) if who == "ours" else baseline(who, sys.stdin.read())))
