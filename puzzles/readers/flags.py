"""What the user says about a text that it does not say itself."""

from typing import Literal, NamedTuple

from puzzles.errors import InputError
from puzzles.kind import Judge, Kind
from puzzles.registry import GRAPH, find_judge, find_kind
from puzzles.spec import GraphSpec
from puzzles.text import plain

Layout = Literal["counts", "roads", "matrix"]  # what a doubtful first line begins


class Flags(NamedTuple):
    """Each is as it was typed. What is None is left to the text, or else to the usual."""

    kind: str | None = None  # a kind's name, a problem's number or `graph`
    comments: bool | None = None  # whether a `#` before each row of a sizeless board is a mark
    start: str | None = None
    end: str | None = None
    traps: str | None = None  # with commas between
    undirected: bool = False
    layout: Layout | None = None

    @property
    def _names_a_graph(self) -> bool:
        return plain(self.kind or "").strip().lower() == GRAPH

    @property
    def wanted_kind(self) -> Kind | None:
        """The kind that every level must be of, if one was named; or `InputError`."""
        if not self.kind or self._names_a_graph:
            return None
        return find_kind(self.kind)

    @property
    def judge(self) -> Judge | None:
        """The judge whose problem was named."""
        return find_judge(self.kind) if self.kind else None

    @property
    def asks_for_graph(self) -> bool:
        """Whether `graph` was named, or any flag that only a graph has."""
        return self._names_a_graph or self._replace(kind=None, comments=None) != Flags()

    def check(self) -> None:
        """Raises `InputError` for flags that no text could satisfy."""
        kind = self.wanted_kind
        if self.asks_for_graph and kind and not isinstance(kind.spec, GraphSpec):
            raise InputError(f"a start, an end and traps are a graph's, and not for {self.kind}")


NO_FLAGS = Flags()
