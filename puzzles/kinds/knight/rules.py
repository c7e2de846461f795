"""The rules of knight.

A state is the knight's row and column. With tiles or several flags, three numbers follow: a bit for
each flag taken, a bit for each crack crumbled, and whether the gates are swapped.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import atan2, ceil, tau

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.grids.board import (
    cells_with,
    check_board,
    only_cell_with,
    some_cells_with,
    with_symbols,
)
from puzzles.grids.notation import CHESS_BOARD, chess_square, parse_landing
from puzzles.grids.tiles import Ground, tile_symbols
from puzzles.kinds.knight.art import FLAG, HORSE, jumper
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import FLOOR, WALL, Cell, Figure, GridMove, GridScene, Motion, Piece, cell_text
from puzzles.text import quote

PIECES = HORSE.symbol + FLAG.symbol
USUAL_LEAP = (1, 2)
LONGEST_OPEN_SIDE = 100_000
LONGEST_SIDE = 2_000  # with blocked cells or another leap
MOST_FLAGS = 8


@lru_cache
def jumps_of(leap: tuple[int, int]) -> tuple[Cell, ...]:
    """The leap in every orientation, clockwise from straight up."""
    jumps = {
        (rows * down, columns * right)
        for rows, columns in (leap, leap[::-1])
        for down in (-1, 1)
        for right in (-1, 1)
    }
    return tuple(sorted(jumps, key=lambda jump: atan2(jump[1], -jump[0]) % tau))


@dataclass(frozen=True)
class Knight(Puzzle):
    """Land on every flag, in any order."""

    kind = "knight"

    size: tuple[int, int]
    origin: Cell
    target: Cell  # the first flag
    leap: tuple[int, int] = USUAL_LEAP
    terrain: tuple[str, ...] = ()  # walls, tiles and the other flags; empty if there are none

    def __post_init__(self) -> None:
        if min(self.leap) < 0 or not 0 < max(self.leap) < LONGEST_SIDE:
            raise InvalidPuzzleError(
                f"a leap is two numbers from 0 to {LONGEST_SIDE - 1:,}, not both 0", "leap"
            )
        rows, columns = self.size
        is_open = not self.terrain and sorted(self.leap) == list(USUAL_LEAP)
        longest = LONGEST_OPEN_SIDE if is_open else LONGEST_SIDE
        if min(self.size) < 1 or max(self.size) > longest:
            raise InvalidPuzzleError(
                f"the board is {rows:,}x{columns:,}; a side is at least 1, and the limit is "
                f"{longest:,}{'' if is_open else ' with blocked cells or another leap'}",
                "size",
            )
        for field, (row, column) in (("start", self.origin), ("target", self.target)):
            if not self.can_land(row, column):
                raise InvalidPuzzleError(f"the {field} {self._obstacle(row, column)}", field)

    @classmethod
    def from_board(cls, rows: Sequence[str], leap: tuple[int, int] = USUAL_LEAP) -> "Knight":
        is_open = not any(symbol in row for row in rows for symbol in WALL + tile_symbols(cls.kind))
        check_board(
            rows, PIECES + tile_symbols(cls.kind), LONGEST_OPEN_SIDE if is_open else LONGEST_SIDE
        )
        origin = only_cell_with(rows, HORSE.symbol, HORSE.name)
        target, *other_flags = some_cells_with(rows, FLAG.symbol, FLAG.name)
        if len(other_flags) >= MOST_FLAGS:
            cause = f"the board has {1 + len(other_flags):,} flags; the limit is {MOST_FLAGS}"
            raise InvalidPuzzleError(cause, "board")
        terrain = (
            ()
            if is_open and not other_flags
            else with_symbols(rows, {origin: FLOOR, target: FLOOR})
        )
        return cls((len(rows), len(rows[0])), origin, target, leap, terrain)

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.terrain)

    @property
    def tiles(self) -> str:
        return self.ground.symbols

    @cached_property
    def flags(self) -> dict[Cell, int]:
        """Each with its bit."""
        cells = (self.target, *cells_with(self.terrain, FLAG.symbol))
        return {cell: 1 << index for index, cell in enumerate(cells)}

    @property
    def is_plain(self) -> bool:
        """Whether a state is nothing but the knight's cell."""
        return not self.terrain or (len(self.flags) == 1 and not self.tiles)

    @property
    def start(self) -> State:
        return self.origin if self.is_plain else (*self.origin, 0, 0, 0)

    def can_land(self, row: int, column: int, crumbled: int = 0, swapped: int = 0) -> bool:
        if not (0 <= row < self.size[0] and 0 <= column < self.size[1]):
            return False
        return not (self.terrain and self.ground.blocks(row, column, None, swapped, crumbled))

    def _obstacle(self, row: int, column: int) -> str:
        rows, columns = self.size
        if 0 <= row < rows and 0 <= column < columns:
            return f"{row},{column} is blocked"
        return f"{row},{column} is off the board, which runs from 0,0 to {rows - 1},{columns - 1}"

    def steps(self, state: State) -> list[Step]:
        if self.outcome(state) is Outcome.WON:
            return []
        changes = state[3:]
        landings = [(state[0] + down, state[1] + right) for down, right in jumps_of(self.leap)]
        return [
            Step(f"{cell[0]},{cell[1]}", 1, self._after(state, cell) if changes else cell)
            for cell in landings
            if self.can_land(*cell, *changes)
        ]

    def _after(self, state: State, landing: Cell) -> State:
        row, column, taken, crumbled, swapped = state
        ground = self.ground
        landing = ground.after_landing(landing)
        here = row, column
        if ground.plates:
            swapped = ground.swapped_after(swapped, [ground.number(here)], [ground.number(landing)])
        taken |= self.flags.get(landing, 0)
        return *landing, taken, ground.crumbled_after(crumbled, here), swapped

    def outcome(self, state: State) -> Outcome:
        is_won = state == self.target if self.is_plain else state[2].bit_count() == len(self.flags)
        return Outcome.WON if is_won else Outcome.PLAYING

    @property
    def state_bound(self) -> int:
        bits = 0 if self.is_plain else len(self.flags) + len(self.ground.cracks) + 1
        return self.size[0] * self.size[1] << bits

    def whereabouts(self, state: State) -> list[Cell]:
        return [(state[0], state[1])]

    def state_at(self, cell: Cell) -> State | None:
        return cell if self.is_plain else None

    def _flags_left(self, state: State) -> list[Cell]:
        taken = 0 if self.is_plain else state[2]
        return [cell for cell, bit in self.flags.items() if not taken & bit]

    def apparent_distance(self, state: State) -> int:
        """To the nearest flag; and far more for each of the others."""
        squares = [(state[0] - r) ** 2 + (state[1] - c) ** 2 for r, c in self._flags_left(state)]
        return min(squares) + (len(squares) - 1) * sum(self.size) ** 2 if squares else 0

    def lower_bound(self, state: State) -> int:
        """The jumps to the farthest flag, if each gained all that it can; or one for each flag."""
        gaps = [(abs(state[0] - r), abs(state[1] - c)) for r, c in self._flags_left(state)]
        if self.ground.has_shortcuts:
            return min(len(gaps), 1)
        jumps = [ceil(max(max(gap) / max(self.leap), sum(gap) / sum(self.leap))) for gap in gaps]
        return max([len(gaps) - ((0, 0) in gaps), *jumps])

    @property
    def _figure(self) -> Figure:
        return jumper((min(self.leap), max(self.leap)))

    def scene(self, state: State) -> GridScene:
        here = (state[0], state[1])
        (crumbled, swapped) = state[3:] or (0, 0)
        ends = {step.move: (step.state[0], step.state[1]) for step in self.steps(state)}

        def option(jump: Cell) -> GridMove:
            move = cell_text((here[0] + jump[0], here[1] + jump[1]))
            motions = (Motion(self._figure, here, ends[move]),) if move in ends else ()
            return GridMove(move, jump, motions)

        return GridScene(
            *self.size,
            terrain=self.ground.terrain(swapped, crumbled),
            goals=tuple(Piece(FLAG, cell) for cell in self._flags_left(state) or [here]),
            pieces=(Piece(self._figure, here),),
            moves=tuple(map(option, jumps_of(self.leap))),
            jumps=True,
        )

    @property
    def goal(self) -> str:
        short, long = sorted(self.leap)
        leaping = "" if (short, long) == USUAL_LEAP else f", leaping {long} by {short}"
        if len(self.flags) > 1:
            flags = "both flags" if len(self.flags) == 2 else f"all {len(self.flags)} flags"
            return f"Land on {flags}, in any order{leaping}."
        return "Jump the {} to the flag at {},{}{}.".format(
            self._figure.name, *self.target, leaping
        )

    def parse_moves(self, word: str) -> list[str]:
        if landing := parse_landing(word):
            return [landing]
        if self.size == CHESS_BOARD and (square := chess_square(word)):
            return [cell_text(square)]
        chess = ", or a square such as b3" if self.size == CHESS_BOARD else ""
        raise InputError(f"{quote(word)} is not a move: give the landing as row,column{chess}")

    def describe(self, move: str) -> str:
        return f"to {move}"

    def why_illegal(self, state: State, move: str) -> str:
        row, column = map(int, move.split(","))
        if not self.can_land(row, column, *state[3:]):
            return self._obstacle(row, column)
        return "{} is not one jump from {},{}".format(move, *state)
