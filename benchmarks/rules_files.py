"""`solve` on a rules file, in turn with a bare breadth-first loop over the same methods."""

import gc
import sys
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, TypeVar

from puzzles import GridRules, load, load_rules
from solvers import Solver

_EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"
_WORKS = {"Sliding robots": "robots", "Pegs, four by four": "pegs"}
_Result = TypeVar("_Result")


def bare_loop(rules: GridRules) -> tuple[int | None, int]:
    """The par and the states reached. It keeps no route, and stops on first sight of a win."""
    start = rules.begin()
    depths, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        depth = depths[state] + 1
        option: Any
        for option in rules.moves(state):
            if (after := option[1]) not in depths:
                depths[after] = depth
                if rules.won(after):
                    return depth, len(depths)
                queue.append(after)
    return None, len(depths)


def _timed(work: Callable[[Any], _Result], on: Any) -> tuple[float, _Result]:
    gc.collect()
    began = perf_counter()
    result = work(on)
    return perf_counter() - began, result


def table(rounds: int) -> Iterator[str]:
    yield "| Work | States of the loop | Ours | Its time, against the loop's |"
    yield "|---" * 4 + "|"
    for title, name in _WORKS.items():
        load_rules(_EXAMPLES / f"{name}.py")
        puzzle: Any = load(_EXAMPLES / f"{name}.toml")[-1].puzzle
        times = []
        for _ in range(rounds):
            theirs, (par, states) = _timed(bare_loop, puzzle.referee.rules)
            ours, moves = _timed(lambda each: Solver(each).solve().moves, puzzle)
            if len(moves or ()) != par:
                sys.exit(f"{title}: the answers differ")
            times.append((ours, ours / theirs))
        seconds, ratio = map(median, zip(*times, strict=True))
        yield f"| {title} | {states:,} | {seconds * 1000:,.0f} ms | {ratio:.2f}× |"
