"""A small search's states, as the rooms of a map."""

from collections.abc import Sequence
from itertools import pairwise

from puzzles.puzzle import State
from puzzles.scene import Badge, Exit, Graph, GraphScene, Link, Place, Road, Role
from solvers.textbook.recording import Recording
from solvers.textbook.searches import Effect, QueueEntry
from tui.background import Post
from tui.drawing.map.graph_view import GraphView
from tui.drawing.picture import Frame, Leg, Picture, Wash
from tui.wording.states import state_words

MOST_DRAWN = 60  # states


class StateGraph:
    """All that the search will reach, so that the map holds still while it is coloured in."""

    def __init__(self, recording: Recording, post: Post) -> None:
        self._recording = recording
        self._view = GraphView(post, wants_map=True)
        while len(recording.visits) <= MOST_DRAWN and not recording.search.is_over:
            recording.advance()
        visits = recording.visits[: MOST_DRAWN + 1]
        puzzle = recording.puzzle
        self._rooms: dict[State, int] = {visits[0].state: 1}
        roads = [
            Road(self._room(visit.state), self._room(state), cost - visit.cost)
            for visit in visits
            for effect, state, cost, rival in visit.relaxations
            # On a board most moves can be taken back, and drawing those would make a tangle.
            if not (
                puzzle.unit_cost and effect is Effect.SKIPPED and rival and rival.state == state
            )
        ]
        self.fits = recording.search.is_over and len(self._rooms) <= MOST_DRAWN
        names = tuple(map(self._name, self._rooms)) if self.fits else ()
        self._graph = Graph(len(self._rooms), tuple(r for r in roads if r[0] != r[1]), 1, (), names)
        self._badges = {self._room(v.state): Badge(Role.GOAL, "WIN") for v in visits if v.is_win}

    def _room(self, state: State) -> int:
        return self._rooms.setdefault(state, len(self._rooms) + 1)

    def _name(self, state: State) -> str:
        place, rest, *_ = state_words(self._recording.puzzle, state)
        return f"{place} ({rest})" if rest else place

    def frame(self, now: int, state: State, traced: Sequence[QueueEntry]) -> Frame:
        """`traced` is the part of the route from this state on, once it is known."""
        visits = self._recording.visits[: now + 1]
        visited = {self._rooms[visit.state] for visit in visits}
        tried = {self._rooms[each.state] for visit in visits for each in visit.relaxations}
        costs = {self._rooms[s]: c for s, c in self._recording.costs(now, MOST_DRAWN**2).items()}

        def wash(room: Place) -> Wash | None:
            if not isinstance(room, int) or room not in costs:
                return Wash("✗", "danger", 0.6) if room in tried else None  # it was thrown away
            sign, colour = ("✓", "trail") if room in visited else ("○", "chosen")
            return Wash(f"{sign}{costs[room]}", colour, 0.6)

        scene = GraphScene(self._graph, self._rooms[state], self._badges, frozenset(), (), ())
        trail = tuple(self._leg(scene, *pair) for pair in pairwise(traced))
        return Frame(self._view, Picture(scene, wash=wash, trail=trail))

    def _leg(self, scene: GraphScene, before: QueueEntry, after: QueueEntry) -> Leg[GraphScene]:
        road = Road(self._rooms[before.state], self._rooms[after.state], after.cost - before.cost)
        way = Exit("", Link(road.head, road.cost, self._graph.roads.index(road)), ())
        return Leg(scene._replace(here=road.tail, exits=(way,)), way.move, 0, False)
