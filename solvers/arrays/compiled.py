"""scipy's compiled breadth-first search, for where layers are too thin for numpy."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from solvers.arrays.packed import Keys, Mask
from solvers.memory import keep_freed_memory, zeros

UNREACHED = -1
_CHUNK = 1 << 16  # nodes; fresh memory is slow, so no temporary array is larger
_USUAL_LINKS = 700_000  # a longer route is rare


class _Chain(NamedTuple):
    links: int  # one for each depth
    strands: int  # the length of an edge; each link leads to the one that is so much deeper


class CompiledGraph:
    """Nodes are numbered from 0. Its owner fills in `starts` and `ends`, and may then search often.

    scipy gives only the order of its visits. So a chain of nodes hangs from a root: one link
    of it is visited between each two layers, and the links count the distance. Sources hang from a
    fork, which stands in for the link of their delay.
    """

    def __init__(
        self, nodes: int, edges: int, longest_delay: int = 0, most_sources: int | None = None
    ) -> None:
        """`most_sources` is for searches that may repeat some."""
        keep_freed_memory()
        self.nowhere = nodes  # the root, which is visited first; an edge may end there
        # Room for the sources and the chain takes no memory until it is used.
        sources = most_sources or nodes
        most_added = 2 * nodes + longest_delay + min(sources, longest_delay) + 6
        self._all_starts = np.asarray(zeros(nodes + most_added + 1))
        self._all_ends = np.asarray(zeros(edges + sources + most_added))
        self._all_starts[nodes] = edges
        self.starts = self._all_starts[:nodes]  # of each node's share of the ends
        self.ends = self._all_ends[:edges]
        self.likely_depth = nodes  # a search that goes deeper is run again with a longer chain
        self._last_depth = 0  # in edges

    @classmethod
    def of_degree(cls, nodes: int, degree: int) -> "CompiledGraph":
        """Every node has this many edges, so only `ends` is left to fill in."""
        graph = cls(nodes, nodes * degree)
        _count_up(graph.starts, 0)
        graph.starts *= degree
        return graph

    def turn_round(self) -> None:
        """Makes every edge run the other way. None of them may end `nowhere`."""
        nodes = self.nowhere
        marks = np.ones(len(self.ends), np.bool_)
        rows = csr_array((marks, self.ends, self._all_starts[: nodes + 1]), shape=(nodes, nodes))
        columns = rows.tocsc()
        self.starts[:] = columns.indptr[:-1]
        self.ends[:] = columns.indices

    def reached(self, sources: Keys) -> NDArray[np.int32]:
        """The nodes that these distinct ones lead to, and themselves."""
        return self._visit_without_a_chain(sources)[0]

    def route(self, sources: Keys, is_goal: Mask) -> NDArray[np.int32] | None:
        """The nodes of a shortest one from a source to a goal, if there is one."""
        order, before = self._visit_without_a_chain(sources)
        goals = order[is_goal[order]]
        return trail(before[: self.nowhere], goals.item(0))[::-1] if len(goals) else None

    def distances(
        self, sources: Keys, delays: Keys | None = None, edge_length: Literal[1, 2] = 1
    ) -> NDArray[np.int32]:
        """Each node's, from the nearest source; or `UNREACHED`.

        `delays` are the distances that the sources start with, in rising order.
        """
        root = self.nowhere
        delays = np.zeros(len(sources), np.intp) if delays is None else delays
        latest = int(delays.max(initial=0))
        depth = latest + min(_USUAL_LINKS, self.likely_depth * edge_length)
        if latest and self._last_depth:  # such searches follow each other, and get no deeper
            depth = min(depth, max(latest, self._last_depth * edge_length))
        chain = _Chain(depth + edge_length + 1, edge_length)
        order, distances = self._visit(sources, delays, chain)
        if order[-1] < root:  # the search went on after the chain had ended
            chain = _Chain(latest + root * edge_length + 1, edge_length)
            order, distances = self._visit(sources, delays, chain)
        distances[:] = UNREACHED
        depth = -edge_length
        for first in range(0, len(order), _CHUNK):
            visits = order[first : first + _CHUNK]
            depths = (visits > root).cumsum(dtype=np.int32)
            depths += depth
            distances[visits.astype(np.intp)] = depths
            depth = depths[-1]
        self._last_depth = -(-int(distances[:root].max(initial=0)) // edge_length)
        return distances[:root]

    def _visit_without_a_chain(self, sources: Keys) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        order, before = self._visit(sources, np.zeros(len(sources), np.intp), _Chain(1, 1))
        return order[2:], before  # past the root and the sources' fork

    def _visit(
        self, sources: Keys, delays: Keys, chain: _Chain
    ) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The nodes in the order of their visits, and the one that each was reached from."""
        size = self._hang(sources, delays, chain)
        starts = _alone(self._all_starts[: size + 1])
        ends = _alone(self._all_ends[: starts[-1]])
        matrix = csr_array((np.broadcast_to(1.0, len(ends)), ends, starts), shape=(size, size))
        order, predecessors = breadth_first_order(matrix, self.nowhere)
        return order, predecessors

    def _hang(self, sources: Keys, delays: Keys, chain: _Chain) -> int:
        """Adds the root, the links and the forks, and gives the number of all the nodes."""
        root, edges = self.nowhere, len(self.ends)
        bounds = np.flatnonzero(np.diff(delays, prepend=-1, append=-2))  # of each fork's sources
        depths = delays.take(bounds[:-1])
        first_fork = root + 1 + chain.links
        by_depth = self._all_ends[edges:][: chain.strands + chain.links]  # the root's, then theirs
        _count_up(by_depth, root + 1)
        by_depth[chain.links :] = root
        by_depth[depths] = first_fork + np.arange(len(depths))
        _count_up(self._all_starts[root + 1 : first_fork], edges + chain.strands)
        hanging = np.insert(sources, bounds[1:], by_depth.take(depths + chain.strands))
        edges += len(by_depth)
        self._all_ends[edges:][: len(hanging)] = hanging
        self._all_starts[first_fork:][: len(bounds)] = edges + bounds + np.arange(len(bounds))
        return first_fork + len(depths)


def trail(following: NDArray[np.int32], first: int) -> NDArray[np.int32]:
    """The nodes from this one on, until the next is past the last node."""
    graph = CompiledGraph.of_degree(len(following), 1)
    following.clip(0, len(following), out=graph.ends)  # scipy marks the unreached as negative
    return graph.reached(np.array([first]))


def _alone(part: NDArray[np.int32]) -> NDArray[np.int32]:
    """The same memory. scipy copies an array that it sees to be a small part of another."""
    return np.asarray(part.data)[:]


def _count_up(numbers: NDArray[np.int32], first: int) -> None:
    for at in range(0, len(numbers), _CHUNK):
        share = numbers[at : at + _CHUNK]
        share[:] = np.arange(first + at, first + at + len(share), dtype=np.int32)
