"""Blocks as packed states: for each block, the index of its place among those of its family."""

from collections.abc import Iterator
from itertools import accumulate

import numpy as np

from puzzles.kinds.blocks.rules import Blocks, arrangement
from puzzles.puzzle import State
from puzzles.scene import WALL
from solvers.arrays.oracle import ArrayOracle
from solvers.arrays.packed import MOST_BITS, Keys, Mask, Moved, PackedRules, sorted_across
from solvers.budget import Meter

_MOST_CELLS = 64  # for the mask of those that are occupied
_NOWHERE = 0  # among all the families' places
_BATCH = 4_096  # states, each of which has many blocks


def for_blocks(puzzle: Blocks, meter: Meter) -> ArrayOracle | None:
    cells = sum(len(row) - row.count(WALL) for row in puzzle.board)
    widths = (_width(len(f.masks)) * len(symbols) for f, symbols in puzzle.members.items())
    if cells > _MOST_CELLS or sum(widths) > MOST_BITS:
        return None
    return ArrayOracle(puzzle, PackedBlocks(puzzle))


def _width(places: int) -> int:
    return (places - 1).bit_length()


class PackedBlocks(PackedRules):
    """Every block has its own entries in the tables, one for each place, so all slide at once."""

    def __init__(self, puzzle: Blocks) -> None:
        families = [family for family, symbols in puzzle.members.items() for _ in symbols]
        self._symbols = "".join(puzzle.members.values())
        widths = [_width(len(family.masks)) for family in families]
        *self._shifts, self.bits = accumulate(widths, initial=0)
        self._fields = [(1 << width) - 1 for width in widths]
        self._indexes = [{place: at for at, place in enumerate(f.masks)} for f in families]
        *self._firsts, entries = accumulate(map(len, self._indexes), initial=1)
        ways = 2 if puzzle.lanes else 4
        self._neighbours = np.full((ways, entries), _NOWHERE, np.intp)
        self._masks = np.zeros(entries, np.uint64)
        self._marks = ~np.zeros(entries, np.uint64)  # a bit of its own; nowhere has them all
        self._values = np.zeros(entries, self.key_type)  # its part of a key
        for block, family in enumerate(families):
            indexes = self._indexes[block]
            for place, index in indexes.items():
                entry = self._firsts[block] + index
                self._masks[entry] = family.masks[place]
                self._marks[entry] = 1 << index
                self._values[entry] = index << self._shifts[block]
                for onward in family.neighbours[place]:
                    # One way never takes two places to the same one.
                    way = (onward > place) + 2 * (onward[0] != place[0] and not puzzle.lanes)
                    self._neighbours[way, entry] = self._firsts[block] + indexes[onward]
        self._is_home = [
            np.array([place in home for place in indexes])
            for indexes, home in zip(self._indexes, puzzle.homes, strict=False)
        ]
        # Blocks in one lane never pass each other, and so stay in order.
        self._mingling = [
            range(families.index(family), families.index(family) + len(symbols))
            for family, symbols in puzzle.members.items()
            if len(symbols) > 1 and not family.has_a_lane
        ]

    def pack(self, state: State) -> int:
        parts = zip(self._indexes, state, self._shifts, strict=True)
        return sum(indexes[place] << shift for indexes, place, shift in parts)

    def unpack(self, key: int) -> State:
        parts = zip(self._indexes, self._shifts, self._fields, strict=True)
        places = (list(indexes)[key >> shift & field] for indexes, shift, field in parts)
        return arrangement(places, self._symbols)

    def _index(self, keys: Keys, block: int) -> Keys:
        indexes: Keys = keys >> self._shifts[block] & self._fields[block]
        return indexes

    def after(self, keys: Keys) -> Iterator[Moved]:
        for first in range(0, len(keys), _BATCH):
            rows, moved, _ = self._slides(keys[first : first + _BATCH])
            yield Moved(rows + first, self._in_order(moved), is_reversible=True)

    def _slides(self, keys: Keys) -> Moved:
        """A flood for each slider, which is one block of one state."""
        shifts, fields, firsts = np.array([self._shifts, self._fields, self._firsts])[..., None]
        origins = (keys >> shifts & fields) + firsts
        own = self._masks.take(origins)
        others = (own.sum(axis=0) ^ own).ravel()
        origins = origins.ravel()
        seen = self._marks.take(origins)
        sliders = np.arange(len(origins))
        places = origins
        found_sliders = [sliders[:0]]
        found_places = [places[:0]]
        while len(sliders):
            count = len(found_sliders)
            blocked = others.take(sliders)
            for neighbours in self._neighbours:
                onward = neighbours.take(places)
                free = (self._masks.take(onward) & blocked == 0).nonzero()[0]
                movers = sliders.take(free)
                onward = onward.take(free)
                new = (self._marks.take(onward) & seen.take(movers) == 0).nonzero()[0]
                found_sliders.append(movers.take(new))
                found_places.append(onward.take(new))
                np.bitwise_or.at(seen, found_sliders[-1], self._marks.take(found_places[-1]))
            sliders = np.concatenate([sliders[:0], *found_sliders[count:]])
            places = np.concatenate([places[:0], *found_places[count:]])
        sliders = np.concatenate(found_sliders)
        rows = sliders % len(keys)
        left = keys.take(rows) ^ self._values.take(origins.take(sliders))
        return Moved(rows, left | self._values.take(np.concatenate(found_places)))

    def _in_order(self, keys: Keys) -> Keys:
        for blocks in self._mingling:
            indexes = sorted_across([self._index(keys, block) for block in blocks])
            for block, index in zip(blocks, indexes, strict=True):
                shift = self._shifts[block]
                keys = keys & ~(self._fields[block] << shift) | index << shift
        return keys

    def is_won(self, keys: Keys) -> Mask:
        won = np.ones(len(keys), np.bool_)
        for block, is_home in enumerate(self._is_home):
            won &= is_home.take(self._index(keys, block))
        return won

    is_over = is_won
