"""An escape's board as one row of bytes, with a margin."""

from puzzles.grids.notation import HEADINGS
from puzzles.grids.tiles import FIRE
from puzzles.kinds.escape.fire import FUEL
from puzzles.kinds.escape.rules import DOOR_BITS, JUMPS, Escape
from puzzles.scene import WALL, Cell
from solvers.fast.flood import BLOCKED, MARKED, Flood, Moves

OUTSIDE = " "  # the margin's symbol
_WORTH_NUMPY = 150_000  # cells times allowance; less is done before numpy has loaded
_MARGIN = 2  # cells around the board, which no jump can cross


def _shut_doors(held: int) -> list[str]:
    return [door for door, bit in DOOR_BITS.items() if not held & bit]


class Layout:
    """Each cell is an index, and each move an offset."""

    def __init__(self, puzzle: Escape) -> None:
        self.puzzle = puzzle
        (height, width) = (len(puzzle.board), len(puzzle.board[0]))
        self.width = (width + _MARGIN) | 1  # odd, so that each step changes the parity of an index
        gap = OUTSIDE * (self.width - width)
        rim = OUTSIDE * (_MARGIN * self.width + _MARGIN)
        self.symbols = bytearray(f"{rim}{gap.join(puzzle.board)}{gap}{rim}", "ascii")
        self.steps = [down * self.width + right for down, right in HEADINGS.values()]
        self.jumps = [down * self.width + right for down, right in JUMPS if puzzle.jumps]
        self.prizes = {self.index(cell): bit for cell, bit in puzzle.prizes.items()}
        self.prize_bits = {*self.prizes.values()}
        self.exits = {self.index(cell) for cell in puzzle.exits}
        self.border: set[int] = set()
        if puzzle.edge:
            self.border = {self.index((r, c)) for r in (0, height - 1) for c in range(width)}
            self.border |= {self.index((r, c)) for r in range(height) for c in (0, width - 1)}
        self.tolls = self.walls()
        for index in (*self.prizes, *self.exits, *self.border):
            self.tolls[index] |= MARKED
        # One for each set of things held, with each number of ladders and of jumps left.
        self.plane_count = (1 + puzzle.ladders) * (1 + puzzle.jumps) << len(self.prize_bits)
        self.state_count = len(self.tolls) * self.plane_count
        allowance = 1 + puzzle.ladders + puzzle.jumps + len(self.prize_bits)
        self._is_large = len(self.tolls) * (allowance + bool(puzzle.tiles)) >= _WORTH_NUMPY

    def index(self, cell: Cell) -> int:
        return (cell[0] + _MARGIN) * self.width + cell[1] + _MARGIN

    def plane(self, values: dict[str, int], otherwise: int) -> bytearray:
        table = bytes(values.get(chr(code), otherwise) for code in range(256))
        return self.symbols.translate(table)

    def moves(self, jumps: list[int], tolls: bytearray, has_allowance: bool) -> Moves:
        spreader = None
        if self._is_large:
            from solvers.fast.wide_flood import Spreader

            spreader = Spreader(self.steps, jumps, tolls, has_allowance)
        return Moves(self.steps, jumps, tolls, spreader)

    def walls(self) -> bytearray:
        return self.plane({WALL: 1}, 0)

    def floor(self, held: int) -> bytearray:
        """Where a walker who holds this can go without a ladder."""
        return self.plane(dict.fromkeys([OUTSIDE, WALL, *_shut_doors(held)], 0), 1)

    def bars(self, held: int) -> bytearray:
        wall = 1 if self.puzzle.ladders else BLOCKED
        return self.plane(dict.fromkeys([OUTSIDE, *_shut_doors(held)], BLOCKED) | {WALL: wall}, 0)

    def fire(self) -> Flood:
        bars = self.plane(dict.fromkeys(FUEL, 0) | {FIRE: 1}, BLOCKED)
        fire = Flood(self.moves([], bytearray(len(bars)), False), bars, keeps_log=False)
        at = -1
        while (at := self.symbols.find(ord(FIRE), at + 1)) >= 0:
            fire.cells.append(at)
        fire.powers = bytes([1]) * len(fire.cells)
        return fire
