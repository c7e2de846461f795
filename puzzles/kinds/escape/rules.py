"""The rules of escape."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.grids.board import cells_with, check_board, only_cell_with
from puzzles.grids.notation import DIRECTION_NAMES, HEADINGS, parse_directions, parse_landing
from puzzles.grids.tiles import FIRE, TiledPuzzle, tile_symbols
from puzzles.kinds.escape.art import DOORS, EXIT, FLAG, KEYS, WALKER
from puzzles.kinds.escape.fire import BurningRows, Fire
from puzzles.kinds.knight.rules import USUAL_LEAP, jumps_of
from puzzles.puzzle import Outcome, State, Step
from puzzles.scene import (
    WALL,
    Cell,
    Figure,
    GridMove,
    GridScene,
    Motion,
    Piece,
    cell_text,
    steps_apart,
)
from puzzles.text import quote

LONGEST_SIDE = 2_000
MOST_FLAGS = 8
MOST_ALLOWED = 100  # ladders, and jumps
PIECES = "".join(figure.symbol for figure in (WALKER, EXIT, FLAG, *KEYS, *DOORS))
JUMPS = jumps_of(USUAL_LEAP)
KEY_BITS = {key.symbol: 1 << index for index, key in enumerate(KEYS)}
DOOR_BITS = {door.symbol: 1 << index for index, door in enumerate(DOORS)}

_Way = tuple[Cell, int, int]  # where a move ends, and the ladders and jumps that it leaves


class Walk(NamedTuple):
    """A state. Its cell is off the board once the walker has left by the edge."""

    row: int
    column: int
    ladders: int
    jumps: int
    held: int = 0  # a bit for each key, and then for each flag
    time: int = 0  # it stops with the fire
    crumbled: int = 0
    swapped: int = 0


@dataclass(frozen=True)
class Escape(TiledPuzzle):
    """Take every flag, and reach an exit. A board of one cell is its own exit."""

    kind = "escape"

    board: tuple[str, ...]
    ladders: int = 0
    jumps: int = 0
    edge: bool = False  # leaving the board wins too

    def __post_init__(self) -> None:
        check_board(self.board, PIECES + tile_symbols(self.kind), LONGEST_SIDE)
        for key, allowed in (("ladders", self.ladders), ("jumps", self.jumps)):
            if not 0 <= allowed <= MOST_ALLOWED:
                raise InvalidPuzzleError(
                    f"{key} run from 0 to {MOST_ALLOWED}, not {allowed:,}", key
                )
        if (flags := sum(row.count(FLAG.symbol) for row in self.board)) > MOST_FLAGS:
            cause = f"the board has {flags:,} flags; the limit is {MOST_FLAGS}"
            raise InvalidPuzzleError(cause, "board")
        if self.start and not (self.edge or self.exits):
            raise InvalidPuzzleError(
                "the board has no exit (X), and its edge is no way out", "board"
            )

    @cached_property
    def start(self) -> Walk:
        return Walk(*only_cell_with(self.board, WALKER.symbol, "start"), self.ladders, self.jumps)

    @cached_property
    def exits(self) -> frozenset[Cell]:
        if self.board == (WALKER.symbol,) and not self.edge:
            return frozenset({(0, 0)})
        return frozenset(cells_with(self.board, EXIT.symbol))

    @cached_property
    def prizes(self) -> dict[Cell, int]:
        """The keys and flags, each with its bit."""
        keys = {cell: bit for key, bit in KEY_BITS.items() for cell in cells_with(self.board, key)}
        flags = cells_with(self.board, FLAG.symbol)
        return keys | {cell: 1 << index for index, cell in enumerate(flags, len(KEYS))}

    @cached_property
    def all_flags(self) -> int:
        return sum(bit for bit in self.prizes.values() if bit >> len(KEYS))

    @cached_property
    def fire(self) -> Fire | None:
        return Fire(self.board) if FIRE in self.tiles else None

    def has_flags(self, held: int) -> bool:
        """Whether that is all of them."""
        return held & self.all_flags == self.all_flags

    def is_won(self, state: State) -> bool:
        """Neither an exit nor the outside ever burns."""
        is_out = state[:2] in self.exits or not self.ground.holds(state[0], state[1])
        return is_out and self.has_flags(Walk(*state).held)

    def _is_burnt(self, walk: Walk) -> bool:
        return bool(self.fire and self.fire.burns((walk.row, walk.column), walk.time))

    def _admits(self, walk: Walk, heading: Cell | None, row: int, column: int) -> bool:
        """Whether the walker can enter there without a ladder; a jump has no heading."""
        if not self.ground.holds(row, column):
            return bool(heading and self.edge and self.has_flags(walk.held))
        if bit := DOOR_BITS.get(self.board[row][column]):
            return bool(walk.held & bit)
        return not self.ground.blocks(row, column, heading, walk.swapped, walk.crumbled)

    def _symbol(self, row: int, column: int) -> str:
        return self.board[row][column] if self.ground.holds(row, column) else ""

    def stride(self, walk: Walk, heading: Cell) -> _Way | None:
        """None if a step that way is illegal."""
        path = self.ground.path(walk[:2], heading, partial(self._admits, walk, heading))
        if len(path) > 1:
            return path[-1], walk.ladders, walk.jumps
        ahead = walk.row + heading[0], walk.column + heading[1]
        if walk.ladders and self._symbol(*ahead) == WALL:
            return ahead, walk.ladders - 1, walk.jumps
        return None

    def jump(self, walk: Walk, landing: Cell) -> _Way | None:
        """The same, for a walker who has a jump left."""
        if not self._admits(walk, None, *landing):
            return None
        return self.ground.after_landing(landing), walk.ladders, walk.jumps - 1

    def _ways(self, walk: Walk) -> Iterator[tuple[str, _Way]]:
        for move, heading in HEADINGS.items():
            if way := self.stride(walk, heading):
                yield move, way
        for down, right in JUMPS if walk.jumps else ():
            landing = walk.row + down, walk.column + right
            if way := self.jump(walk, landing):
                yield cell_text(landing), way

    def steps(self, state: State) -> list[Step]:
        walk = Walk(*state)
        ground = self.ground
        if self.is_won(walk) or self._is_burnt(walk):
            return []
        here = walk.row, walk.column
        time = self.fire.clock(walk.time + 1) if self.fire else 0
        crumbled = ground.crumbled_after(walk.crumbled, here)
        steps = []
        for move, (cell, ladders, jumps) in self._ways(walk):
            held = walk.held | self.prizes.get(cell, 0)
            swapped = walk.swapped
            if ground.plates and ground.holds(*cell):
                swapped = ground.swapped_after(
                    swapped, [ground.number(here)], [ground.number(cell)]
                )
            steps.append(Step(move, 1, Walk(*cell, ladders, jumps, held, time, crumbled, swapped)))
        return steps

    @property
    def without_clock(self) -> Callable[[State], State] | None:
        """The fire only grows."""
        return (lambda state: Walk(*state)._replace(time=0)) if self.fire else None

    def outcome(self, state: State) -> Outcome:
        if self.is_won(walk := Walk(*state)):
            return Outcome.WON
        is_lost = self._is_burnt(walk) or not any(self._ways(walk))
        return Outcome.LOST if is_lost else Outcome.PLAYING

    @property
    def state_bound(self) -> int:
        ground = self.ground
        cells = (ground.height + 2 * self.edge) * (ground.width + 2 * self.edge)
        bits = len({*self.prizes.values()}) + len(ground.cracks) + bool(ground.plates)
        times = cells if FIRE in self.tiles else 1
        return cells * times * (self.ladders + 1) * (self.jumps + 1) << bits

    def whereabouts(self, state: State) -> list[Cell]:
        return [(state[0], state[1])] if self.ground.holds(state[0], state[1]) else []

    def _flags_left(self, state: State) -> list[Cell]:
        left = self.all_flags & ~Walk(*state).held
        return [cell for cell, bit in self.prizes.items() if bit & left]

    def _distance_out(self, row: int, column: int) -> int:
        """To the nearest exit or open edge, walls aside."""
        distances = [steps_apart((row, column), cell) for cell in self.exits]
        if self.edge:
            height = self.ground.height
            width = self.ground.width
            distances.append(min(row + 1, column + 1, height - row, width - column))
        return min(distances)

    def apparent_distance(self, state: State) -> int:
        """To the nearest flag that is left, or else to the nearest way out."""
        if not (flags := self._flags_left(state)):
            return self._distance_out(*state[:2])
        nearest = min(steps_apart(state[:2], flag) for flag in flags)
        return nearest + len(flags) * (self.ground.height + self.ground.width)

    def lower_bound(self, state: State) -> int:
        """The way out by the farthest flag, walls aside. A jump covers three cells."""
        ways = [steps_apart(state[:2], f) + self._distance_out(*f) for f in self._flags_left(state)]
        cells = max(ways, default=self._distance_out(*state[:2]))
        if self.ground.has_shortcuts:
            return min(cells, 1)
        return max(cells - 2 * Walk(*state).jumps, -(-cells // 3))

    @cached_property
    def _fixtures(self) -> list[tuple[Piece, int]]:
        """What stands on the board, each with the bit that takes it away."""
        doors = [(d, cell) for d in DOORS for cell in cells_with(self.board, d.symbol)]
        figures = {figure.symbol: figure for figure in (FLAG, *KEYS)}
        return [
            *((Piece(EXIT, cell), 0) for cell in sorted(self.exits)),
            *((Piece(figures[self._symbol(*at)], at), bit) for at, bit in self.prizes.items()),
            *((Piece(door, cell), DOOR_BITS[door.symbol]) for door, cell in doors),
        ]

    @cached_property
    def legend(self) -> tuple[Figure, ...]:
        return tuple(dict.fromkeys(piece.figure for piece, _ in self._fixtures))

    def scene(self, state: State) -> GridScene:
        walk = Walk(*state)
        ground = self.ground
        here = (walk.row, walk.column)
        ends = {s.move: s.state[:2] for s in self.steps(walk)}

        def option(move: str, heading: Cell) -> GridMove:
            end = ends.get(move)
            motions = []
            if end:
                motions.append(Motion(WALKER, here, end, vanishes=not ground.holds(*end)))
            return GridMove(move, heading, tuple(motions), is_jump=move not in HEADINGS)

        landings = {f"{here[0] + r},{here[1] + c}": (r, c) for r, c in JUMPS if walk.jumps}
        terrain = ground.terrain(walk.swapped, walk.crumbled)
        if self.fire:
            terrain = BurningRows(terrain, self.fire, walk.time)
        return GridScene(
            ground.height,
            ground.width,
            terrain,
            goals=tuple(piece for piece, bit in self._fixtures if not walk.held & bit),
            pieces=tuple(Piece(WALKER, cell) for cell in self.whereabouts(walk)),
            moves=tuple(option(*each) for each in (HEADINGS | landings).items()),
            fenced=not (self.edge and self.has_flags(walk.held)),
            holdings=tuple(self._holdings(walk)),
        )

    def _holdings(self, walk: Walk) -> Iterator[tuple[str, str]]:
        if self.ladders:
            yield "ladders", str(walk.ladders)
        if self.jumps:
            yield "jumps", str(walk.jumps)
        if any(figure in KEYS for figure in self.legend):
            yield "keys", "".join(key for key, bit in KEY_BITS.items() if walk.held & bit) or "none"
        if self.all_flags:
            yield (
                "flags",
                f"{(walk.held & self.all_flags).bit_count()}/{self.all_flags.bit_count()}",
            )

    @property
    def goal(self) -> str:
        ways = ["reach an exit"] if self.exits else []
        ways += ["leave the board"] if self.edge else []
        goal = " or ".join(ways) + (", ahead of the fire." if FIRE in self.tiles else ".")
        return f"Take every flag, then {goal}" if self.all_flags else goal.capitalize()

    def parse_moves(self, word: str) -> list[str]:
        if landing := parse_landing(word):
            return [landing]
        try:
            return parse_directions(word)
        except InputError:
            cause = f"{quote(word)} is not a move: use U, D, L and R, or a jump's row,column"
            raise InputError(cause) from None

    def describe(self, move: str) -> str:
        return DIRECTION_NAMES.get(move) or f"to {move}"

    def why_illegal(self, state: State, move: str) -> str:
        walk = Walk(*state)
        if heading := HEADINGS.get(move):
            row = walk.row + heading[0]
            column = walk.column + heading[1]
        else:
            row, column = map(int, move.split(","))
            if not walk.jumps:
                return "no jump is left"
            if (row - walk.row, column - walk.column) not in JUMPS:
                return f"{move} is not one jump from {walk.row},{walk.column}"
        symbol = self._symbol(row, column)
        if symbol in DOOR_BITS:
            return f"door {symbol} needs key {symbol.lower()}"
        if symbol == WALL and heading and self.ladders:
            return "that is a wall, and no ladder is left"
        if not symbol and heading and self.edge:
            return "every flag must be taken before leaving"
        return f"{row},{column} is {'blocked' if symbol else 'off the board'}"

    def why_lost(self, state: State) -> str:
        return (
            "the fire has caught the walker" if self._is_burnt(Walk(*state)) else "no move is left"
        )
