"""What no move of boxes changes: the floor, the goals, and where a box is stuck."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise, product

from puzzles.grids.board import flood, way_to
from puzzles.grids.notation import HEADINGS
from puzzles.scene import FLOOR, WALL, Cell, along, offset_between

_MOVES = {heading: move for move, heading in HEADINGS.items()}


def ahead(cell: Cell, heading: Cell, steps: int = 1) -> Cell:
    """The cell that many steps on; or back, if that is negative."""
    return cell[0] + steps * heading[0], cell[1] + steps * heading[1]


class Warehouse:
    """Each table is made when it is first needed, as most levels of a collection never are."""

    def __init__(self, board: Sequence[str], goals: Sequence[Cell]) -> None:
        self._board = board
        self.goals = tuple(goals)  # in reading order
        self.has_a_stuck_box = lru_cache(4096)(self._has_a_stuck_box)

    @cached_property
    def terrain(self) -> list[str]:
        return [re.sub(f"[^{WALL}]", FLOOR, row) for row in self._board]

    @cached_property
    def is_walled(self) -> bool:
        """Whether wall runs all round the board."""
        rows = self.terrain
        return FLOOR not in rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)

    @cached_property
    def floor(self) -> frozenset[Cell]:
        rows = enumerate(self.terrain)
        return frozenset((r, c) for r, row in rows for c, each in enumerate(row) if each == FLOOR)

    @cached_property
    def ways(self) -> dict[Cell, list[tuple[str, Cell, Cell | None]]]:
        """From each cell: every move onto floor, that cell, and the next if it is floor too."""
        ways: dict[Cell, list[tuple[str, Cell, Cell | None]]] = {cell: [] for cell in self.floor}
        for cell, (move, heading) in product(self.floor, HEADINGS.items()):
            there = ahead(cell, heading)
            beyond = ahead(there, heading)
            if there in self.floor:
                ways[cell].append((move, there, beyond if beyond in self.floor else None))
        return ways

    @cached_property
    def pushes_home(self) -> dict[Cell, int]:
        """The pushes that take a lone box to a goal, for the cells from which any do."""
        pushes = dict.fromkeys(self.goals, 0)
        waiting = list(self.goals)
        for cell in waiting:
            for _, before, porter in self.ways[cell]:
                if porter and before not in pushes:
                    pushes[before] = pushes[cell] + 1
                    waiting.append(before)
        return pushes

    @cached_property
    def jams(self) -> dict[Cell, list[frozenset[Cell]]]:
        """For a cell, the floor of each 2×2 square around it that is not all goals.

        No box can leave a square that is all boxes and walls.
        """
        jams: dict[Cell, list[frozenset[Cell]]] = {cell: [] for cell in self.floor}
        for (row, column), down, right in product(self.floor, (-1, 1), (-1, 1)):
            square = self.floor.intersection(product((row, row + down), (column, column + right)))
            if not square.issubset(self.goals):
                jams[row, column].append(square)
        return jams

    def _has_a_stuck_box(self, boxes: tuple[Cell, ...]) -> bool:
        taken = set(boxes)
        if not taken <= self.pushes_home.keys():
            return True
        return any(square <= taken for box in boxes for square in self.jams[box])

    def walk(self, porter: Cell, boxes: Collection[Cell], pressed: Cell, cell: Cell) -> list[str]:
        """The moves for a drag from `pressed`, or for a click if that is the same cell.

        A click walks to a cell or up to a box, and pushes a box that is at hand. A box that is
        dragged is pushed from behind, as far as it will go that way.
        """
        reach = flood(porter, lambda each: each in self.floor and each not in boxes)
        if pressed in boxes and pressed != cell:
            offset = offset_between(pressed, cell)
            heading = max(_MOVES, key=lambda way: along(offset, way))
            behind = ahead(pressed, heading, -1)
            pushes = self._room(pressed, heading, boxes, along(offset, heading))
            if behind not in reach or not pushes:
                return []
            return _moves_along(way_to(behind, reach)) + [_MOVES[heading]] * pushes
        if cell in boxes:
            beside = next((each for each in reach if offset_between(each, cell) in _MOVES), None)
            if beside == porter:
                return _moves_along([porter, cell])
            return _moves_along(way_to(beside, reach)) if beside else []
        return _moves_along(way_to(cell, reach)) if cell in reach else []

    def _room(self, box: Cell, heading: Cell, boxes: Collection[Cell], most: int) -> int:
        """How many free cells lie ahead of it, up to that many."""
        for steps in range(most):
            cell = ahead(box, heading, steps + 1)
            if cell not in self.floor or cell in boxes:
                return steps
        return most


def _moves_along(way: Sequence[Cell]) -> list[str]:
    return [_MOVES[offset_between(*pair)] for pair in pairwise(way)]
