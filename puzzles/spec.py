"""What a kind tells the editors and the generator about its puzzles."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles.fields import Setting
from puzzles.scene import Badge, Figure


class PieceSpec(NamedTuple):
    """A sort of piece that a board can hold."""

    figure: Figure
    most: int = 1
    required: bool = True
    is_goal: bool = False
    key: str = ""  # in a level file that gives an open board by its size


class GridSpec(NamedTuple):
    """The pieces, tiles and limits of a kind that is played on a board."""

    pieces: tuple[PieceSpec, ...]
    longest_side: int
    longest_open_side: int = 0  # where a board without walls may be larger
    tiles: str = ""  # the symbols of those that it allows
    settings: tuple[tuple[str, Setting], ...] = ()  # level file keys, with their defaults
    # What to do about a board with these pieces, if their specs alone can't say.
    shortfall: Callable[[str], str | None] = lambda symbols: None
    # What the generator starts from, for each difficulty: a side, and pieces if not one of each.
    sides: tuple[int, int, int, int] = (6, 7, 8, 8)
    casts: tuple[str, ...] = ()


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
