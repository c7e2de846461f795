"""The knight and the walker, for the array search."""

from copy import copy
from typing import Self

from puzzles.grids.board import cells_with
from puzzles.grids.notation import HEADINGS
from puzzles.kinds.escape.rules import DOOR_BITS, JUMPS, Escape, Walk
from puzzles.kinds.knight.rules import Knight, jumps_of
from puzzles.puzzle import State
from puzzles.scene import Cell
from solvers.arrays.cracked_rules import EVERY_CRACK
from solvers.arrays.cracks import CrackOracle
from solvers.arrays.fire_times import NEVER, fire_times
from solvers.arrays.oracle import ArrayOracle
from solvers.arrays.packed import HOPELESS, MOST_BITS, ClockedRules, Keys, Mask
from solvers.arrays.packed_walker import EVERY_BIT, Fields, PackedWalker
from solvers.budget import Meter

_MOST_ENTRIES = 40_000_000  # of the tables of moves
_FEW_STATES = 200_000  # with every crack heeded
WalkerOracle = ArrayOracle | CrackOracle


def for_knight(puzzle: Knight, meter: Meter) -> WalkerOracle | None:
    """A plain knight's state is only its cell, and has a table of its own."""
    return None if puzzle.is_plain else _oracle(puzzle, PackedKnight(puzzle), meter)


def for_escape(puzzle: Escape, meter: Meter) -> WalkerOracle | None:
    return _oracle(puzzle, PackedEscape(puzzle, meter), meter)


def _oracle(puzzle: Knight | Escape, rules: PackedWalker, meter: Meter) -> WalkerOracle | None:
    if rules.bits > MOST_BITS or rules.entries > _MOST_ENTRIES:
        return None
    rules.make_tables(meter)
    if puzzle.ground.cracks and puzzle.state_bound > _FEW_STATES:
        return CrackOracle(puzzle, rules)
    return ArrayOracle(puzzle, rules.heeding(EVERY_CRACK))


class PackedKnight(PackedWalker):
    """What it holds is the flags that it has taken."""

    _crumbled_at = 3

    def __init__(self, puzzle: Knight) -> None:
        self._puzzle = puzzle
        most = Fields(held=sum(puzzle.flags.values()))
        super().__init__(puzzle.ground, jumps_of(puzzle.leap), puzzle.flags, most)

    def _end(self, cell: Cell, move: int, swapped: int, is_open: bool) -> Cell | None:
        landing = cell[0] + self._offsets[move][0], cell[1] + self._offsets[move][1]
        can_land = self._puzzle.can_land(*landing, 0 if is_open else EVERY_BIT, swapped)
        return self._ground.after_landing(landing) if can_land else None

    def pack(self, state: State) -> int:
        row, column, held, crumbled, swapped = state
        number = self._number((row, column))
        return self._key(Fields(number, swapped, held=held, crumbled=crumbled))

    def unpack(self, key: int) -> State:
        cell, fields = self._fields(key)
        return (*cell, fields.held, fields.crumbled, fields.swapped)

    def is_won(self, keys: Keys) -> Mask:
        won: Mask = (keys & self._masks.held) == self._masks.held
        return won

    is_over = is_won


class PackedEscape(PackedWalker, ClockedRules):
    """What it holds is the keys and the flags."""

    stuck_is_lost = True
    _steps = len(HEADINGS)
    _crumbled_at = Walk._fields.index("crumbled")

    def __init__(self, puzzle: Escape, meter: Meter) -> None:
        self._puzzle = puzzle
        last_time = 0
        if puzzle.fire:
            self._burns_at = fire_times(puzzle.fire, puzzle.board, meter)
            last_time = int(self._burns_at.max())
            self._burns_at[self._burns_at == NEVER] = HOPELESS
        held = max([*DOOR_BITS.values(), *puzzle.prizes.values()])
        most = Fields(out=1, held=held, ladders=puzzle.ladders, jumps=puzzle.jumps, time=last_time)
        offsets = [*HEADINGS.values(), *(JUMPS if puzzle.jumps else ())]
        super().__init__(puzzle.ground, offsets, puzzle.prizes, most)

    def _describe_cells(self) -> None:
        super()._describe_cells()
        puzzle = self._puzzle
        doors = {c: bit for door, bit in DOOR_BITS.items() for c in cells_with(puzzle.board, door)}
        is_outside = self._codes == 0
        all_flags = puzzle.all_flags << self._shifts.held
        self._winning = all_flags | self._masks.out
        self._set_bits(self._needs, doors, self._shifts.held)
        self._needs[is_outside] = all_flags
        self._set_bits(self._arrivals, dict.fromkeys(puzzle.exits, 1), self._shifts.out)
        self._arrivals[is_outside] |= self._masks.out

    def _end(self, cell: Cell, move: int, swapped: int, is_open: bool) -> Cell | None:
        puzzle = self._puzzle
        if is_open:
            walk = Walk(*cell, puzzle.ladders, jumps=1, held=EVERY_BIT, swapped=swapped)
        else:
            walk = Walk(*cell, ladders=0, jumps=1, crumbled=EVERY_BIT, swapped=swapped)
        down, right = self._offsets[move]
        if move < self._steps:
            way = puzzle.stride(walk, (down, right))
        else:
            way = puzzle.jump(walk, (cell[0] + down, cell[1] + right))
        return way[0] if way else None

    def pack(self, state: State) -> int:
        walk = Walk(*state)
        changes = {name: getattr(walk, name) for name in Walk._fields[2:]}
        number = self._number((walk.row, walk.column))
        return self._key(Fields(number, **changes)) | int(self._arrivals[number]) & self._masks.out

    def unpack(self, key: int) -> State:
        cell, fields = self._fields(key)
        return Walk(*cell, **{name: getattr(fields, name) for name in Walk._fields[2:]})

    def is_won(self, keys: Keys) -> Mask:
        won: Mask = (keys & self._winning) == self._winning
        return won

    def is_over(self, keys: Keys) -> Mask:
        if not self._puzzle.fire:
            return self.is_won(keys)
        is_burnt: Mask = self.deadlines(keys) <= keys >> self._shifts.time
        return self.is_won(keys) | is_burnt

    def timeless(self) -> Self:
        rules = copy(self)
        rules._most = self._most._replace(time=0)
        rules.bits = self._shifts.time
        return rules

    def deadlines(self, keys: Keys) -> Keys:
        return self._burns_at.take(keys & self._masks.cell)

    def time_of(self, key: int) -> int:
        return key >> self._shifts.time

    def at_times(self, keys: Keys, times: Keys) -> Keys:
        clocks = times.clip(0, self._most.time).astype(self.key_type)
        timed: Keys = keys | clocks << self._shifts.time
        return timed
