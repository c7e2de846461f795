"""Ten maze problems, each as the way in which its input and output say an escape."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.errors import InvalidPuzzleError
from puzzles.grids.board import check_board, only_cell_with, outside, with_symbols
from puzzles.kind import Judge, MazeForm, Plugin
from puzzles.kinds.escape.art import EXIT, FLAG, WALKER
from puzzles.kinds.escape.rules import LONGEST_SIDE, Escape
from puzzles.scene import FLOOR

_SIZED = "rows columns"
_CORNERS = WALKER.symbol + EXIT.symbol
_LOCKS = "abcdefABCDEF"
_TITLES = {"2178": "미로 탐색", "2206": "벽 부수고 이동하기"}
_RESOURCES = {
    "2178": (1, 192), "2206": (2, 192), "14442": (2, 512), "1600": (2, 256),
    "1194": (2, 128), "3055": (1, 128), "4179": (1, 256), "5427": (1, 256),
}  # fmt: skip


class Problem(NamedTuple):
    """One maze problem's symbols, bounds and words."""

    number: str
    header: str  # the lines above the board; none for a function's argument
    theirs: str  # its symbols, floor and wall first
    ours: str  # the same, in ours. Without a start, the way is from corner to corner
    sides: tuple[int, int]
    ladders: range = range(1)
    jumps: range = range(1)
    edge: bool = False
    counts_cells: bool = False
    impossible: str = "-1"
    single: str = ""  # those of our symbols, besides the start, of which it has just one
    is_spaced: bool = False
    is_counted: bool = False  # a count of cases comes first

    @property
    def symbols(self) -> tuple[str, str]:
        """Ours and theirs. A start and an exit that it has no symbol for are its floor."""
        return _CORNERS + self.ours, self.theirs[0] * 2 + self.theirs

    def build(self, rows: tuple[str, ...], numbers: Mapping[str, int]) -> Escape:
        check_board(rows, self.theirs, LONGEST_SIDE, ground="")
        meant = str.maketrans(self.theirs, self.ours)
        if WALKER.symbol in self.ours:
            for symbol in WALKER.symbol + self.single:
                name = {WALKER.symbol: "start", EXIT.symbol: "exit"}.get(symbol, FLAG.name)
                only_cell_with(rows, self.theirs[self.ours.index(symbol)], name)
        board = tuple(row.translate(meant) for row in rows)
        if WALKER.symbol not in self.ours:
            board = self._with_corners(board)
        ladders = numbers.get("ladders", self.ladders.start)
        return Escape(board, ladders, numbers.get("jumps", 0), self.edge)

    def _with_corners(self, board: tuple[str, ...]) -> tuple[str, ...]:
        last = len(board) - 1, len(board[-1]) - 1
        for (row, column), name in (((0, 0), "top left"), (last, "bottom right")):
            if board[row][column] != FLOOR:
                cause = f"the {name} cell is a wall: in {self.number}, {self.theirs[0]} is floor"
                raise InvalidPuzzleError(cause, "board", row)
        return with_symbols(board, {last: EXIT.symbol, (0, 0): WALKER.symbol})

    def cannot_hold(self, puzzle: Escape) -> str | None:
        cells = "".join(puzzle.board)
        ours = self.ours
        if WALKER.symbol not in ours:
            corners = _CORNERS[: len(cells)]
            if cells[0] + cells[1:][-1:] != corners or len(puzzle.exits) > 1:
                return "its way is not from the top left to the bottom right"
            ours += corners
        if strays := cells.translate(dict.fromkeys(map(ord, ours))):
            return f"it has a {strays[0]}"
        if wrong := [symbol for symbol in self.single if cells.count(symbol) != 1]:
            return f"it has not exactly one {wrong[0]}"
        if puzzle.edge != self.edge:
            return f"its edge is {'a' if puzzle.edge else 'no'} way out"
        for name, held, usual in self._allowances(puzzle):
            if name not in self.header and held != usual.start:
                return f"it has {name} = {held}, not {usual.start}"
        return None

    def _allowances(self, puzzle: Escape) -> list[tuple[str, int, range]]:
        return [("ladders", puzzle.ladders, self.ladders), ("jumps", puzzle.jumps, self.jumps)]

    def out_of_bounds(self, puzzle: Escape) -> str | None:
        causes = [
            outside("a side", len(side), *self.sides) for side in (puzzle.board, puzzle.board[0])
        ]
        for name, held, usual in self._allowances(puzzle):
            causes.append(outside(f"the number of {name}", held, usual[0], usual[-1]))
        return next(filter(None, causes), None)

    def write(self, puzzles: Sequence[Escape]) -> str:
        cases = [self._case(puzzle) for puzzle in puzzles]
        if self.is_counted:
            return f"{len(cases)}\n{''.join(cases)}"
        return ("\n" if self.header else "").join(cases)

    def _case(self, puzzle: Escape) -> str:
        theirs = str.maketrans(*self.symbols)
        rows = [row.translate(theirs) for row in puzzle.board]
        if not self.header:
            import json  # reading a maze does not wait for it

            return json.dumps([[*map(int, row)] if row.isdigit() else row for row in rows]) + "\n"
        numbers = {"rows": len(rows), "columns": len(rows[0])}
        numbers |= {name: held for name, held, _ in self._allowances(puzzle)}
        header = [
            " ".join(str(numbers[w]) for w in line.split()) for line in self.header.split("\n")
        ]
        return "\n".join([*header, *(map(" ".join, rows) if self.is_spaced else rows), ""])

    def answer(self, puzzle: Escape, cost: Cost | None, moves: Sequence[str]) -> str:
        return self.impossible if cost is None else str(cost + self.counts_cells)

    def judge(self) -> Judge:
        key = f"{self.theirs[0]} for floor and {self.theirs[1]} for wall"
        others = (
            f", with {' '.join(self.theirs[2:].replace(_LOCKS, '…'))}" if self.theirs[2:] else ""
        )
        above = " and ".join(f"'{line}'" for line in self.header.split("\n"))
        shape = f"{above}, then rows" if self.header else "a list of rows"
        shape = f"a count, and for each case {shape}" if self.is_counted else shape
        start = dict(zip(self.ours, self.theirs, strict=True)).get(WALKER.symbol, "")
        return Judge(
            problem=self.number,
            title=_TITLES.get(self.number, ""),
            example=f"{shape} of {key}{others}",
            forms=(
                MazeForm(
                    self.header, self.theirs, start, self.build, self.is_counted, self.is_spaced
                ),
            ),
            write=self.write,
            out_of_bounds=self.out_of_bounds,
            cannot_hold=self.cannot_hold,
            answer=self.answer,
            symbols=self.symbols,
            counts_cells=self.counts_cells,
            stress=Plugin("solvers.stress.kinds.escape", "suite"),
            resources=_RESOURCES.get(self.number),
        )


