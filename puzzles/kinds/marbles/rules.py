"""The rules of marbles. In a state the reds come first, and each colour is sorted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzles.errors import InvalidPuzzleError
from puzzles.grids.board import cells_with, check_board, some_cells_with
from puzzles.grids.notation import DIRECTION_NAMES, HEADINGS
from puzzles.grids.pushed import GONE, Push, PushedPuzzle
from puzzles.grids.tiles import tile_symbols
from puzzles.puzzle import Outcome, State, Step
from puzzles.scene import Cell, Figure, GridMove, GridScene, Motion, Piece, Shape, Tint, steps_apart

RED = Figure("red marble", "R", "●", Tint.RED, Shape.BALL)
BLUE = Figure("blue marble", "B", "◉", Tint.BLUE, Shape.STRIPED_BALL)
HOLE = Figure("hole", "O", "○", Tint.GREEN, Shape.PIT)
PIECES = RED.symbol + BLUE.symbol + HOLE.symbol
LONGEST_SIDE = 300
MOST_MARBLES = 6


class _Tilt(Push):
    def path(self, piece: int) -> list[Cell]:
        origin = divmod(piece, self.ground.width)
        return self.ground.path(origin, self.heading, self._admits, self._rolls_over)

    def _admits(self, row: int, column: int) -> bool:
        is_on_the_board = self.ground.holds(row, column)
        return is_on_the_board and not self.ground.blocks(row, column, self.heading, self.swapped)

    def _rolls_over(self, row: int, column: int) -> bool:
        return self.ground.rows[row][column] != HOLE.symbol

    def falls_at(self, row: int, column: int) -> bool:
        return not self._rolls_over(row, column) or self.ground.swallows(row, column)

    @cached_property
    def _numbered_paths(self) -> dict[int, list[int]]:
        """Only those of the marbles that have run into another."""
        return {}

    def roll(self, marbles: Sequence[int]) -> list[int]:
        """Where each ends. Of two that would end together, the one from farther off stops short."""
        ends = [self[marble] for marble in marbles]
        if len(set(ends)) == len(ends):
            return ends
        paths = self._numbered_paths
        for marble in marbles:
            if marble not in paths:
                cells = [] if self[marble] == GONE else self.path(marble)
                paths[marble] = [self.ground.number(cell) for cell in cells]
        lengths = [len(paths[marble]) for marble in marbles]
        holders: dict[int, int] = {}  # by cell, the index of the marble that ends there
        for at in range(len(marbles)):
            while ends[at] != GONE and holders.setdefault(ends[at], at) != at:
                other = holders[ends[at]]
                if lengths[at] < lengths[other]:
                    holders[ends[at]] = at
                    at = other
                lengths[at] -= 1
                ends[at] = paths[marbles[at]][lengths[at] - 1]
        return ends


@dataclass(frozen=True)
class Marbles(PushedPuzzle):
    """A tilt rolls every marble. Each red must drop, and no blue."""

    kind = "marbles"

    def __post_init__(self) -> None:
        check_board(self.board, PIECES + tile_symbols(self.kind), LONGEST_SIDE)
        for figure in (RED, HOLE):
            some_cells_with(self.board, figure.symbol, figure.name)
        if self.count > MOST_MARBLES:
            cause = f"the board has {self.count} marbles; the limit is {MOST_MARBLES}"
            raise InvalidPuzzleError(cause, "board")

    @cached_property
    def reds(self) -> int:
        return sum(row.count(RED.symbol) for row in self.board)

    @cached_property
    def holes(self) -> list[Cell]:
        return list(cells_with(self.board, HOLE.symbol))

    @cached_property
    def start(self) -> State:
        cells = (cell for each in (RED, BLUE) for cell in cells_with(self.board, each.symbol))
        return self.start_with(cells)

    @cached_property
    def pushes(self) -> list[dict[str, _Tilt]]:
        return _Tilt.all_on(self.ground)

    def steps(self, state: State) -> list[Step]:
        if GONE in state and self.outcome(state) is not Outcome.PLAYING:
            return []
        steps = []
        plates = self.ground.plates
        reds = self.reds
        before, swapped = (state[:-1], state[-1]) if plates else (state, 0)
        has_twins = reds > 1 or self.count - reds > 1
        for move, tilt in self.pushes[swapped].items():
            ends = tilt.roll(before)
            after = (*sorted(ends[:reds]), *sorted(ends[reds:])) if has_twins else tuple(ends)
            if plates:
                after += (self.ground.swapped_after(swapped, before, ends),)
            if after != state:
                steps.append(Step(move, 1, after))
        return steps

    def outcome(self, state: State) -> Outcome:
        if GONE in state[self.reds :]:
            return Outcome.LOST
        return Outcome.WON if state[self.reds - 1] == GONE else Outcome.PLAYING

    @cached_property
    def state_bound(self) -> int:
        arrangements: int = self.open_cells**self.count
        return 2 * arrangements if self.ground.plates else arrangements

    def apparent_distance(self, state: State) -> int:
        reds = self.cells_of(state[: self.reds])
        return sum(min(steps_apart(red, hole) for hole in self.holes) for red in reds)

    def lower_bound(self, state: State) -> int:
        """A red takes a tilt, or two if it is in line with no hole."""
        reds = self.cells_of(state[: self.reds])
        if not reds:
            return 0
        in_line = [any(row == r or column == c for r, c in self.holes) for row, column in reds]
        if all(in_line) or self.ground.has_shortcuts:
            return 1
        return 2

    def scene(self, state: State) -> GridScene:
        width = self.ground.width
        swapped = state[-1] if self.ground.plates else 0
        marbles = state[: self.count]
        figures = [RED if index < self.reds else BLUE for index in range(self.count)]

        def motions(tilt: _Tilt) -> Iterator[Motion]:
            for figure, marble, end in zip(figures, marbles, tilt.roll(marbles), strict=True):
                if marble != GONE:
                    last = tilt.last_cell(marble) if end == GONE else divmod(end, width)
                    yield Motion(figure, divmod(marble, width), last, end == GONE)

        legal = {
            step.move: (*motions(self.pushes[swapped][step.move]),) for step in self.steps(state)
        }
        standing = zip(figures, marbles, strict=True)
        return GridScene(
            rows=len(self.board),
            columns=width,
            terrain=self.ground.terrain(swapped),
            goals=tuple(Piece(HOLE, hole) for hole in self.holes),
            pieces=tuple(Piece(figure, divmod(at, width)) for figure, at in standing if at != GONE),
            moves=tuple(GridMove(m, heading, legal.get(m, ())) for m, heading in HEADINGS.items()),
            fenced=True,
        )

    @property
    def goal(self) -> str:
        blues = ("", ", but not the striped blue", ", but no striped blue")
        reds = "red" if self.reds == 1 else "every red"
        hole = "a" if self.holes[1:] else "the"
        return f"Roll {reds} into {hole} hole{blues[min(self.count - self.reds, 2)]}."

    def why_illegal(self, state: State, move: str) -> str:
        return f"{'neither' if self.count == 2 else 'no'} marble can roll {DIRECTION_NAMES[move]}"

    def why_lost(self, state: State) -> str:
        if self.count > 2:
            return "a blue marble dropped"
        return "both marbles dropped" if state[0] == GONE else "the blue marble dropped"
