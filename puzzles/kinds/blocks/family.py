"""Blocks that the rules can't tell apart, and the places where one of them fits."""

from collections.abc import Iterator, Sequence
from itertools import product

from puzzles.scene import WALL, Cell

_HEADINGS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Family:
    """A place is where a block's first cell is. A mask has a bit for each cell of the board."""

    def __init__(
        self, board: Sequence[str], body: tuple[Cell, ...], lane: tuple[int, int] | None
    ) -> None:
        """A lane is 0 and a row, or 1 and a column."""
        self.body = body
        self.has_a_lane = lane is not None
        width = len(board[0])
        every_cell = product(range(len(board)), range(width))
        floor = [(row, column) for row, column in every_cell if board[row][column] != WALL]
        bits = {cell: 1 << number for number, cell in enumerate(floor)}
        self.masks: dict[Cell, int] = {}
        for place in floor:
            cells = [(place[0] + down, place[1] + right) for down, right in body]
            is_in_lane = lane is None or place[lane[0]] == lane[1]
            if is_in_lane and all(cell in bits for cell in cells):
                self.masks[place] = sum(bits[cell] for cell in cells)
        self.neighbours = {place: list(self._beside(place)) for place in self.masks}

    def _beside(self, place: Cell) -> Iterator[Cell]:
        nearest = ((place[0] + down, place[1] + right) for down, right in _HEADINGS)
        return (other for other in nearest if other in self.masks)

    def slides(self, origin: Cell, occupied: int) -> dict[Cell, Cell]:
        """The places that a block there can slide to, each with the one before it on the way."""
        masks = self.masks
        others = occupied ^ masks[origin]
        came_from = {origin: origin}
        waiting = [origin]
        for place in waiting:
            for onward in self.neighbours[place]:
                if onward not in came_from and not masks[onward] & others:
                    came_from[onward] = place
                    waiting.append(onward)
        return came_from
