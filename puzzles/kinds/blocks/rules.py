"""The rules of blocks. A state is each block's first cell: by family, and sorted within each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from math import comb, prod
from typing import Any

from puzzles.errors import InputError
from puzzles.grids.board import way_to
from puzzles.grids.notation import drag_text, parse_drag
from puzzles.kinds.blocks.art import EXIT, HERO, block_figure, goal_figure
from puzzles.kinds.blocks.checks import blocks_in, check_blocks, lane_of
from puzzles.kinds.blocks.family import Family
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import (
    Cell,
    Figure,
    GridMove,
    GridScene,
    Motion,
    Piece,
    body_of,
    cell_text,
    offset_between,
    steps_apart,
)
from puzzles.text import quote


class Arrangement(tuple[Cell, ...]):
    """A state that also knows each block's symbol, so that blocks keep their looks as they pass.

    The symbols play no part in equality: swapping two of a family gives the same position.
    """

    symbols: str


def arrangement(places: Iterable[Cell], symbols: Iterable[str]) -> Arrangement:
    """The state in which the blocks of these symbols have these places."""
    state = Arrangement(places)
    state.symbols = "".join(symbols)
    return state


@dataclass(frozen=True)
class Blocks(Puzzle):
    """Slide blocks until those of the goal are where it shows them."""

    kind = "blocks"

    board: tuple[str, ...]
    target: tuple[str, ...] = ()  # the level's `goal`; without it, the hero must get out
    lanes: bool = False

    def __post_init__(self) -> None:
        check_blocks(self.board, self.target, self.lanes)

    @cached_property
    def _blocks(self) -> dict[str, list[Cell]]:
        return blocks_in(self.board, "board")

    @cached_property
    def _named(self) -> dict[str, list[Cell]]:
        """The blocks that a win depends on, each with its cells in the goal, if there is one."""
        return blocks_in(self.target, "goal") if self.target else {HERO: []}

    @cached_property
    def members(self) -> dict[Family, str]:
        """The symbols of each family, in a state's order. A named block is alone in its own."""
        groups: dict[tuple[Any, ...], str] = {}
        for symbol in sorted(self._blocks, key=lambda symbol: symbol not in self._named):
            cells = self._blocks[symbol]
            axis = lane_of(cells) if self.lanes else None
            lane = None if axis is None else (axis, cells[0][axis])
            likeness = body_of(cells), lane, symbol if symbol in self._named else ""
            groups[likeness] = groups.get(likeness, "") + symbol
        return {Family(self.board, *likeness[:2]): symbols for likeness, symbols in groups.items()}

    @cached_property
    def _families(self) -> list[Family]:
        """That of each block of a state."""
        return [family for family, symbols in self.members.items() for _ in symbols]

    @cached_property
    def homes(self) -> list[set[Cell]]:
        """For each of the named blocks, which come first in a state, its places in a win."""
        homes = []
        for family, symbol in list(self.members.items())[: len(self._named)]:
            if self.target:
                homes.append({self._named[symbol][0]})
            else:
                column = len(self.board[0]) - 1 - max(right for _, right in family.body)
                homes.append({place for place in family.masks if place[1] == column})
        return homes

    @cached_property
    def start(self) -> State:
        symbols = "".join(self.members.values())
        return arrangement((self._blocks[symbol][0] for symbol in symbols), symbols)

    def _slides(self, state: State) -> Iterator[tuple[int, dict[Cell, Cell]]]:
        """Each block's index, with where it can slide."""
        if self.outcome(state) is Outcome.PLAYING:
            standing = list(zip(self._families, state, strict=True))
            occupied = sum(family.masks[place] for family, place in standing)
            for index, (family, place) in enumerate(standing):
                yield index, family.slides(place, occupied)

    def steps(self, state: State) -> list[Step]:
        return [
            Step(drag_text(state[index], place), 1, self._after(state, index, place))
            for index, places in self._slides(state)
            for place in places
            if place != state[index]
        ]

    def _after(self, state: State, index: int, place: Cell) -> State:
        assert isinstance(state, Arrangement)
        family = self._families[index]
        first = self._families.index(family)
        share = slice(first, first + len(self.members[family]))
        places = list(state)
        places[index] = place
        symbols = list(state.symbols)
        if share.stop > first + 1:
            ordered = sorted(zip(places[share], symbols[share], strict=True))
            places[share], symbols[share] = zip(*ordered, strict=True)
        return arrangement(places, symbols)

    def outcome(self, state: State) -> Outcome:
        is_won = all(place in home for place, home in zip(state, self.homes, strict=False))
        return Outcome.WON if is_won else Outcome.PLAYING

    @cached_property
    def state_bound(self) -> int:
        return prod(comb(len(family.masks), len(each)) for family, each in self.members.items())

    def whereabouts(self, state: State) -> list[Cell]:
        return list(state)

    def lower_bound(self, state: State) -> int:
        """Each named block that is not at home must move."""
        return sum(place not in home for place, home in zip(state, self.homes, strict=False))

    def apparent_distance(self, state: State) -> int:
        return sum(
            min((steps_apart(place, each) for each in home), default=0)
            for place, home in zip(state, self.homes, strict=False)
        )

    @cached_property
    def _figures(self) -> dict[str, Figure]:
        return {each: block_figure(each, body_of(cells)) for each, cells in self._blocks.items()}

    @cached_property
    def _goals(self) -> tuple[Piece, ...]:
        if self.target:
            named = self._named.items()
            return tuple(Piece(goal_figure(self._figures[each]), cells[0]) for each, cells in named)
        width = len(self.board[0])
        cells = (cell for home in self.homes[0] for cell in self._figures[HERO].cells_from(home))
        rows = {row for row, column in cells if column == width - 1}
        return tuple(Piece(EXIT, (row, width)) for row in sorted(rows))

    def scene(self, state: State) -> GridScene:
        assert isinstance(state, Arrangement)
        figures = [self._figures[symbol] for symbol in state.symbols]
        pieces = tuple(map(Piece, figures, state))
        options = []
        ways = {}
        for index, came_from in self._slides(state):
            origin = state[index]
            for place in list(came_from)[1:]:
                move = drag_text(origin, place)
                ways[move] = index, place, came_from
                heading = offset_between(origin, place)
                options.append(GridMove(move, heading, (), origin, is_drag=True))

        @cache
        def find_motions(move: str) -> tuple[Motion, ...]:
            if move not in ways:
                return ()
            index, place, came_from = ways[move]
            motions = [Motion(figure, cell, cell) for figure, cell in pieces]
            via = tuple(way_to(place, came_from)[1:-1])
            motions[index] = Motion(figures[index], state[index], place, via=via)
            return tuple(motions)

        size = len(self.board), len(self.board[0])
        return GridScene(
            *size, self.board, self._goals, pieces, (*options,), fenced=True,
            find_motions=find_motions,
        )  # fmt: skip

    @property
    def goal(self) -> str:
        if not self.target:
            return f"Slide the red block {HERO} to the right edge."
        if len(self._named) == 1:
            return f"Slide block {''.join(self._named)} to where the goal shows it."
        return "Slide the blocks to where the goal shows them."

    def parse_moves(self, word: str) -> list[str]:
        cells = parse_drag(word)
        if not cells:
            raise InputError(f"{quote(word)} is not a move: write a block's two cells as 2,0-2,3")
        return [drag_text(*cells)]

    def describe(self, move: str) -> str:
        return move.replace("-", " to ")

    def why_illegal(self, state: State, move: str) -> str:
        cells = parse_drag(move)
        assert cells
        origin, place = cells
        piece = self.scene(state).piece_at(origin)
        if not piece:
            return f"there is no block at {cell_text(origin)}"
        if piece.cell != origin:
            return f"block {piece.figure.symbol} goes by its first cell, {cell_text(piece.cell)}"
        return f"block {piece.figure.symbol} can't slide to {cell_text(place)}"
