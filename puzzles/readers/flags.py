"""What the user says about a graph that its text does not."""

from typing import Literal, NamedTuple

Layout = Literal["counts", "roads", "matrix"]  # what a doubtful first line begins


class GraphFlags(NamedTuple):
    """Rooms are as typed. What is None is left to the text, or else to the usual."""

    start: str | None = None
    end: str | None = None
    traps: str | None = None  # with commas between
    undirected: bool = False
    layout: Layout | None = None
