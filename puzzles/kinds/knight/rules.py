"""The rules of knight. A state is the knight's row and column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, tau

from puzzles.board import check_board, only_cell_with
from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.kinds.knight.art import FLAG, HORSE
from puzzles.notation import CHESS_BOARD, chess_square
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import FLOOR, WALL, Cell, GridMove, GridScene, Motion, Piece
from puzzles.text import quote

PIECES = HORSE.symbol + FLAG.symbol
USUAL_LEAP = (1, 2)
LONGEST_OPEN_SIDE = 100_000
LONGEST_SIDE = 2_000  # with blocked cells or another leap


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
    kind = "knight"

    size: tuple[int, int]
    origin: Cell
    target: Cell
    leap: tuple[int, int] = USUAL_LEAP
    terrain: tuple[str, ...] = ()  # rows of floor and wall; empty when nothing is blocked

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
            if not self._can_land(row, column):
                raise InvalidPuzzleError(f"the {field} {self._obstacle(row, column)}", field)

    @classmethod
    def from_board(cls, rows: Sequence[str], leap: tuple[int, int] = USUAL_LEAP) -> "Knight":
        blocked = any(WALL in row for row in rows)
        check_board(rows, PIECES, LONGEST_SIDE if blocked else LONGEST_OPEN_SIDE)
        clear = str.maketrans(PIECES, FLOOR * len(PIECES))
        return cls(
            size=(len(rows), len(rows[0])),
            origin=only_cell_with(rows, HORSE.symbol, HORSE.name),
            target=only_cell_with(rows, FLAG.symbol, FLAG.name),
            leap=leap,
            terrain=tuple(row.translate(clear) for row in rows) if blocked else (),
        )

    @property
    def start(self) -> State:
        return self.origin

    def _can_land(self, row: int, column: int) -> bool:
        inside = 0 <= row < self.size[0] and 0 <= column < self.size[1]
        return inside and not (self.terrain and self.terrain[row][column] == WALL)

    def _obstacle(self, row: int, column: int) -> str:
        rows, columns = self.size
        if 0 <= row < rows and 0 <= column < columns:
            return f"{row},{column} is blocked"
        return f"{row},{column} is off the board, which runs from 0,0 to {rows - 1},{columns - 1}"

    def steps(self, state: State) -> list[Step]:
        if state == self.target:
            return []
        row, column = state
        return [
            Step(f"{row + down},{column + right}", 1, (row + down, column + right))
            for down, right in jumps_of(self.leap)
            if self._can_land(row + down, column + right)
        ]

    def outcome(self, state: State) -> Outcome:
        return Outcome.WON if state == self.target else Outcome.PLAYING

    @property
    def state_bound(self) -> int:
        return self.size[0] * self.size[1]

    def whereabouts(self, state: State) -> list[Cell]:
        return [(state[0], state[1])]

    def state_at(self, cell: Cell) -> State:
        return cell

    def apparent_distance(self, state: State) -> int:
        return (state[0] - self.target[0]) ** 2 + (state[1] - self.target[1]) ** 2

    def scene(self, state: State) -> GridScene:
        row, column = state
        legal = {step.state for step in self.steps(state)}

        def option(jump: Cell) -> GridMove:
            landing = row + jump[0], column + jump[1]
            motions = (Motion(HORSE, (row, column), landing),) if landing in legal else ()
            return GridMove("{},{}".format(*landing), jump, motions)

        return GridScene(
            *self.size,
            terrain=self.terrain,
            goals=(Piece(FLAG, self.target),),
            pieces=(Piece(HORSE, (row, column)),),
            moves=tuple(map(option, jumps_of(self.leap))),
            jumps=True,
        )

    @property
    def goal(self) -> str:
        short, long = sorted(self.leap)
        leaping = "" if (short, long) == USUAL_LEAP else f", leaping {long} by {short}"
        return "Jump the knight to the flag at {},{}{}.".format(*self.target, leaping)

    def parse_moves(self, word: str) -> list[str]:
        if found := re.fullmatch(r"(-?[0-9]{1,9}),(-?[0-9]{1,9})", word):
            return [f"{int(found[1])},{int(found[2])}"]
        if self.size == CHESS_BOARD and (square := chess_square(word)):
            return ["{},{}".format(*square)]
        chess = ", or a square such as b3" if self.size == CHESS_BOARD else ""
        raise InputError(f"{quote(word)} is not a move: give the landing as row,column{chess}")

    def describe(self, move: str) -> str:
        return f"to {move}"

    def why_illegal(self, state: State, move: str) -> str:
        row, column = map(int, move.split(","))
        if not self._can_land(row, column):
            return self._obstacle(row, column)
        return "{} is not one jump from {},{}".format(move, *state)
