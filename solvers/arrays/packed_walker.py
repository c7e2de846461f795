"""One piece on a board as a packed state: a cell, and bits for all that is held or changed.

A move ends on one cell if all is open to it, and on another, or nowhere, if a door, a crumbled
crack, a wall or the edge stops it. Both ends are asked of the rules: once for each symbol that a
move may meet, and cell by cell where it sends a piece elsewhere. A slide is a run of steps.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import accumulate, chain
from typing import NamedTuple, Self

import numpy as np

from puzzles.grids.tiles import CRACK, Effect, Ground, tiles_among
from puzzles.puzzle import State
from puzzles.scene import WALL, Cell
from solvers.arrays.cracked_rules import CrackedRules, Heeded
from solvers.arrays.packed import HOPELESS, MOST_BITS, Keys, Mask, Moved, Places, narrowest_type
from solvers.arrays.table import NO_WIN, CostTable
from solvers.budget import Meter

_NOWHERE = 0  # a corner of the margin, where no move ends
EVERY_BIT = -1


def _places_of(symbols: str, codes: Keys) -> Keys:
    wanted = np.array([*map(ord, symbols)], codes.dtype)
    return np.isin(codes, wanted, kind="sort").nonzero()[0]


class Fields(NamedTuple):
    """A number for each part of a state: its value, its greatest value, or its place in a key."""

    cell: int = 0
    swapped: int = 0
    out: int = 0  # whether the cell is a way out, so that a win shows in the key alone
    held: int = 0
    crumbled: int = 0
    ladders: int = 0
    jumps: int = 0
    time: int = 0


class _Move(NamedTuple):
    """It has a row for each cell, with the gates as built and then as swapped."""

    open_arrivals: Keys  # its end if all is open, with what is picked up there
    shut_rows: Keys  # those where it ends elsewhere if all is shut, after `_NOWHERE`
    shut_ends: Keys
    is_a_jump: bool  # and so spends one

    def ends_when_stopped(self, rows: Keys) -> Keys:
        at = self.shut_rows.searchsorted(rows, side="right") - 1
        ends: Keys = self.shut_ends.take(at) * (self.shut_rows.take(at) == rows)
        return ends


class PackedWalker(CrackedRules):
    """Cells are numbered with a margin of one, for a walker that has left by the edge."""

    _crumbled_at: int  # the index in a state
    _heedless_costs: CostTable | None = None
    _steps = 0  # of its moves, which come before its jumps

    def __init__(
        self, ground: Ground, offsets: Sequence[Cell], prizes: Mapping[Cell, int], most: Fields
    ) -> None:
        """`most` has the greatest value of each part of a state, but for those of the ground.

        It is ready for a search once it has made its tables, and been told which cracks to heed.
        """
        self._ground = ground
        self._offsets = offsets
        self._prizes = prizes
        self._shape = (ground.height + 2, ground.width + 2)
        self._size = self._shape[0] * self._shape[1]
        self._most = most._replace(cell=self._size, swapped=bool(ground.plates))
        self._lay_out(Heeded())
        self.entries = self._size * len(offsets) * (1 + self._most.swapped)

    def _lay_out(self, heeded: Heeded) -> None:
        self._live = [at for at in self._ground.cracks.values() if heeded.live >> at & 1]
        self.is_exact = len(self._live) == len(self._ground.cracks)
        self._most = self._most._replace(crumbled=(1 << len(self._live)) - 1)
        widths = [int(value).bit_length() for value in self._most]
        *shifts, self.bits = accumulate(widths, initial=0)
        self._shifts = Fields(*shifts)
        self._masks = Fields(*((1 << w) - 1 << s for w, s in zip(widths, shifts, strict=True)))
        self.clock = self._masks.time

    def _end(self, cell: Cell, move: int, swapped: int, is_open: bool) -> Cell | None:
        """Where the rules end this move, or None if it is illegal."""
        raise NotImplementedError

    def _number(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._shape[1] + cell[1] + 1

    def _key(self, values: Fields) -> int:
        if values.crumbled:
            live = sum((values.crumbled >> at & 1) << bit for bit, at in enumerate(self._live))
            values = values._replace(crumbled=live)
        return sum(value << shift for value, shift in zip(values, self._shifts, strict=True))

    def _fields(self, key: int) -> tuple[Cell, Fields]:
        parts = zip(self._masks, self._shifts, strict=True)
        fields = Fields(*((key & mask) >> shift for mask, shift in parts))
        row, column = divmod(fields.cell, self._shape[1])
        crumbled = sum((fields.crumbled >> bit & 1) << at for bit, at in enumerate(self._live))
        return (row - 1, column - 1), fields._replace(crumbled=crumbled)

    def _set_bits(self, table: Keys, values: Mapping[Cell, int], shift: int) -> None:
        for cell, value in values.items():
            table[self._number(cell)] |= value << shift

    def make_tables(self, meter: Meter) -> None:
        self._describe_cells()
        self._arrivals[_NOWHERE] = _NOWHERE
        self._moves = [self._move(at, meter) for at in range(len(self._offsets))]

    def heeding(self, heeded: Heeded, heedless_costs: CostTable | None = None) -> Self:
        rules = copy(self)
        rules._heedless_costs = heedless_costs
        rules.has_bounds = heedless_costs is not None
        rules._lay_out(heeded)
        if rules.bits <= MOST_BITS:
            adds_needs = bool(self._most.ladders or self._ground.cracks)
            rules._needs = self._needs.astype(narrowest_type(rules._shifts.jumps), copy=adds_needs)
            if self._most.ladders:
                rules._needs[self._codes == ord(WALL)] = 1 << rules._shifts.ladders
            if self._ground.cracks:
                rules._describe_cracks(heeded)
        return rules

    def _describe_cracks(self, heeded: Heeded) -> None:
        cells = list(self._ground.cracks)
        live = {cells[at]: 1 << bit for bit, at in enumerate(self._live)}
        gone = {cell: EVERY_BIT for at, cell in enumerate(cells) if heeded.gone >> at & 1}
        self._crumbles = np.zeros(self._size, self.key_type)
        self._set_bits(self._crumbles, live, self._shifts.crumbled)
        cracks_needs = self._crumbles.copy()
        self._set_bits(cracks_needs, gone, 0)
        self._needs |= cracks_needs
        is_unheeded = (self._codes == ord(CRACK)) & (cracks_needs == 0)
        stopped_slides = []
        for move in self._moves:
            open_ends = move.open_arrivals.take(move.shut_rows) & self._masks.cell
            ends = move.shut_ends * is_unheeded.take(open_ends)
            if ends.any():
                arrivals = np.zeros_like(move.open_arrivals)
                arrivals[move.shut_rows] = self._arrivals.take(ends)
                stopped_slides.append(move._replace(open_arrivals=arrivals, shut_ends=ends))
        self._moves = self._moves + stopped_slides

    def least_costs(self, keys: Keys) -> Keys:
        assert self._heedless_costs
        known, costs = self._heedless_costs
        low, high = self._shifts.crumbled, self._shifts.ladders
        heedless = (keys >> high << low | keys & (1 << low) - 1).astype(known.dtype)
        at = known.searchsorted(heedless)
        costs = costs.take(at, mode="clip") * (known.take(at, mode="clip") == heedless)
        return np.where(costs == NO_WIN, HOPELESS, costs)

    def crumbled(self, state: State) -> int:
        return int(state[self._crumbled_at])

    def with_crumbled(self, state: State, crumbled: int) -> State:
        return (*state[: self._crumbled_at], crumbled, *state[self._crumbled_at + 1 :])

    def crack_under(self, state: State) -> int:
        return self._ground.crumbled_after(0, state[:2])

    def meets_a_crack(self, keys: Keys) -> Mask:
        rows = self._rows(keys)
        cells = [keys, *(move.open_arrivals.take(rows) for move in self._moves)]
        codes = [self._codes.take(each & self._masks.cell) for each in cells]
        return np.asarray(np.equal(codes, ord(CRACK)).any(axis=0))

    def _describe_cells(self) -> None:
        ground = self._ground
        codes = np.array(ground.rows).view(np.uint32).reshape(ground.height, ground.width)
        is_present = np.zeros(codes.max() + 1, np.bool_)
        is_present[codes] = True
        self._symbols = "".join(map(chr, is_present.nonzero()[0]))
        self._margin_code = ord(max(self._symbols)) + 1  # no symbol has it
        self._codes = np.pad(codes.astype(np.min_scalar_type(self._margin_code)), 1).ravel()
        plates = {divmod(plate, ground.width): 1 for plate in ground.plates}
        table_type = narrowest_type(self._shifts.crumbled)  # they hold only a key's lower parts
        # A cell's number, with what is picked up there.
        self._arrivals = np.arange(self._size, dtype=table_type)
        self._set_bits(self._arrivals, self._prizes, self._shifts.held)
        self._swaps = np.zeros(self._size, table_type)
        self._set_bits(self._swaps, plates, self._shifts.swapped)
        # What a cell asks of a walker, in the bits that `_lacking` gives.
        self._needs = np.zeros(self._size, table_type)

    def _move(self, move: int, meter: Meter) -> _Move:
        met = self._met_by(move)
        tiles = tiles_among(self._ground.symbols)
        sending = "".join(tile.symbols for tile in tiles if tile.sends_to)
        sliding = "".join(tile.symbols for tile in tiles if tile.effect is Effect.SLIDES)
        is_legal = np.zeros((2, 1 + self._most.swapped, self._size), np.bool_)
        for code in [0, *(ord(symbol) for symbol in self._symbols if symbol not in sending)]:
            meter.tick(0, 0)
            meets_it = met == code
            origin = int(meets_it.argmax())
            for case, _ in self._ends_from(origin, move) if meets_it[origin] else ():
                is_legal[case] |= meets_it
        down, right = self._offsets[move]
        stride = down * self._shape[1] + right
        beside = np.roll(self._arrivals, -stride)
        ends = [beside * legal for legal in is_legal]  # as arrivals, or `_NOWHERE`
        for origin in _places_of(sending, met).tolist():
            meter.tick(0, 0)
            for (is_shut, swapped), end in self._ends_from(origin, move):
                ends[is_shut][swapped, origin] = self._arrivals[end]
        if move < self._steps:
            onto_ice = _places_of(sliding, met)
            for own in chain(*ends):
                self._slide(own, onto_ice, stride)
        is_a_jump = bool(self._most.jumps) and move >= self._steps
        return self._packed_move(ends[0].ravel(), ends[1].ravel(), is_a_jump)

    def _packed_move(self, open_ends: Keys, shut_ends: Keys, is_a_jump: bool) -> _Move:
        ends_elsewhere = (shut_ends != open_ends) & (shut_ends != _NOWHERE)
        ends_elsewhere[_NOWHERE] = True
        shut_rows = ends_elsewhere.nonzero()[0]
        shut_cells = shut_ends.take(shut_rows) & self._masks.cell
        return _Move(open_ends, shut_rows, shut_cells, is_a_jump)

    def _slide(self, ends: Keys, origins: Keys, stride: int) -> None:
        """A step onto ice ends where the same step from its last cell does, but for a ladder's."""
        origins = origins.compress(ends.take(origins) != _NOWHERE)
        following = origins.searchsorted(origins + stride)  # among the origins
        goes_on = origins.take(following, mode="clip") == origins + stride
        last = np.where(goes_on, following, np.arange(len(origins)))
        while not np.array_equal(farther := last.take(last), last):
            last = farther
        last_cells = origins.take(last) + stride
        beyond = ends.take(last_cells)
        is_wall = self._codes.take(beyond & self._masks.cell) == ord(WALL)
        is_stopped = (beyond == _NOWHERE) | is_wall
        ends[origins] = np.where(is_stopped, self._arrivals.take(last_cells), beyond)

    def _met_by(self, move: int) -> Keys:
        """By cell, the code of the symbol that this move meets first; 0 for off the board.

        No move starts in the margin, whose cells have a code of their own.
        """
        down, right = self._offsets[move]
        height, width = self._shape
        met = np.roll(self._codes.reshape(self._shape), (-down, -right), (0, 1))
        met[~np.isin(np.arange(height) + down, range(height))] = 0
        met[:, ~np.isin(np.arange(width) + right, range(width))] = 0
        met[[0, -1]] = met[:, [0, -1]] = self._margin_code
        return met.ravel()

    def _ends_from(self, origin: int, move: int) -> Iterator[tuple[tuple[int, int], int]]:
        """Where it is legal: whether all is shut and the gates swapped, and then the move's end."""
        row, column = divmod(origin, self._shape[1])
        for swapped in range(1 + self._most.swapped):
            for is_shut in (0, 1):
                end = self._end((row - 1, column - 1), move, swapped, not is_shut)
                if end is not None:
                    yield (is_shut, swapped), self._number(end)

    @property
    def places(self) -> Places | None:
        may_stand = (self._codes != ord(WALL)) | bool(self._most.ladders)
        values = self._arrivals[may_stand] & ~self._masks.held
        if self._most.swapped:
            values = np.concatenate([values, values | self._masks.swapped])
        return Places(self._shifts.held, np.sort(values).astype(self.key_type, copy=False))

    def _lacking(self, keys: Keys) -> Keys:
        """A bit for each thing not held and each crumbled crack, and one for having no ladder."""
        masks = self._masks
        lacking: Keys = (~keys ^ masks.crumbled) & ~masks.ladders
        if self._most.ladders:
            lacking |= ((keys & masks.ladders) == 0).astype(keys.dtype) << self._shifts.ladders
        return lacking

    def _rows(self, keys: Keys) -> Keys:
        """Of the tables of moves."""
        swapped = (keys & self._masks.swapped) >> self._shifts.swapped
        rows: Keys = (keys & self._masks.cell) + swapped.astype(np.intp) * self._size
        return rows

    def after(self, keys: Keys) -> Iterator[Moved]:
        most, masks, shifts = self._most, self._masks, self._shifts
        cells = (keys & masks.cell).astype(np.intp)
        rows = self._rows(keys) if most.swapped else cells
        lacking = self._lacking(keys)
        left = keys & ~(masks.cell | masks.out)  # what every move leaves, apart from the cell
        if most.crumbled:
            left |= self._crumbles.take(cells)
        if most.time:
            is_ticking = (keys & masks.time) < most.time << shifts.time
            left += is_ticking.astype(keys.dtype) << shifts.time
        for move in self._moves:
            arrivals = move.open_arrivals.take(rows)
            needs = self._needs.take(arrivals & masks.cell)
            stopped = ((needs & lacking) != 0).nonzero()[0]
            if len(stopped):
                arrivals[stopped] = self._arrivals.take(move.ends_when_stopped(rows.take(stopped)))
                needs[stopped] = 0
            result = left | arrivals
            is_legal = arrivals != _NOWHERE
            if most.ladders:
                result -= needs & masks.ladders
            if most.swapped:
                ends = arrivals & masks.cell
                result ^= self._swaps.take(ends) * (ends != cells)
            if move.is_a_jump:
                is_legal &= (keys & masks.jumps) != 0
                result -= 1 << shifts.jumps
            legal = is_legal.nonzero()[0]
            yield Moved(legal, result.take(legal))
