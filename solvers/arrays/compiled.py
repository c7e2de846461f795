"""scipy's compiled breadth-first search, for where layers are too thin for numpy."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from solvers.arrays.packed import Keys, Mask
from solvers.memory import keep_freed_memory, zeros

UNREACHED = -1
_CHUNK = 1 << 16  # nodes; fresh memory is slow, so no temporary array is larger
_USUAL_LINKS = 700_000  # a longer route is rare


class CompiledGraph:
    """Nodes are numbered from 0. Its owner fills in `starts` and `ends`, and may then search often.

    scipy gives only the order of its visits. So a chain of nodes hangs from a root, after the
    sources: one link of it is visited at the end of each layer, and the links count the distance.
    Sources that start late hang from a fork, which stands in for the link of their delay.
    """

    def __init__(self, nodes: int, edges: int, longest_delay: int = 0) -> None:
        keep_freed_memory()
        self.nowhere = nodes  # the root, which is visited first; an edge may end there
        # Room for the sources and the chain takes no memory until it is used.
        most_added = nodes + longest_delay + min(nodes, longest_delay) + 2
        self._all_starts = np.asarray(zeros(nodes + most_added + 1))
        self._all_ends = np.asarray(zeros(edges + nodes + most_added))
        self._all_starts[nodes] = edges
        self.starts = self._all_starts[:nodes]  # of each node's share of the ends
        self.ends = self._all_ends[:edges]
        self.likely_depth = nodes  # a search that goes deeper is run again with a longer chain
        self._last_depth = 0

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
        order, _ = self._visit(sources, links=0)
        return order[1:]

    def route(self, sources: Keys, is_goal: Mask) -> NDArray[np.int32] | None:
        """The nodes of a shortest one from a source to a goal, if there is one."""
        order, before = self._visit(sources, links=0)
        goals = order[1:][is_goal[order[1:]]]
        return trail(before[: self.nowhere], goals.item(0))[::-1] if len(goals) else None

    def distances(self, sources: Keys, delays: Keys | None = None) -> NDArray[np.int32]:
        """Each node's, from the nearest of these distinct ones; or `UNREACHED`.

        `delays` are the distances that the sources start with, in rising order.
        """
        root = self.nowhere
        latest = 0 if delays is None else int(delays.max(initial=0))
        links = latest + min(_USUAL_LINKS, self.likely_depth)
        if latest and self._last_depth:  # such searches follow each other, and get no deeper
            links = min(links, max(latest, self._last_depth) + 1)
        order, distances = self._visit(sources, links, delays)
        if order[-1] < root:  # the search went on after the chain had ended
            order, distances = self._visit(sources, latest + root, delays)
        distances[:] = UNREACHED
        links_before = 0
        for first in range(0, len(order), _CHUNK):
            visits = order[first : first + _CHUNK]
            depths = (visits > root).cumsum(dtype=np.int32)
            depths += links_before
            distances[visits.astype(np.intp)] = depths
            links_before = depths[-1]
        self._last_depth = int(distances[:root].max(initial=0))
        return distances[:root]

    def _visit(
        self, sources: Keys, links: int, delays: Keys | None = None
    ) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The nodes in the order of their visits, and an array with room for a number each."""
        size = self._hang(sources, links, np.zeros(0, np.intp) if delays is None else delays)
        starts = _alone(self._all_starts[: size + 1])
        ends = _alone(self._all_ends[: starts[-1]])
        matrix = csr_array((np.broadcast_to(1.0, len(ends)), ends, starts), shape=(size, size))
        order, predecessors = breadth_first_order(matrix, self.nowhere)
        return order, predecessors

    def _hang(self, sources: Keys, links: int, delays: Keys) -> int:
        """Adds the root, the forks and the chain, and gives the number of all the nodes."""
        root = self.nowhere
        firsts = np.flatnonzero(np.diff(delays, prepend=0))  # of each fork's sources
        forks = np.arange(1, len(firsts) + 1)  # counted from the root
        depths = delays.take(firsts)
        first_link = root + 1 + len(forks)  # the root stands in for it
        chain_at = len(self.ends) + len(sources) + 1 + len(forks)
        chain = self._all_ends[chain_at:][: links + 1]  # where the link of each depth leads
        _count_up(chain, first_link + 1)
        chain[-1] = root
        chain[depths - 1] = root + forks
        onward = chain.take(np.r_[0, depths])
        hanging = np.insert(sources, np.r_[firsts, len(sources)], onward)
        self._all_ends[len(self.ends) : chain_at] = hanging
        self._all_starts[root + 1 : first_link] = len(self.ends) + firsts + forks
        _count_up(self._all_starts[first_link:][: links + 2], chain_at)
        return first_link + links + 1


def trail(following: NDArray[np.int32], first: int) -> NDArray[np.int32]:
    """The nodes from this one on, until the next is one past the last node."""
    graph = CompiledGraph.of_degree(len(following), 1)
    following.clip(0, out=graph.ends)  # scipy marks the unreached as negative
    return graph.reached(np.array([first]))


def _alone(part: NDArray[np.int32]) -> NDArray[np.int32]:
    """The same memory. scipy copies an array that it sees to be a small part of another."""
    return np.asarray(part.data)[:]


def _count_up(numbers: NDArray[np.int32], first: int) -> None:
    for at in range(0, len(numbers), _CHUNK):
        share = numbers[at : at + _CHUNK]
        share[:] = np.arange(first + at, first + at + len(share), dtype=np.int32)
