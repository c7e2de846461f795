"""What the user says about a text that it does not say itself."""

from typing import Literal, NamedTuple

from puzzles.errors import InputError
from puzzles.kind import Judge, Kind
from puzzles.registry import GRAPH, MAZE, find_judge, find_kind, kind_for_shape, kind_names
from puzzles.spec import GraphSpec
from puzzles.text import plain

Layout = Literal["counts", "roads", "matrix", "neighbours", "ends-first", "ends-last"]
NO_COST = "none"  # as a `cost`, it makes every road cost 1


class Flags(NamedTuple):
    """Each is as it was typed. What is None is left to the text, or else to the usual."""

    kind: str | None = None  # a kind's name, a problem's number, `graph` or `maze`
    comments: bool | None = None  # whether a `#` before each row of a sizeless board is a mark
    start: str | None = None
    end: str | None = None
    walls: str | None = None
    # The rest are for graphs alone.
    traps: str | None = None  # with commas between
    undirected: bool = False
    layout: Layout | None = None  # which of a doubtful text's readings is meant
    columns: str | None = None  # two, with a comma between
    cost: str | None = None
    count_from: int | None = None

    def _names(self, shape: str) -> bool:
        """A rules file may have a kind called `maze`, which then keeps the name."""
        is_named = plain(self.kind or "").strip().lower() == shape
        return is_named and shape not in kind_names()

    @property
    def wanted_kind(self) -> Kind | None:
        """The kind that every level must be of, if one was named; or `InputError`."""
        if not self.kind or self._names(GRAPH):
            return None
        return kind_for_shape(MAZE) if self._names(MAZE) else find_kind(self.kind)

    def wants(self, name: str) -> bool:
        """Whether the built-in kind of this name was asked for."""
        kind = self.wanted_kind
        return kind is not None and kind.name == name and not kind.rules_file

    @property
    def judge(self) -> Judge | None:
        """The judge whose problem was named."""
        return find_judge(self.kind) if self.kind else None

    @property
    def names_an_end(self) -> bool:
        """Whether the start or the end was given, which a graph and a maze both take."""
        return self.start is not None or self.end is not None

    @property
    def asks_for_graph(self) -> bool:
        """Whether `graph` was named, or any flag that only a graph has."""
        shared = Flags(self.kind, self.comments, self.start, self.end, self.walls)
        return self._names(GRAPH) or self != shared

    @property
    def asks_for_maze(self) -> bool:
        """Whether `maze` was named, or the walls, or an end of an escape level."""
        if self._names(MAZE) or self.walls is not None:
            return True
        return self.names_an_end and self.wants("escape")

    @property
    def describes_the_text(self) -> bool:
        """Whether the user has said anything of a graph or a maze, and so needs no preview."""
        return self.asks_for_graph or self.asks_for_maze or self.names_an_end

    def check(self) -> None:
        """Raises `InputError` for flags that no text could satisfy."""
        kind = self.wanted_kind
        if self.asks_for_maze and self.asks_for_graph:
            raise InputError("some of these flags are for a maze, and some only for a graph")
        if self.asks_for_maze and kind and not self.wants("escape"):
            raise InputError(f"--walls is for a maze, and not for {self.kind}")
        is_on_a_grid = kind and not isinstance(kind.spec, GraphSpec)
        if is_on_a_grid and self.describes_the_text and not self.asks_for_maze:
            raise InputError(f"these flags are for a graph or a maze, and not for {self.kind}")


NO_FLAGS = Flags()
