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
    from solvers.arrays.corridors import Corridors  # scipy is slow to import

    width = len(rows[0]) + 2
    margin = " " * (width + 1)
    symbols = f"{margin}{'  '.join(rows)}{margin}".encode()
    can_burn = symbols.translate(bytes(chr(code) in FUEL + FIRE for code in range(256)))
    corridors = Corridors(can_burn, (-width, -1, 1, width)).listed(meter)
    is_fire = np.frombuffer(symbols, np.uint8) == ord(FIRE)
    times = np.full(len(symbols), NEVER, np.int32)
    times[is_fire] = 0
    corridors.spread(times, is_fire)
    return times
