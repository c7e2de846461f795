"""Fire, which owes nothing to the walker: each cell has one time at which it starts to burn."""

from _thread import allocate_lock  # `threading` is slow to import
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from puzzles.grids.board import cells_with
from puzzles.grids.tiles import EMBERS, FIRE, STONE
from puzzles.kinds.escape.art import DOORS, EXIT, FLAG, KEYS
from puzzles.scene import FLOOR, Cell

FUEL = FLOOR + "S"  # the start burns like floor
_PAVED = {ord(figure.symbol): STONE for figure in (EXIT, FLAG, *KEYS, *DOORS)}


class Fire:
    """It is worked out only as far as it is asked about, from any thread."""

    def __init__(self, rows: Sequence[str]) -> None:
        self._width = len(rows[0]) + 1  # a gap keeps each row from the next
        margin = " " * self._width
        is_fuel = bytes(chr(code) in FUEL for code in range(256))
        self._fuel = bytearray(f"{margin}{' '.join(rows)} {margin}".encode().translate(is_fuel))
        self._times = array("i", [0]) * len(self._fuel)  # one more than the time; 0 for not yet
        self._front = [self._index(cell) for cell in cells_with(rows, FIRE)]
        for index in self._front:
            self._times[index] = 1
        self._time = 0
        self.size = len(self._front)  # cells, as far as it has been worked out
        self._lock = allocate_lock()

    def _index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._width + cell[1]

    def clock(self, time: int) -> int:
        """That time; or the last at which anything caught fire, after which all are the same."""
        while self._time < time and self._front:
            with self._lock:  # a layer at a time, so that a long wait holds up no short one
                self._spread()
        return min(time, self._time)

    def _spread(self) -> None:
        fuel = self._fuel
        times = self._times
        caught = []
        for index in self._front:
            for beside in (index - self._width, index - 1, index + 1, index + self._width):
                if fuel[beside]:
                    fuel[beside], times[beside] = 0, self._time + 2
                    caught.append(beside)
        self._time += bool(caught)
        self._front = caught
        self.size += len(caught)

    def burns(self, cell: Cell, time: int) -> bool:
        """For a cell of the board, and a time that `clock` gave."""
        return 0 < self._times[self._index(cell)] <= time + 1

    def times_in(self, row: int) -> Sequence[int]:
        """For each cell, one more than the time at which it catches fire; 0 if it has not yet."""
        first = self._index((row, 0))
        return self._times[first : first + self._width - 1]

    def marked(self, text: str, row: int, time: int) -> str:
        """That row, with the cells that burn and those that will after the next move."""
        self.clock(time + 1)
        times = self.times_in(row)
        if not any(times):
            return text
        cells = list(text)
        for column, when in enumerate(times):
            if when == time + 2:
                cells[column] = EMBERS
            elif 0 < when < time + 2:
                cells[column] = FIRE
        return "".join(cells)


@dataclass
class BurningRows(Sequence[str]):
    """Terrain with the fire on it. A row is made when it is first seen, as few of them ever are."""

    rows: Sequence[str]
    fire: Fire
    time: int

    def __post_init__(self) -> None:
        self._made: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, row: Any) -> Any:
        if row not in self._made:
            self._made[row] = self.fire.marked(self.rows[row].translate(_PAVED), row, self.time)
        return self._made[row]
