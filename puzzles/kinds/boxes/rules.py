"""The rules of boxes. A state is the porter's cell, and then the boxes' cells in reading order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from math import comb

from puzzles.errors import InvalidPuzzleError
from puzzles.grids.board import cells_with, check_board, only_cell_with
from puzzles.grids.notation import DIRECTION_NAMES, HEADINGS, parse_directions
from puzzles.kinds.boxes.art import BOX, BOX_ON_GOAL, GOAL, PORTER, PORTER_ON_GOAL
from puzzles.kinds.boxes.warehouse import Warehouse, ahead
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import Cell, Figure, GridMove, GridScene, Motion, Piece, steps_apart
from puzzles.text import plural

PIECES = "@$o*+"
LONGEST_SIDE = 100
MOST_BOXES = 500


@dataclass(frozen=True)
class Boxes(Puzzle):
    """Push every box onto a goal."""

    kind = "boxes"
    move_gap = ""

    board: tuple[str, ...]

    def __post_init__(self) -> None:
        check_board(self.board, PIECES, LONGEST_SIDE)
        boxes = len(self.start) - 1
        goals = len(self.warehouse.goals)
        if boxes > MOST_BOXES:
            cause = f"the board has {boxes:,} boxes; the limit is {MOST_BOXES}"
            raise InvalidPuzzleError(cause, "board")
        if not boxes:
            raise InvalidPuzzleError(f"the board has no box ({BOX.symbol})", "board")
        if boxes != goals:
            counted = "1 box" if boxes == 1 else f"{boxes} boxes"
            cause = f"the board has {counted} but {plural(goals, 'goal')}; they must be as many"
            raise InvalidPuzzleError(cause, "board")

    def _cells_with(self, *figures: Figure) -> list[Cell]:
        return sorted(cell for each in figures for cell in cells_with(self.board, each.symbol))

    @cached_property
    def warehouse(self) -> Warehouse:
        return Warehouse(self.board, self._cells_with(GOAL, BOX_ON_GOAL, PORTER_ON_GOAL))

    @cached_property
    def start(self) -> State:
        rows = [row.replace(PORTER_ON_GOAL.symbol, PORTER.symbol) for row in self.board]
        porter = only_cell_with(rows, PORTER.symbol, PORTER.name)
        return porter, *self._cells_with(BOX, BOX_ON_GOAL)

    def steps(self, state: State) -> list[Step]:
        porter = state[0]
        boxes = state[1:]
        if boxes == self.warehouse.goals:
            return []
        steps = []
        for move, there, beyond in self.warehouse.ways[porter]:
            if there not in boxes:
                steps.append(Step(move, 1, (there, *boxes)))
            elif beyond and beyond not in boxes:
                pushed = sorted(beyond if box == there else box for box in boxes)
                steps.append(Step(move, 1, (there, *pushed)))
        return steps

    def hopeful_steps(self, state: State) -> list[Step]:
        has_a_stuck_box = self.warehouse.has_a_stuck_box
        return [step for step in self.steps(state) if not has_a_stuck_box(step.state[1:])]

    def outcome(self, state: State) -> Outcome:
        return Outcome.WON if state[1:] == self.warehouse.goals else Outcome.PLAYING

    @cached_property
    def state_bound(self) -> int:
        cells = len(self.warehouse.floor)
        return cells * comb(cells - 1, len(self.start) - 1)

    def whereabouts(self, state: State) -> list[Cell]:
        return list(state)

    def lower_bound(self, state: State) -> int:
        """Each box's pushes to its nearest goal, if it were alone."""
        return sum(self.warehouse.pushes_home.get(box, 0) for box in state[1:])

    def apparent_distance(self, state: State) -> int:
        """From each box to a free goal, and a little for the porter's way to such a box."""
        porter, *boxes = state
        free = [goal for goal in self.warehouse.goals if goal not in boxes]
        astray = [box for box in boxes if box not in self.warehouse.goals]
        pushes = sum(min(steps_apart(box, goal) for goal in free) for box in astray)
        return 3 * pushes + min((steps_apart(porter, box) for box in astray), default=0)

    def scene(self, state: State) -> GridScene:
        goals = self.warehouse.goals
        porter, *boxes = state
        pieces = (
            Piece(PORTER_ON_GOAL if porter in goals else PORTER, porter),
            *(Piece(BOX_ON_GOAL if box in goals else BOX, box) for box in boxes),
        )

        def motions(heading: Cell) -> tuple[Motion, ...]:
            moving = porter, ahead(porter, heading)
            return tuple(
                Motion(figure, cell, ahead(cell, heading) if cell in moving else cell)
                for figure, cell in pieces
            )

        legal = {step.move: motions(HEADINGS[step.move]) for step in self.steps(state)}
        return GridScene(
            rows=len(self.board),
            columns=len(self.board[0]),
            terrain=self.warehouse.terrain,
            goals=tuple(Piece(GOAL, goal) for goal in goals),
            pieces=pieces,
            moves=tuple(GridMove(m, heading, legal.get(m, ())) for m, heading in HEADINGS.items()),
            fenced=not self.warehouse.is_walled,
            find_walk=partial(self.warehouse.walk, porter, frozenset(boxes)),
        )

    @property
    def goal(self) -> str:
        return f"Push {'every' if self.start[2:] else 'the'} box onto a goal."

    @property
    def legend(self) -> tuple[Figure, ...]:
        return BOX, GOAL, BOX_ON_GOAL._replace(name="box on a goal")

    def parse_moves(self, word: str) -> list[str]:
        """LURD, in which a count may stand before a letter."""
        counted = r"(?<![0-9])([1-9][0-9]?)([UDLRudlr])"
        return parse_directions(re.sub(counted, lambda run: run[2] * int(run[1]), word))

    def spelt(self, origin: State, route: Iterable[Step]) -> list[str]:
        """As LURD, which has a capital for each push."""
        letters = []
        for move, _, state in route:
            letters.append(move if state[0] in origin else move.lower())
            origin = state
        return letters

    def tallies(self, route: Iterable[Step]) -> dict[str, int]:
        return {"pushes": sum(map(str.isupper, self.spelt(self.start, route)))}

    def describe(self, move: str) -> str:
        return DIRECTION_NAMES[move]

    def why_illegal(self, state: State, move: str) -> str:
        there = ahead(state[0], HEADINGS[move])
        if there not in state:
            return "a wall is in the way"
        if ahead(there, HEADINGS[move]) in state:
            return "two boxes can't be pushed at once"
        return "the box is against a wall"
