"""What a kind tells the editors and the generator about its puzzles."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles.fields import Setting
from puzzles.grids.tiles import Idea, tile_ideas, tile_symbols
from puzzles.scene import Badge, Figure


class PieceSpec(NamedTuple):
    """A sort of piece that a board can hold."""

    figure: Figure
    most: int = 1
    required: bool = True
    is_goal: bool = False
    key: str = ""  # in a level file that gives an open board by its size
    on_goal: Figure | None = None  # how it then looks and is written, if it may start on a goal


class GridSpec(NamedTuple):
    """The pieces, tiles and limits of a kind that is played on a board."""

    pieces: tuple[PieceSpec, ...]
    longest_side: int
    longest_open_side: int = 0  # where a board without walls may be larger
    kind: str = ""  # the name by which tiles admit it
    settings: tuple[tuple[str, Setting], ...] = ()  # level file keys, with their defaults
    # What to do about a board with these pieces, if their specs alone can't say.
    shortfall: Callable[[str], str | None] = lambda symbols: None
    # What the generator starts from, for each difficulty: a side, and pieces if not one of each.
    sides: tuple[int, int, int, int] = (6, 7, 8, 8)
    casts: tuple[str, ...] = ()
    least_cast: str = ""  # what an idea's pieces are added to, if not the usual cast
    own_ideas: tuple[Idea, ...] = ()
    joins: bool = False  # the cells of one symbol are one piece, whose goal is a board of its own

    @property
    def overlaps(self) -> list[tuple[str, str]]:
        """For each piece that may start on a goal: the symbol for both, and then their own two."""
        goal = next((piece.figure.symbol for piece in self.pieces if piece.is_goal), "")
        return [(p.on_goal.symbol, p.figure.symbol + goal) for p in self.pieces if p.on_goal]

    @property
    def tiles(self) -> str:
        """The symbols of the tiles that its boards may have."""
        return tile_symbols(self.kind)

    @property
    def ideas(self) -> tuple[Idea, ...]:
        """Its own ideas, and then those of its tiles."""
        return (*self.own_ideas, *tile_ideas(self.kind))

    @property
    def rest_name(self) -> str:
        """What a state holds besides its place."""
        return "the rest"


class GraphSpec(NamedTuple):
    """The words and limits of a kind that is played on a graph."""

    switch: str  # what a room that reverses its roads is called
    switches_key: str
    switch_badge: Badge
    end_badge: Badge
    most_rooms: int
    most_roads: int
    most_switches: int
    highest_cost: int

    @property
    def ideas(self) -> tuple[Idea, ...]:
        return ()

    @property
    def rest_name(self) -> str:
        """What a state holds besides its place."""
        return f"sprung {self.switches_key}"