PROBLEMS = (
    Problem("2178", _SIZED, "10", ".#", (2, 100), counts_cells=True),
    Problem("2206", _SIZED, "01", ".#", (1, 1000), ladders=range(1, 2), counts_cells=True),
    Problem(
        "14442", "rows columns ladders", "01", ".#", (1, 1000), range(1, 11), counts_cells=True
    ),
    Problem("1600", "jumps\ncolumns rows", "01", ".#", (1, 200), jumps=range(31), is_spaced=True),
    Problem("1194", _SIZED, ".#01" + _LOCKS, ".#SX" + _LOCKS, (1, 50)),
    Problem("3055", _SIZED, ".XSD*", ".#SX*", (1, 50), impossible="KAKTUS", single="X"),
    Problem("4179", _SIZED, ".#JF", ".#S*", (1, 1000), edge=True, impossible="IMPOSSIBLE"),
    Problem(
        "5427",
        "columns rows",
        ".#@*",
        ".#S*",
        (1, 1000),
        edge=True,
        impossible="IMPOSSIBLE",
        is_counted=True,
    ),
    Problem("1844", "", "10", ".#", (1, 100), counts_cells=True),
    Problem("159993", "", "OXSEL", ".#SX!", (5, 100), single="X!"),
)
JUDGES = tuple(problem.judge() for problem in PROBLEMS)
