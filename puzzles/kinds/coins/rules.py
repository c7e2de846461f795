"""The rules of coins.

In a state the keeper, if any, comes first. The plain coins are sorted, because swapping two of
them changes nothing.
"""

from dataclasses import dataclass
from functools import cached_property
from math import comb

from puzzles.errors import InvalidPuzzleError
from puzzles.grids.board import cells_with, check_board, only_cell_with
from puzzles.grids.notation import DIRECTION_NAMES, HEADINGS
from puzzles.grids.pushed import GONE, Push, PushedPuzzle
from puzzles.grids.tiles import PIT, tile_symbols
from puzzles.puzzle import Outcome, State, Step
from puzzles.scene import Cell, Figure, GridMove, GridScene, Motion, Piece, Shape, Tint
from puzzles.text import plural

COIN = Figure("coin", "o", "●", Tint.GOLD, Shape.DISC)
KEEPER = Figure("keeper", "@", "◉", Tint.BLUE, Shape.PIERCED_DISC)
PIECES = COIN.symbol + KEEPER.symbol
LONGEST_SIDE = 300
MOST_COINS = 4


class _Press(Push):
    def path(self, piece: int) -> list[Cell]:
        return self.ground.path(divmod(piece, self.ground.width), self.heading, self._admits)

    def _admits(self, row: int, column: int) -> bool:
        is_off_the_board = not self.ground.holds(row, column)
        return is_off_the_board or not self.ground.blocks(row, column, self.heading, self.swapped)

    def falls_at(self, row: int, column: int) -> bool:
        return not self.ground.holds(row, column) or self.ground.swallows(row, column)


@dataclass(frozen=True)
class Coins(PushedPuzzle):
    """Every press moves every coin, and exactly one must stay on the board."""

    kind = "coins"

    def __post_init__(self) -> None:
        check_board(self.board, PIECES + tile_symbols(self.kind), LONGEST_SIDE)
        if not 2 <= self.count <= MOST_COINS:
            cause = f"the board has {plural(self.count, 'coin')}; it needs 2 to 4"
            raise InvalidPuzzleError(cause, "board")

    @cached_property
    def has_keeper(self) -> bool:
        return any(KEEPER.symbol in row for row in self.board)

    @cached_property
    def start(self) -> State:
        cells = list(cells_with(self.board, COIN.symbol))
        if self.has_keeper:
            cells.insert(0, only_cell_with(self.board, KEEPER.symbol, KEEPER.name))
        return self.start_with(cells)

    @cached_property
    def pushes(self) -> list[dict[str, _Press]]:
        return _Press.all_on(self.ground)

    def steps(self, state: State) -> list[Step]:
        if self.outcome(state) is not Outcome.PLAYING:
            return []
        steps = []
        plates = self.ground.plates
        before, swapped = (state[:-1], state[-1]) if plates else (state, 0)
        for move, destination in self.pushes[swapped].items():
            coins = [destination[coin] for coin in before]
            after = (coins[0], *sorted(coins[1:])) if self.has_keeper else tuple(sorted(coins))
            if plates:
                after += (self.ground.swapped_after(swapped, before, coins),)
            if after != state:
                steps.append(Step(move, 1, after))
        return steps

    def outcome(self, state: State) -> Outcome:
        left = self.count - state.count(GONE)
        if not left or (self.has_keeper and state[0] == GONE):
            return Outcome.LOST
        return Outcome.WON if left == 1 else Outcome.PLAYING

    @cached_property
    def state_bound(self) -> int:
        places = 1 + self.open_cells
        plain = self.count - self.has_keeper
        arrangements = comb(places + plain - 1, plain) * (places if self.has_keeper else 1)
        return 2 * arrangements if self.ground.plates else arrangements

    def _distances_to_fall(self, state: State) -> list[int]:
        """For as many plain coins as must go, nearest first: to the nearest edge, walls aside."""
        height = self.ground.height
        width = self.ground.width
        cells = self.cells_of(state[self.has_keeper : self.count])
        spare = len(cells) - (not self.has_keeper)
        return sorted(1 + min(r, c, height - 1 - r, width - 1 - c) for r, c in cells)[:spare]

    def apparent_distance(self, state: State) -> int:
        return sum(self._distances_to_fall(state))

    def lower_bound(self, state: State) -> int:
        """All coins move at once, so the last to fall sets the time."""
        if self.outcome(state) is not Outcome.PLAYING:
            return 0
        if self.ground.has_shortcuts:
            return 1
        return self._distances_to_fall(state)[-1]

    def scene(self, state: State) -> GridScene:
        width = self.ground.width
        swapped = state[-1] if self.ground.plates else 0
        coins = [
            (KEEPER if self.has_keeper and index == 0 else COIN, coin)
            for index, coin in enumerate(state[: self.count])
            if coin != GONE
        ]

        def motion(figure: Figure, coin: int, move: str) -> Motion:
            press = self.pushes[swapped][move]
            return Motion(figure, divmod(coin, width), press.last_cell(coin), press[coin] == GONE)

        legal = {step.move for step in self.steps(state)}
        return GridScene(
            rows=len(self.board),
            columns=width,
            terrain=self.ground.terrain(swapped),
            goals=(),
            pieces=tuple(Piece(figure, divmod(coin, width)) for figure, coin in coins),
            moves=tuple(
                GridMove(move, heading, tuple(motion(*c, move) for c in coins if move in legal))
                for move, heading in HEADINGS.items()
            ),
            drops=True,
        )

    @property
    def goal(self) -> str:
        if self.has_keeper:
            return "Drop every coin but the keeper, the one with a hole."
        where = "" if PIT in self.tiles else " off the edge"
        if self.count == 2:
            return f"Drop one coin{where} and keep the other."
        return f"Drop coins{where} until exactly one is left."

    def why_illegal(self, state: State, move: str) -> str:
        return f"no coin can move {DIRECTION_NAMES[move]}"

    def why_lost(self, state: State) -> str:
        if self.has_keeper:
            return "the keeper fell"
        return "both coins fell" if self.count == 2 else "every coin fell"
