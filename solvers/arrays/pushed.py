"""Coins and marbles as packed states: each piece's cell, and whether the gates are swapped."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from puzzles.grids.notation import HEADINGS
from puzzles.grids.pushed import GONE, PushedPuzzle
from puzzles.grids.tiles import tiles_among
from puzzles.kinds.coins.rules import Coins
from puzzles.kinds.marbles.rules import Marbles
from puzzles.puzzle import State
from puzzles.scene import WALL
from solvers.arrays.oracle import ArrayOracle
from solvers.arrays.packed import HOPELESS, MOST_BITS, Keys, Mask, Moved, PackedRules, sorted_across
from solvers.budget import Meter

_FALLEN = 0  # in place of a cell's number
_ROLLED_AT_ONCE = 2_048  # states, whose moves fit the cache


def for_coins(puzzle: Coins, meter: Meter) -> ArrayOracle | None:
    return ArrayOracle(puzzle, PackedCoins(puzzle, meter)) if _fits(puzzle) else None


def for_marbles(puzzle: Marbles, meter: Meter) -> ArrayOracle | None:
    """Marbles that meet are told apart by their order in a line, which a portal would break."""
    has_portals = any(tile.sends_to for tile in tiles_among(puzzle.tiles))
    if has_portals or not _fits(puzzle):
        return None
    return ArrayOracle(puzzle, PackedMarbles(puzzle, meter))


def _fits(puzzle: PushedPuzzle) -> bool:
    return puzzle.open_cells.bit_length() * puzzle.count < MOST_BITS


class _PackedPushes(PackedRules):
    """Open cells are numbered from 1 in reading order, so pieces sort as the rules sort them."""

    has_bounds = True
    moves_a_state = len(HEADINGS)

    def __init__(self, puzzle: PushedPuzzle, first_group: int, meter: Meter) -> None:
        """The pieces form two groups, within each of which they are alike."""
        ground = puzzle.ground
        symbols = "".join(puzzle.board)
        cells = [GONE, *(at for at, symbol in enumerate(symbols) if symbol != WALL)]
        self._numbers = {cell: number for number, cell in enumerate(cells)}
        self._count = puzzle.count
        self._first_group = first_group
        self._width = puzzle.open_cells.bit_length()  # bits a piece
        self._has_plates = bool(ground.plates)
        self.bits = self._width * self._count + self._has_plates
        self._cell_type = np.int16 if self._width < 15 else np.int32
        self._is_plate = np.array([cell in ground.plates for cell in cells])
        self._cells = cells
        # By move: where a lone piece ends, with the gates as built, and then as swapped.
        self._ends: dict[str, Keys] = {}
        for move, heading in HEADINGS.items():
            ends = []
            way = sum(heading)  # from the rear, so that one slide serves each cell on its way
            for pushes in puzzle.pushes[: 1 + self._has_plates]:
                own = []
                for cell in cells[::way]:
                    meter.tick(0, 0)
                    own.append(self._numbers[pushes[move][cell]])
                ends += own[::way]
            self._ends[move] = np.array(ends, self._cell_type)

    def pack(self, state: State) -> int:
        key = state[-1] if self._has_plates else 0
        for cell in state[: self._count]:
            key = key << self._width | self._numbers[cell]
        return int(key)

    def unpack(self, key: int) -> State:
        cells = []
        for _ in range(self._count):
            key, number = divmod(key, 1 << self._width)
            cells.append(self._cells[number])
        return (*cells[::-1], key) if self._has_plates else (*cells[::-1],)

    def _piece(self, keys: Keys, index: int) -> Keys:
        shift = self._width * (self._count - 1 - index)
        cells: Keys = keys >> shift & (1 << self._width) - 1
        return cells

    def _entries(self, keys: Keys) -> tuple[Keys, Keys]:
        """A row for each piece, of its indexes in `_ends`; and whether the gates are swapped."""
        entries = np.array([self._piece(keys, at) for at in range(self._count)], np.intp)
        swapped = keys >> self._width * self._count
        if self._has_plates:
            entries += swapped * len(self._cells)
        return entries, swapped

    def _packed(self, swapped: Keys, ends: Iterable[Keys]) -> Keys:
        for end in ends:
            swapped = swapped << self._width | end
        return swapped

    def _stops(self, move: str) -> list[Keys]:
        """Tables such as `_ends`, among which is every end that a piece may have in company."""
        return [self._ends[move]]

    @cached_property
    def _moves_to_fall(self) -> Keys:
        """By cell, the fewest that drop a piece, with the gates and the others as suits it best."""
        origins: list[list[int]] = [[] for _ in self._cells]
        for move in HEADINGS:
            for stops in self._stops(move):
                for entry, end in enumerate(stops.tolist()):
                    origins[end].append(entry % len(self._cells))
        moves = [HOPELESS] * len(self._cells)
        moves[_FALLEN] = 0
        queue = [_FALLEN]
        for cell in queue:
            for origin in origins[cell]:
                if moves[origin] == HOPELESS:
                    moves[origin] = moves[cell] + 1
                    queue.append(origin)
        return np.array(moves, np.int32)

    def _falls(self, keys: Keys, pieces: range) -> list[Keys]:
        """For each of these pieces, the fewest moves that would drop it."""
        return [self._moves_to_fall.take(self._piece(keys, at)) for at in pieces]


class PackedCoins(_PackedPushes):
    """The first group is the keeper, if there is one. Fallen coins sort first."""

    def __init__(self, puzzle: Coins, meter: Meter) -> None:
        super().__init__(puzzle, int(puzzle.has_keeper), meter)

    def after(self, keys: Keys) -> Iterator[Moved]:
        entries, was_swapped = self._entries(keys)
        every_row = np.arange(len(keys))
        for table in self._ends.values():
            ends = table.take(entries)
            swapped = was_swapped
            if self._has_plates:
                has_moved = ends != entries - was_swapped * len(self._cells)
                swapped = swapped ^ (self._is_plate.take(ends) & has_moved).any(axis=0)
            keeper, coins = ends[: self._first_group], ends[self._first_group :]
            yield Moved(every_row, self._packed(swapped, [*keeper, *sorted_across(list(coins))]))

    def least_costs(self, keys: Keys) -> Keys:
        """Every coin must fall but the keeper, or else but any one."""
        falls = sorted_across(self._falls(keys, range(self._first_group, self._count)))
        return falls[-1] if self._first_group else falls[-2]

    def is_won(self, keys: Keys) -> Mask:
        last_stays: Mask = self._piece(keys, self._count - 1) != _FALLEN
        if self._first_group:
            won: Mask = ~last_stays & (self._piece(keys, 0) != _FALLEN)
        else:
            won = last_stays & (self._piece(keys, self._count - 2) == _FALLEN)
        return won

    def is_over(self, keys: Keys) -> Mask:
        over: Mask = self._piece(keys, 0 if self._first_group else self._count - 2) == _FALLEN
        over |= self._piece(keys, self._count - 1) == _FALLEN
        return over


class PackedMarbles(_PackedPushes):
    """The first group is the reds. Fallen marbles sort first."""

    def __init__(self, puzzle: Marbles, meter: Meter) -> None:
        super().__init__(puzzle, puzzle.reds, meter)
        rows, columns = np.divmod(self._cells[1:], puzzle.ground.width)
        in_line = []
        rolls = []
        for move, (down, right) in HEADINGS.items():
            order = np.lexsort((-down * rows - right * columns, columns if down else rows))
            in_line.append(np.concatenate([[_FALLEN], order + 1]))
            ranks = in_line[-1].argsort()
            ends = ranks[self._ends[move]]
            ends[ends == _FALLEN] = -self._count  # so far ahead that it crowds no other
            rolls.append((ends << self._width | np.resize(ranks, len(ends))) << 1)
        # By move: the cells, a line at a time and each line from its front. That gives each a rank.
        self._in_line: Keys = np.array(in_line, self._cell_type)
        # By move, as `_ends`: the ranks of a lone marble's end and start, and a bit for a blue.
        self._rolls: Keys = np.array(rolls, np.int32 if self._width < 15 else np.int64)

    def after(self, keys: Keys) -> Iterator[Moved]:
        results = np.empty((len(HEADINGS), len(keys)), keys.dtype)
        for first in range(0, len(keys), _ROLLED_AT_ONCE):
            share = slice(first, first + _ROLLED_AT_ONCE)
            results[:, share] = self._tilted(keys[share])
        every_row = np.arange(len(keys))
        return (Moved(every_row, result) for result in results)

    def _tilted(self, keys: Keys) -> Keys:
        """A row for each move. A marble ends where it would alone, or behind the one before it."""
        width = self._width
        entries, swapped = self._entries(keys)
        rolls = self._rolls.take(entries, axis=1).swapaxes(0, 1)  # by marble, move and state
        rolls[self._first_group :] |= 1
        rolls = np.array(sorted_across(list(rolls)))
        ranks = rolls >> width + 1
        for at in range(1, self._count):
            np.maximum(ranks[at], ranks[at - 1] + 1, out=ranks[at])
        np.maximum(ranks, _FALLEN, out=ranks)
        ends = self._in_line.take(ranks + np.arange(len(HEADINGS))[:, None] * len(self._cells))
        if self._has_plates:
            has_moved = ranks != rolls >> 1 & (1 << width) - 1
            swapped = swapped ^ (self._is_plate.take(ends) & has_moved).any(axis=0)
        ends |= (rolls.astype(ends.dtype) & 1) << width  # so that the blues sort last
        in_order = sorted_across(list(ends))
        for blue in in_order[self._first_group :]:
            blue ^= 1 << width
        return self._packed(swapped, in_order)

    def _stops(self, move: str) -> list[Keys]:
        """Each other marble may stop it a cell shorter, unless it drops or is back at its start."""
        stops: list[Keys] = [self._ends[move]]
        starts = np.arange(len(stops[0])) % len(self._cells)
        in_line = self._in_line[list(HEADINGS).index(move)]
        behind = np.roll(in_line, -1)[in_line.argsort()]
        for _ in range(self._count - 1):
            ends = stops[-1]
            stays = (ends == starts) | (ends == _FALLEN)
            stops.append(np.where(stays, ends, behind.take(ends)))
        return stops

    def least_costs(self, keys: Keys) -> Keys:
        """Every red must drop."""
        return sorted_across(self._falls(keys, range(self._first_group)))[-1]

    def _has_lost_a_blue(self, keys: Keys) -> Mask:
        if self._first_group == self._count:
            return np.zeros(len(keys), np.bool_)
        lost: Mask = self._piece(keys, self._first_group) == _FALLEN
        return lost

    def is_won(self, keys: Keys) -> Mask:
        reds_are_in: Mask = self._piece(keys, self._first_group - 1) == _FALLEN
        return reds_are_in & ~self._has_lost_a_blue(keys)

    def is_over(self, keys: Keys) -> Mask:
        reds_are_in: Mask = self._piece(keys, self._first_group - 1) == _FALLEN
        return reds_are_in | self._has_lost_a_blue(keys)
