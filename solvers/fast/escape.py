"""Escape without tiles: a flood for each set of keys and flags held, with the fire in step.

Earlier is never worse, as the fire only grows, so time need not be part of what was visited.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from math import inf

from puzzles.costs import Cost
from puzzles.grids.tiles import FIRE
from puzzles.kind import Plugin
from puzzles.kinds.escape.rules import Escape, Walk
from puzzles.puzzle import State
from solvers.budget import BYTES_A_STATE, Meter
from solvers.fast.escape_layout import Layout
from solvers.fast.escape_table_maker import EscapeTableMaker
from solvers.fast.flood import MARKED, Flood
from solvers.oracle import GrowingOracle, Oracle, TooThinError

_BYTES_AN_ENTRY = 6  # of a flood's log
_CELLS_BETWEEN_CHECKS = 4096
_MOVES_BETWEEN_CHECKS = 64  # of a route being traced
_WITHOUT_FLOODS = Plugin("solvers.fast.ladders_and_jumps", "choose")
_Spot = tuple[int, int, int]  # what is held, the cell's index, and the power


def choose(puzzle: Escape) -> Oracle | None:
    """A flood has one allowance, and ground that never changes."""
    if puzzle.ladders and puzzle.jumps:
        return None if puzzle.tiles else GrowingOracle(puzzle, _WITHOUT_FLOODS)
    return None if puzzle.tiles.replace(FIRE, "") else FloodOracle(puzzle)


class _Search:
    """From one state to the nearest win. Its times count from that state."""

    def __init__(self, layout: Layout, origin: Walk) -> None:
        self._layout = layout
        self.origin = origin
        self._moves = layout.moves(
            layout.jumps if origin.jumps else [], layout.tolls, bool(origin.ladders or origin.jumps)
        )
        self._floods: dict[int, Flood] = {}
        self._fire = layout.fire() if layout.puzzle.tiles else None
        self._time = 0
        self._never_returns = not (origin.ladders or origin.jumps or layout.prizes)
        self.cost: int | None = None
        self._last: tuple[int, _Spot] | None = None  # on the board, with its time

    def run(self, meter: Meter, within: float, maker: EscapeTableMaker) -> bool:
        """Whether it got to the truth, and not just past `within`.

        Raises `TooThinError` if a table has taken over.
        """
        layout = self._layout
        origin = self.origin
        cell = layout.index(origin[:2])
        power = 1 + origin.ladders + origin.jumps
        while self._fire and self._fire.time < origin.time and self._fire.powers:
            self._fire.spread(until=origin.time)
            meter.tick(self._fire.size, 0)
        if self._fire and self._fire.has_reached(cell):
            return True
        self._flood(origin.held).enter(cell, power)
        self._see_if_out(origin.held, cell, power)
        active = [origin.held]
        next_check = 0
        while active and self.cost is None:
            if self._time >= within:
                return False
            is_alone = len(active) == 1 and not self._fire  # so it need not keep in step
            until = min(within, 2 * self._time) if is_alone else 0  # a corridor must show soon
            active = self._advance(active, until)
            size = self.size
            if size >= next_check:
                held = len(self._floods) * len(layout.tolls) + size * _BYTES_AN_ENTRY
                meter.check(held // BYTES_A_STATE)
                next_check = size + _CELLS_BETWEEN_CHECKS
            if self.cost is None and maker.takes_over(meter, self._time, size, len(self._floods)):
                raise TooThinError
        return True

    @property
    def size(self) -> int:
        return sum(flood.size for flood in self._floods.values())

    def _flood(self, held: int) -> Flood:
        if held not in self._floods:
            self._floods[held] = Flood(self._moves, self._layout.bars(held))
        return self._floods[held]

    def _advance(self, active: list[int], until: float) -> list[int]:
        """Spread the floods that have a layer, and give those that have one after that."""
        fire = self._fire
        marked = []
        time = self._time
        if fire and fire.powers:
            fire.spread(until=0)
        for held in active:
            flood = self._floods[held]
            flood.time = time
            flood.spread(until)
            self._time = flood.time
            if fire:
                flood.avoid(fire)
            if fire and fire.powers and self._never_returns:
                flood.block(fire)  # from where the walker was first, it can never catch up
            if flood.has_marks:
                marked.append((held, flood.take_marked()))
        onward = dict.fromkeys(active)
        for held, pairs in marked:
            prizes = self._layout.prizes
            self._floods[held].rejoin(
                [pair for pair in pairs if not prizes.get(pair[0], 0) & ~held]
            )
        for held, pairs in marked:
            for cell, power in pairs:
                if (richer := held | self._layout.prizes.get(cell, 0)) != held:
                    self._flood(richer).enter(cell, power)
                    onward[richer] = None
                self._see_if_out(richer, cell, power)
        return [held for held in onward if self._floods[held].powers]

    def _see_if_out(self, held: int, cell: int, power: int) -> None:
        layout = self._layout
        if (cell in layout.exits or cell in layout.border) and layout.puzzle.has_flags(held):
            cost = self._time + (cell not in layout.exits)
            if self.cost is None or cost < self.cost:
                self.cost, self._last = cost, (self._time, (held, cell, power))

    def route(self) -> Iterator[tuple[int, _Spot]]:
        """Backward from the last spot on the board, each with its time."""
        assert self._last
        layout = self._layout
        (time, spot) = self._last
        logs = {held: flood.layers_backward() for held, flood in self._floods.items()}
        layers: dict[int, tuple[float, dict[int, int]]] = dict.fromkeys(logs, (inf, {}))
        ways = [(offset, 0) for offset in layout.steps] + [(offset, 1) for offset in layout.jumps]

        def layer_of(held: int) -> dict[int, int]:
            while held in layers and layers[held][0] > time:
                layers[held] = next(logs[held], (-1, {}))
            return layers[held][1] if held in layers and layers[held][0] == time else {}

        while time:
            yield time, spot
            (held, cell, power) = spot
            time = time - 1
            power += layout.tolls[cell] % MARKED
            spot = next(
                (before, cell - offset, power + price)
                for before in (held, held & ~layout.prizes.get(cell, 0))
                for offset, price in ways
                if layer_of(before).get(cell - offset) == power + price
            )
        yield time, spot


class FloodOracle(Oracle):
    """A search's route is traced when first needed, and then answers for each state along it."""

    puzzle: Escape
    is_quick = False

    def __init__(self, puzzle: Escape) -> None:
        super().__init__(puzzle)
        self._answers: dict[State, int | None] = {}
        self._untraced: set[_Search] = set()
        self._traced: dict[int, int] = {}  # the costs to win along best routes
        self._table: Oracle | None = None  # it takes over from the floods

    @cached_property
    def _layout(self) -> Layout:
        return Layout(self.puzzle)

    @cached_property
    def _maker(self) -> EscapeTableMaker:
        return EscapeTableMaker(self._layout)

    def recall(self, state: State) -> Cost | None:
        cost = self._found(state)
        return self._table.recall(state) if cost is None and self._table else cost

    def _found(self, state: State, meter: Meter | None = None) -> int | None:
        """The cost that the floods have proven."""
        if state in self._answers:
            return self._answers[state]
        if self.puzzle.is_won(state):
            return 0
        self._trace(meter)
        return self._traced.get(self._key(Walk(*state))) if self._traced else None

    def _key(self, walk: Walk) -> int:
        return self._pack(
            (walk.held, self._layout.index(walk[:2]), 1 + walk.ladders + walk.jumps), walk.time
        )

    def _pack(self, spot: _Spot, time: int) -> int:
        """As one number, since a route may have a million of them."""
        held, cell, power = spot
        return ((time << 14 | held) << 7 | power) << 23 | cell

    def _trace(self, meter: Meter | None) -> None:
        """A route may be read on one thread while another searches."""
        for search in list(self._untraced):
            fire = self.puzzle.fire
            began = search.origin.time
            cost = search.cost or 0
            for time, spot in search.route():
                self._traced[self._pack(spot, fire.clock(began + time) if fire else 0)] = (
                    cost - time
                )
                if meter and not time % _MOVES_BETWEEN_CHECKS:
                    meter.tick(len(self._traced), 0)
            self._untraced.discard(search)

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        cost = self._found(state, meter)
        if cost is not None or state in self._answers:
            return cost
        self._maker.try_if_it_pays(meter)
        self._take_the_table()
        if self._table:
            with suppress(TooThinError):
                return self._table.find(state, meter, within)
        search = _Search(self._layout, Walk(*state))
        limit = inf if within is None else within
        try:
            is_proven = search.run(meter, limit, self._maker)
        except TooThinError:
            return self.find(state, meter, within)
        self._maker.count_search(search.size)
        if is_proven:
            if search.cost is not None:
                self._untraced.add(search)
            self._answers[state] = search.cost
        return search.cost

    def prepare(self, meter: Meter) -> None:
        self._maker.try_in_spare_time(meter)
        self._take_the_table()

    def _take_the_table(self) -> None:
        self._table = self._maker.table
        self.is_quick = bool(self._table and self._table.is_quick)
