"""Breadth-first layers over one plane of cells, by a walker with an allowance to spend.

More left is never worse, so a cell is entered again only with more than it has seen. That takes one
byte a cell, and O(cells × allowance) time at worst.
"""

from array import array
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

BLOCKED = 255  # as a cell's bar
MARKED = 128  # added to the toll of a cell at which the flood must stop and tell
_WIDE = 20  # cells in a layer; below this, numpy's calls cost more than they save
_CELLS_A_RUN = 8192


class Moves(NamedTuple):
    """How a flood spreads. A walker's `power` is one more than its allowance."""

    steps: Sequence[int]  # offsets that cost only the toll of the cell entered
    jumps: Sequence[int]  # offsets that cost one of the allowance
    tolls: bytearray
    wide_spreader: Any  # a `wide_flood.Spreader`, if numpy is worth loading


class Flood:
    """A cell is entered with a power above its bar, which then rises to that power.

    `cells` and `powers` are the layer at `time`. A power has `MARKED` added on a marked cell.
    """

    def __init__(self, moves: Moves, bars: bytearray, keeps_log: bool = True) -> None:
        self._moves = moves
        self.bars = bars
        self._keeps_log = keeps_log
        self.cells: Any = []
        self.powers = b""
        self.time = 0
        self.size = 0
        self._log_cells = array("i")
        self._log_powers = bytearray()
        self._log_times = array("i")
        self._log_ends = array("q", [0])

    def enter(self, cell: int, power: int) -> None:
        """Join the layer with this power left, unless the cell has seen as much."""
        toll = self._moves.tolls[cell] % MARKED
        if power + toll > self.bars[cell]:
            self.bars[cell] = power + toll
            self.cells, self.powers = [*self._listed(), cell], self.powers + bytes([power])

    def _listed(self) -> list[int]:
        cells: list[int] = self.cells if isinstance(self.cells, list) else self.cells.tolist()
        return cells

    @property
    def has_marks(self) -> bool:
        return not self.powers.isascii()

    def take_marked(self) -> list[tuple[int, int]]:
        """Take the layer's marked cells out of it. Each comes with its power."""
        pairs = list(zip(self._listed(), self.powers, strict=True))
        self.keep([pair for pair in pairs if pair[1] < MARKED])
        return [(cell, power - MARKED) for cell, power in pairs if power >= MARKED]

    def keep(self, pairs: Sequence[tuple[int, int]]) -> None:
        """Make these cells and powers the layer."""
        self.cells = [cell for cell, _ in pairs]
        self.powers = bytes(power for _, power in pairs)

    def rejoin(self, pairs: Sequence[tuple[int, int]]) -> None:
        """Put back some of what `take_marked` gave."""
        self.keep([*zip(self._listed(), self.powers, strict=True), *pairs])

    def has_reached(self, cell: int) -> bool:
        """For a flood with no allowance."""
        return 0 < self.bars[cell] < BLOCKED

    def avoid(self, other: "Flood") -> None:
        """Drop the cells that the other has reached."""
        if isinstance(self.cells, list):
            pairs = zip(self.cells, self.powers, strict=True)
            self.keep([pair for pair in pairs if not other.has_reached(pair[0])])
        else:
            self.cells, self.powers = self._moves.wide_spreader.avoiding(self, other.bars)

    def block(self, other: "Flood") -> None:
        """Keep the other out of the cells of this layer."""
        if isinstance(self.cells, list):
            for cell in self.cells:
                other.bars[cell] = BLOCKED
        else:
            self._moves.wide_spreader.view(other.bars)[self.cells] = BLOCKED

    def spread(self, until: float) -> None:
        """Go on by a layer; and by more, up to that time, while they are unmarked."""
        if len(self.powers) > _WIDE and self._moves.wide_spreader:
            self._spread_wide(until)
        else:
            self._spread_thin(until)

    def _spread_wide(self, until: float) -> None:
        spreader = self._moves.wide_spreader
        last_size = self.size + _CELLS_A_RUN
        self.cells = spreader.as_array(self.cells)
        while True:
            if self._keeps_log:
                self._log_cells.frombytes(self.cells.astype("i").data.cast("B"))
                self._log_powers += self.powers
                self._log_times.append(self.time)
                self._log_ends.append(len(self._log_powers))
            self.time += 1
            self.size += len(self.powers)
            self.cells, self.powers = spreader.spread(self.cells, self.powers, self.bars)
            is_over = self.time >= until or self.size > last_size
            if is_over or self.has_marks or len(self.powers) <= _WIDE:
                return

    def _spread_thin(self, until: float) -> None:
        """A plain queue. Where a layer holds a cell twice, the later has more, and alone counts."""
        (steps, jumps, tolls, wide_spreader) = self._moves
        bars = self.bars
        cells = list(self._listed())
        powers = list(self.powers)
        ends = []
        widest = _WIDE if wide_spreader else _CELLS_A_RUN
        most_layers = until - self.time
        end = waiting = len(cells)
        has_marks = False
        for cell, power in zip(cells, powers, strict=True):
            for offset in steps:
                if power > bars[there := cell + offset]:
                    bars[there] = power
                    cells.append(there)
                    powers.append(left := power - tolls[there] & 255)
                    has_marks = has_marks or left >= MARKED
            if jumps and (power := power - 1):
                for offset in jumps:
                    if power > bars[there := cell + offset]:
                        bars[there] = power
                        cells.append(there)
                        powers.append(left := power - tolls[there] & 255)
                        has_marks = has_marks or left >= MARKED
            if not (waiting := waiting - 1):
                ends.append(end)
                waiting = len(cells) - end
                end = len(cells)
                if has_marks or waiting > widest or end > _CELLS_A_RUN or len(ends) >= most_layers:
                    break
        done = ends[-1]
        if self._keeps_log:
            self._log_times.extend(range(self.time, self.time + len(ends)))
            self._log_ends.extend([len(self._log_powers) + each for each in ends])
            self._log_cells.fromlist(cells[:done])
            self._log_powers += bytes(powers[:done])
        layer = dict(zip(cells[done:], powers[done:], strict=True))
        self.cells = list(layer)
        self.powers = bytes(layer.values())
        self.time, self.size = self.time + len(ends), self.size + done

    def layers_backward(self) -> Iterator[tuple[int, dict[int, int]]]:
        """Each layer that has been spread from, with its time: the power at each of its cells."""
        for at in reversed(range(len(self._log_times))):
            part = slice(self._log_ends[at], self._log_ends[at + 1])
            pairs = zip(self._log_cells[part], self._log_powers[part], strict=True)
            yield self._log_times[at], dict(pairs)
