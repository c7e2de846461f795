"""What a kind tells the editors and the generator about its puzzles."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles.fields import Setting
from puzzles.grids.tiles import CRACK, FIRE, ICE, ONE_WAYS, OPEN_GATE, PIT, PLATE, SAND, SHUT_GATE
from puzzles.scene import Badge, Figure


class PieceSpec(NamedTuple):
    """A sort of piece that a board can hold."""

    figure: Figure
    most: int = 1
    required: bool = True
    is_goal: bool = False
    key: str = ""  # in a level file that gives an open board by its size


class Idea(NamedTuple):
    """Something that a level can turn on. It is needed if par changes without it."""

    name: str
    symbols: str = ""  # without it, these are floor
    partners: str = ""  # the symbols that it acts on, which stay
    allowance: str = ""  # the setting that is 0 without it
    kept: int | None = None  # if given, its pieces go one at a time, and this many of each stay
    cast: str = ""  # the pieces that the generator adds for it
    companion: str = ""  # the idea whose pieces it needs too


_TILE_IDEAS = (
    Idea("one-way", "".join(ONE_WAYS)),
    Idea("ice", ICE),
    Idea("pit", PIT),
    Idea("sand", SAND),
    Idea("crack", CRACK, companion="flags"),  # it matters only to a route that would come back
    Idea("gate", PLATE, partners=SHUT_GATE + OPEN_GATE),
    Idea("fire", FIRE),
)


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
    least_cast: str = ""  # what an idea's pieces are added to, if not the usual cast
    own_ideas: tuple[Idea, ...] = ()

    @property
    def ideas(self) -> tuple[Idea, ...]:
        """Its own, and those of its tiles."""
        return (*self.own_ideas, *(idea for idea in _TILE_IDEAS if idea.symbols in self.tiles))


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
