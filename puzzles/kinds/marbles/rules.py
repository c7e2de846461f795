"""The rules of marbles. A state is the red marble's cell and the blue one's, or DROPPED."""

from dataclasses import dataclass
from functools import cached_property

from puzzles.board import check_board, only_cell_with
from puzzles.notation import DIRECTION_NAMES, HEADINGS, parse_directions
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import WALL, Cell, Figure, GridMove, GridScene, Motion, Piece, Shape, Tint

RED = Figure("red marble", "R", "●", Tint.RED, Shape.BALL)
BLUE = Figure("blue marble", "B", "◉", Tint.BLUE, Shape.STRIPED_BALL)
HOLE = Figure("hole", "O", "○", Tint.GREEN, Shape.PIT)
PIECES = RED.symbol + BLUE.symbol + HOLE.symbol
LONGEST_SIDE = 300
DROPPED = -1


class _Tilt(dict[int, int]):
    """Where one tilt takes a lone marble from each cell, worked out as the cells are met."""

    def __init__(self, board: tuple[str, ...], heading: Cell) -> None:
        super().__init__()
        self._board, self._heading = board, heading
        self.stride = heading[0] * len(board[0]) + heading[1]

    def __missing__(self, marble: int) -> int:
        board, width = self._board, len(self._board[0])
        (row, column), (down, right), end = divmod(marble, width), self._heading, marble
        while end != DROPPED:
            row, column = row + down, column + right
            if not (0 <= row < len(board) and 0 <= column < width) or board[row][column] == WALL:
                break
            end = DROPPED if board[row][column] == HOLE.symbol else end + self.stride
        self[marble] = end
        return end


@dataclass(frozen=True)
class Marbles(Puzzle):
    kind = "marbles"

    board: tuple[str, ...]

    def __post_init__(self) -> None:
        check_board(self.board, PIECES, LONGEST_SIDE)
        for figure in (RED, BLUE, HOLE):
            only_cell_with(self.board, figure.symbol, figure.name)

    @cached_property
    def start(self) -> State:
        cells = "".join(self.board)
        return cells.index(RED.symbol), cells.index(BLUE.symbol)

    @cached_property
    def _hole(self) -> Cell:
        return only_cell_with(self.board, HOLE.symbol, HOLE.name)

    @cached_property
    def _tilts(self) -> dict[str, _Tilt]:
        return {move: _Tilt(self.board, heading) for move, heading in HEADINGS.items()}

    def steps(self, state: State) -> list[Step]:
        if DROPPED in state:
            return []
        steps = []
        for move, tilt in self._tilts.items():
            red, blue = tilt[state[0]], tilt[state[1]]
            if red == blue != DROPPED:  # the one that started behind stops a cell short
                if (state[1] - state[0]) * tilt.stride > 0:
                    red -= tilt.stride
                else:
                    blue -= tilt.stride
            if (red, blue) != state:
                steps.append(Step(move, 1, (red, blue)))
        return steps

    def outcome(self, state: State) -> Outcome:
        if state[1] == DROPPED:
            return Outcome.LOST
        return Outcome.WON if state[0] == DROPPED else Outcome.PLAYING

    @cached_property
    def state_bound(self) -> int:
        return sum(len(row) - row.count(WALL) for row in self.board) ** 2

    def _cell(self, marble: int) -> Cell:
        return self._hole if marble == DROPPED else divmod(marble, len(self.board[0]))

    def whereabouts(self, state: State) -> list[Cell]:
        return [self._cell(marble) for marble in state if marble != DROPPED]

    def apparent_distance(self, state: State) -> int:
        row, column = self._cell(state[0])
        return abs(row - self._hole[0]) + abs(column - self._hole[1])

    def scene(self, state: State) -> GridScene:
        motions = {
            step.move: tuple(
                Motion(figure, self._cell(before), self._cell(after), after == DROPPED)
                for figure, before, after in zip((RED, BLUE), state, step.state, strict=True)
            )
            for step in self.steps(state)
        }
        marbles = zip((RED, BLUE), state, strict=True)
        return GridScene(
            rows=len(self.board),
            columns=len(self.board[0]),
            terrain=self.board,
            goals=(Piece(HOLE, self._hole),),
            pieces=tuple(Piece(figure, self._cell(at)) for figure, at in marbles if at != DROPPED),
            moves=tuple(
                GridMove(m, heading, motions.get(m, ())) for m, heading in HEADINGS.items()
            ),
            fenced=True,
        )

    @property
    def goal(self) -> str:
        return "Roll red into the hole, but not the striped blue."

    def parse_moves(self, word: str) -> list[str]:
        return parse_directions(word)

    def describe(self, move: str) -> str:
        return DIRECTION_NAMES[move]

    def why_illegal(self, state: State, move: str) -> str:
        return f"neither marble can roll {DIRECTION_NAMES[move]}"

    def why_lost(self, state: State) -> str:
        return "both marbles dropped" if state[0] == DROPPED else "the blue marble dropped"
