"""When each cell of a board catches fire, as one array."""

import numpy as np

from puzzles.grids.tiles import FIRE
from puzzles.kinds.escape.fire import FUEL, Fire
from solvers.arrays.packed import Keys
from solvers.budget import Meter

NEVER = -1  # as the compiled search's `UNREACHED`
_STRIDE = 16  # moves of its spread, between checks of the budget
_WORTH_SCIPY = 200_000  # cells of a board; a smaller one has burnt before scipy has loaded
_SMALL_FIRE = 2_000  # cells


def fire_times(fire: Fire, rows: tuple[str, ...], meter: Meter) -> Keys:
    """By cell, with a margin of one. Each may be `NEVER`."""
    time = 0
    while fire.clock(time) == time:
        meter.tick(0, 0)
        if fire.size > _SMALL_FIRE and len(rows) * len(rows[0]) >= _WORTH_SCIPY:
            return _by_compiled_search(rows, meter)
        time += _STRIDE
    times = np.zeros((len(rows) + 2, len(rows[0]) + 2), np.int32)
    for row, inside in enumerate(times[1:-1, 1:-1]):
        inside[:] = fire.times_in(row)
    times -= 1
    return times.ravel()


def _by_compiled_search(rows: tuple[str, ...], meter: Meter) -> Keys:
    from solvers.arrays.checkerboard import Checkerboard  # scipy is slow to import

    width = len(rows[0]) + 2
    odd_width = width | 1
    rim = " " * odd_width * 2
    symbols = "".join([rim, *(f" {row}".ljust(odd_width) for row in rows), rim]).encode()
    can_burn = symbols.translate(bytes(chr(code) in FUEL + FIRE for code in range(256)))
    board = Checkerboard(np.frombuffer(can_burn, np.bool_), odd_width, meter)
    [fires] = (np.frombuffer(symbols, np.uint8) == ord(FIRE)).nonzero()
    return board.toward(fires).view(np.int32).reshape(-1, odd_width)[1:-1, :width].ravel()
