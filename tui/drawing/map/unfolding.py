"""A large graph's shape: rooms as far apart on the page as they are by road, then on a lattice."""

from collections.abc import Iterator
from math import ceil, cos, pi, sin, sqrt

import numpy as np
from numpy.typing import NDArray

from puzzles.scene import Cell, Graph

_ROUNDS = 60
_TURNS = 18  # that are tried, within half a circle


def unfoldings(graph: Graph) -> Iterator[tuple[Cell, ...]]:
    """Slots for its rooms, for each turn of the shape and each lattice about as wide as it."""
    shape = _spread_out(_distances(graph))
    rooms = graph.rooms
    for angle in (pi * turn / _TURNS for turn in range(_TURNS)):
        across = shape @ (cos(angle), sin(angle))
        down = shape @ (-sin(angle), cos(angle))
        for rows in range(3, ceil(sqrt(rooms)) + 1):
            places = [(0, 0)] * rooms
            by_column = np.argsort(across, kind="stable").tolist()
            for column, first in enumerate(range(0, rooms, rows)):
                for row, room in enumerate(sorted(by_column[first : first + rows], key=down.item)):
                    places[room] = row, column
            yield tuple(places)


def _distances(graph: Graph) -> NDArray[np.float64]:
    """In roads, whichever way they point. Parts that no road joins lie just beyond each other."""
    apart = np.full((graph.rooms, graph.rooms), np.inf)
    for tail, head, _ in graph.roads:
        apart[tail - 1, head - 1] = apart[head - 1, tail - 1] = 1
    np.fill_diagonal(apart, 0)
    for via in range(graph.rooms):
        apart = np.minimum(apart, apart[:, via, None] + apart[via])
    return np.where(np.isinf(apart), apart[np.isfinite(apart)].max() + 1, apart)


def _spread_out(apart: NDArray[np.float64]) -> NDArray[np.float64]:
    """Classical scaling for a start, and then stress majorization."""
    centring = np.eye(len(apart)) - 1 / len(apart)
    values, vectors = np.linalg.eigh(-centring @ apart**2 @ centring / 2)
    points = vectors[:, :-3:-1] * np.sqrt(np.maximum(values[:-3:-1], 0))
    points += np.random.RandomState(0).normal(0, 0.01, points.shape)  # twins would never part
    weights = 1 / np.where(apart, apart, np.inf) ** 2
    for _ in range(_ROUNDS):
        offsets = points[:, None] - points
        lengths = np.maximum(np.linalg.norm(offsets, axis=2), 1e-9)
        wanted = points + offsets * (apart / lengths)[:, :, None]
        points = (wanted * weights[:, :, None]).sum(axis=1) / weights.sum(axis=1)[:, None]
    return np.asarray(points)
