"""Boxes as packed states: the porter's cell, and a bit for each cell that a box could still leave.

Only the rules' hopeful steps are made, so no state has a stuck box.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from puzzles.grids.board import flood
from puzzles.grids.notation import HEADINGS
from puzzles.kinds.boxes.rules import Boxes
from puzzles.puzzle import State
from puzzles.scene import Cell
from solvers.arrays.oracle import ArrayOracle
from solvers.arrays.packed import MOST_BITS, Keys, Mask, Moved, PackedRules
from solvers.budget import Meter

_STUCK = 0  # any state with a stuck box; no cell has this number, so it has no move
_NEVER = -1  # as the bits that boxes must have, which no state does
_SQUARES = 4  # around a cell


def for_boxes(puzzle: Boxes, meter: Meter) -> ArrayOracle | None:
    rules = PackedBoxes(puzzle)
    if rules.bits > MOST_BITS:
        return None
    rules.make_tables()
    return ArrayOracle(puzzle, rules)


class PackedBoxes(PackedRules):
    """A box that the porter can never reach has no bit, as it never moves."""

    def __init__(self, puzzle: Boxes) -> None:
        self._warehouse = puzzle.warehouse
        cells = flood(puzzle.start[0], self._warehouse.floor.__contains__)
        self._numbers = {cell: number for number, cell in enumerate(cells, 1)}
        width = len(cells).bit_length()
        self._porter = (1 << width) - 1  # its part of a key
        live = [cell for cell in cells if cell in self._warehouse.pushes_home]
        self._bit = {cell: 1 << at for at, cell in enumerate(live, width)}
        self.bits = width + len(live)
        self._walled_in = {box for box in puzzle.start[1:] if box not in cells}
        is_fair = self._walled_in == {goal for goal in self._warehouse.goals if goal not in cells}
        self._won = self._bits_of(self._warehouse.goals) if is_fair else _NEVER

    def _bits_of(self, cells: Iterable[Cell]) -> int:
        return sum(self._bit.get(cell, 0) for cell in cells)

    def make_tables(self) -> None:
        """Each is indexed by the porter's cell, and then the move."""
        shape = (len(self._numbers) + 1, len(HEADINGS))
        self._there = np.zeros(shape, self.key_type)
        self._box = np.zeros(shape, self.key_type)  # the bit of a box there
        self._beyond = np.zeros(shape, self.key_type)  # and after its push, if that is hopeful
        self._jams = np.full((_SQUARES, *shape), _NEVER, self.key_type)
        for cell, number in self._numbers.items():
            for move, there, beyond in self._warehouse.ways[cell]:
                entry = number, list(HEADINGS).index(move)
                self._there[entry] = self._numbers[there]
                self._box[entry] = self._bit.get(there, 0)
                if beyond is None or beyond not in self._bit:
                    continue
                self._beyond[entry] = self._bit[beyond]
                for at, square in enumerate(self._warehouse.jams[beyond]):
                    if square <= self._bit.keys():
                        self._jams[at][entry] = self._bits_of(square)

    def pack(self, state: State) -> int:
        if self._warehouse.has_a_stuck_box(state[1:]):
            return _STUCK
        return self._numbers[state[0]] | self._bits_of(state[1:])

    def unpack(self, key: int) -> State:
        porter = list(self._numbers)[(key & self._porter) - 1]
        boxes = (cell for cell, bit in self._bit.items() if key & bit)
        return porter, *sorted([*boxes, *self._walled_in])

    def after(self, keys: Keys) -> Iterator[Moved]:
        """All four moves are made at once, as layers are thin and many."""
        porters = keys & self._porter
        boxes = (keys ^ porters).repeat(len(HEADINGS))
        there = self._there.take(porters, axis=0).ravel()
        ahead = self._box.take(porters, axis=0).ravel() & boxes
        walks = ((there != 0) & (ahead == 0)).nonzero()[0]
        yield Moved(walks >> 2, (boxes | there).take(walks), is_reversible=True)
        pushes = (ahead != 0).nonzero()[0]
        entries = porters.take(pushes >> 2) << 2 | pushes & 3
        beyond = self._beyond.take(entries)
        others = boxes.take(pushes) ^ ahead.take(pushes)
        pushed = others | beyond
        is_hopeful = pushed != others
        for jams in self._jams:
            square = jams.take(entries)
            is_hopeful &= pushed & square != square
        hopeful = is_hopeful.nonzero()[0]
        yield Moved(pushes.take(hopeful) >> 2, (pushed | there.take(pushes)).take(hopeful))

    def is_won(self, keys: Keys) -> Mask:
        won: Mask = (keys & ~self._porter == self._won) & (keys != _STUCK)
        return won

    is_over = is_won
