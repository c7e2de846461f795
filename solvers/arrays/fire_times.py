"""When each cell of a board catches fire, as one array."""

import numpy as np

from puzzles.grids.tiles import FIRE
from puzzles.kinds.escape.fire import FUEL, Fire
from solvers.arrays.packed import Keys
from solvers.budget import Meter

NEVER = -1  # as the compiled search's `UNREACHED`
_STRIDE = 16  # moves of its spread, between checks of the budget
_WORTH_SCIPY = 20_000  # moves, which only a fire in a corridor lasts


def fire_times(fire: Fire, rows: tuple[str, ...], meter: Meter) -> Keys:
    """By cell, with a margin of one. Each may be `NEVER`."""
    for time in range(_STRIDE, _WORTH_SCIPY, _STRIDE):
        meter.tick(0, 0)
        if fire.clock(time) < time:
            times = np.zeros((len(rows) + 2, len(rows[0]) + 2), np.int32)
            for row, inside in enumerate(times[1:-1, 1:-1]):
                inside[:] = fire.times_in(row)
            times -= 1
            return times.ravel()
    return _by_compiled_search(rows)


def _by_compiled_search(rows: tuple[str, ...]) -> Keys:
    from solvers.arrays.compiled import CompiledGraph  # scipy is slow to import

    codes = np.pad(np.array(rows).view(np.uint32).reshape(len(rows), -1), 1)
    width = codes.shape[1]
    is_fuel = np.isin(codes.ravel(), [*map(ord, FUEL)], kind="sort")
    graph = CompiledGraph.of_degree(codes.size, 4)
    cells = np.arange(codes.size, dtype=np.int32)
    for move, offset in enumerate((-width, -1, 1, width)):
        graph.ends[move::4] = np.where(np.roll(is_fuel, -offset), cells + offset, graph.nowhere)
    return graph.distances(np.flatnonzero(codes == ord(FIRE)))
