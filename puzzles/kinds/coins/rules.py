"""The rules of coins.

A state holds each coin's cell as one number, or FALLEN. The keeper, if any, comes first. The
plain coins are sorted, because swapping two of them changes nothing.
"""

from dataclasses import dataclass
from functools import cached_property
from math import comb

from puzzles.board import cells_with, check_board, only_cell_with
from puzzles.errors import InvalidPuzzleError
from puzzles.notation import DIRECTION_NAMES, HEADINGS, parse_directions
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import WALL, Cell, Figure, GridMove, GridScene, Motion, Piece, Shape, Tint
from puzzles.text import plural

COIN = Figure("coin", "o", "●", Tint.GOLD, Shape.DISC)
KEEPER = Figure("keeper", "@", "◉", Tint.BLUE, Shape.PIERCED_DISC)
PIECES = COIN.symbol + KEEPER.symbol
LONGEST_SIDE = 300
MOST_COINS = 4
FALLEN = -1


class _Press(dict[int, int]):
    """Where one press takes a coin from each cell, worked out as the cells are met."""

    def __init__(self, board: tuple[str, ...], heading: Cell) -> None:
        super().__init__({FALLEN: FALLEN})
        self._board, self._heading = board, heading

    def __missing__(self, coin: int) -> int:
        board, width = self._board, len(self._board[0])
        row, column = coin // width + self._heading[0], coin % width + self._heading[1]
        if not (0 <= row < len(board) and 0 <= column < width):
            self[coin] = FALLEN
        else:
            self[coin] = coin if board[row][column] == WALL else row * width + column
        return self[coin]


@dataclass(frozen=True)
class Coins(Puzzle):
    kind = "coins"

    board: tuple[str, ...]

    def __post_init__(self) -> None:
        check_board(self.board, PIECES, LONGEST_SIDE)
        if not 2 <= len(self.start) <= MOST_COINS:
            raise InvalidPuzzleError(
                f"the board has {plural(len(self.start), 'coin')}; it needs 2 to 4", "board"
            )

    @cached_property
    def has_keeper(self) -> bool:
        return any(KEEPER.symbol in row for row in self.board)

    @cached_property
    def start(self) -> State:
        cells = list(cells_with(self.board, COIN.symbol))
        if self.has_keeper:
            cells.insert(0, only_cell_with(self.board, KEEPER.symbol, KEEPER.name))
        return tuple(row * len(self.board[0]) + column for row, column in cells)

    @cached_property
    def _presses(self) -> dict[str, _Press]:
        return {move: _Press(self.board, heading) for move, heading in HEADINGS.items()}

    def steps(self, state: State) -> list[Step]:
        if self.outcome(state) is not Outcome.PLAYING:
            return []
        steps = []
        for move, destination in self._presses.items():
            coins = [destination[coin] for coin in state]
            after = (coins[0], *sorted(coins[1:])) if self.has_keeper else tuple(sorted(coins))
            if after != state:
                steps.append(Step(move, 1, after))
        return steps

    def outcome(self, state: State) -> Outcome:
        left = len(state) - state.count(FALLEN)
        if not left or (self.has_keeper and state[0] == FALLEN):
            return Outcome.LOST
        return Outcome.WON if left == 1 else Outcome.PLAYING

    @cached_property
    def state_bound(self) -> int:
        places = 1 + sum(len(row) - row.count(WALL) for row in self.board)
        plain = len(self.start) - self.has_keeper
        return comb(places + plain - 1, plain) * (places if self.has_keeper else 1)

    def whereabouts(self, state: State) -> list[Cell]:
        return [divmod(coin, len(self.board[0])) for coin in dict.fromkeys(state) if coin != FALLEN]

    def apparent_distance(self, state: State) -> int:
        """From the plain coins to the nearest edge, walls aside."""
        height, width = len(self.board), len(self.board[0])
        cells = [divmod(coin, width) for coin in state[self.has_keeper :] if coin != FALLEN]
        spare = len(cells) - (not self.has_keeper)
        return sum(sorted(1 + min(r, c, height - 1 - r, width - 1 - c) for r, c in cells)[:spare])

    def scene(self, state: State) -> GridScene:
        width = len(self.board[0])
        coins = [
            (KEEPER if self.has_keeper and index == 0 else COIN, coin)
            for index, coin in enumerate(state)
            if coin != FALLEN
        ]

        def motion(figure: Figure, coin: int, move: str) -> Motion:
            (row, column), (down, right) = divmod(coin, width), HEADINGS[move]
            after = self._presses[move][coin]
            if after == FALLEN:
                return Motion(figure, (row, column), (row + down, column + right), vanishes=True)
            return Motion(figure, (row, column), divmod(after, width))

        legal = {step.move for step in self.steps(state)}
        return GridScene(
            rows=len(self.board),
            columns=width,
            terrain=self.board,
            goals=(),
            pieces=tuple(Piece(figure, divmod(coin, width)) for figure, coin in coins),
            moves=tuple(
                GridMove(move, heading, tuple(motion(*c, move) for c in coins if move in legal))
                for move, heading in HEADINGS.items()
            ),
        )

    @property
    def goal(self) -> str:
        if self.has_keeper:
            return "Drop every coin but the keeper, the one with a hole."
        if len(self.start) == 2:
            return "Drop one coin off the edge and keep the other."
        return "Drop coins off the edge until exactly one is left."

    def parse_moves(self, word: str) -> list[str]:
        return parse_directions(word)

    def describe(self, move: str) -> str:
        return DIRECTION_NAMES[move]

    def why_illegal(self, state: State, move: str) -> str:
        return f"no coin can move {DIRECTION_NAMES[move]}"

    def why_lost(self, state: State) -> str:
        if self.has_keeper:
            return "the keeper fell"
        return "both coins fell" if len(state) == 2 else "every coin fell"
