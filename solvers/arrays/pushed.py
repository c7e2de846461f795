"""Coins and marbles as packed states: each piece's cell, and whether the gates are swapped."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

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
        self._ends = {}
        for move in HEADINGS:
            ends = []
            for pushes in puzzle.pushes[: 1 + self._has_plates]:
                for cell in cells:
                    meter.tick(0, 0)
                    ends.append(self._numbers[pushes[move][cell]])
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

    def after(self, keys: Keys) -> Iterator[Moved]:
        before: list[Keys] = [self._piece(keys, at).astype(np.intp) for at in range(self._count)]
        swapped = keys >> self._width * self._count
        entries = before
        if self._has_plates:
            entries = [each + swapped * len(self._cells) for each in before]
        every_row = np.arange(len(keys))
        for move, table in self._ends.items():
            ends: list[Keys] = [table.take(each) for each in entries]
            self._part(before, ends, move)
            result = swapped
            if self._has_plates:
                presses = [
                    self._is_plate.take(end) & (end != was)
                    for was, end in zip(before, ends, strict=True)
                ]
                result = swapped ^ np.logical_or.reduce(presses)
            for end in (
                *sorted_across(ends[: self._first_group]),
                *sorted_across(ends[self._first_group :]),
            ):
                result = result << self._width | end
            yield Moved(every_row, result)

    def _part(self, before: Sequence[Keys], ends: list[Keys], move: str) -> None:
        """Changes the ends of pieces that may not share a cell."""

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
        self._strides = {move: puzzle.ground.number(way) for move, way in HEADINGS.items()}
        self._cell_behind = {
            move: np.array(
                [self._numbers.get(cell - stride, 0) for cell in self._cells], self._cell_type
            )
            for move, stride in self._strides.items()
        }

    def _part(self, before: Sequence[Keys], ends: list[Keys], move: str) -> None:
        """Of two that end together, the one behind steps back, and may then crowd a third."""
        behind = self._cell_behind[move]
        unsettled = True
        while unsettled:
            unsettled = False
            for one, other in combinations(range(self._count), 2):
                rows = ((ends[one] == ends[other]) & (ends[one] != _FALLEN)).nonzero()[0]
                if len(rows):
                    unsettled = True
                    one_is_first = before[one][rows] < before[other][rows]
                    one_is_behind = one_is_first == (self._strides[move] > 0)
                    for piece, own in ((one, rows[one_is_behind]), (other, rows[~one_is_behind])):
                        ends[piece][own] = behind[ends[piece][own]]

    def _stops(self, move: str) -> list[Keys]:
        """Each other marble may stop it a cell shorter, unless it drops or is back at its start."""
        stops: list[Keys] = [self._ends[move]]
        starts = np.arange(len(stops[0])) % len(self._cells)
        for _ in range(self._count - 1):
            ends = stops[-1]
            stays = (ends == starts) | (ends == _FALLEN)
            stops.append(np.where(stays, ends, self._cell_behind[move].take(ends)))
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
