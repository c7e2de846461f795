"""Stepping through a textbook search."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from time import monotonic
from typing import Any, NamedTuple, get_args

from puzzles.costs import Cost
from puzzles.kind import Kind
from puzzles.registry import kind_of
from puzzles.scene import Place
from solvers.budget import Budget
from solvers.textbook.comparison import METHODS, Loss, Tally, Truth
from solvers.textbook.method import Method, SearchName
from solvers.textbook.recording import Recording
from solvers.textbook.searches import Effect, QueueEntry, Relaxation
from tui.background import Background
from tui.control.commands import command
from tui.control.controller import Heading, Host
from tui.control.game_board import BoardController, GameBoard
from tui.control.notice import Notice
from tui.control.requests import Watch
from tui.drawing.picture import Frame, Leg, Wash
from tui.watch.cost_table import CostTable, cost_table
from tui.watch.state_graph import StateGraph
from tui.wording.narration import loss_text, method_text, narrate, verdict
from tui.wording.phrases import amount
from tui.wording.states import state_words

_SPEEDS = (1, 2, 4, 8, 30, 100, 1000, 10_000)  # visits a second
_TICK = 1 / 20
_MOST_WORK_A_TICK = 0.025  # seconds, so that keys are answered however far it has to go
_MOST_LEGS = 200
_MOST_TRIED = 8


class Pane(Enum):
    """The views of a search, in the order of their tabs."""

    BOARD = 0
    COSTS = 1
    STATES = 2
    COMPARISON = 3


class Tried(NamedTuple):
    """A relaxation, in words."""

    state: str
    old: Cost | None
    new: Cost
    is_kept: bool
    is_lost: bool  # to another state at the same place


class WatchDisplay(NamedTuple):
    heading: Heading
    pane: Pane
    frame: Frame | None  # the board; or the graph of states, unless there are too many
    costs: CostTable | None
    rest_name: str  # what a state holds besides its place
    method: Method
    tallies: Mapping[Method, Tally]
    visited: int
    waiting: int
    now: str
    cost: Cost
    moves: int
    tried: list[Tried]  # the first of those moves
    order: str  # what the queue's figures are
    queue: list[tuple[str, str]]  # its head, each state after its figure
    story: Notice


class WatchController(BoardController):
    """Its clock counts the visits, and then the moves of the route back from the win."""

    def __init__(self, host: Host, request: Watch) -> None:
        super().__init__(host)
        self.puzzle, self._origin, self._title, method = request
        self.board = GameBoard(host, self.puzzle, self._origin)
        self._pane = Pane.BOARD
        self._speed = _SPEEDS.index(2)
        self._owed = 0.0
        self.marking = Background(host.post, self.failed)
        self._truth: Truth | None = None
        self._table: CostTable | None = None
        self._scrolled = (0, 0)
        self._scrolled_at = 0  # on the clock
        self._tallies: dict[Method, Tally] = {}
        self._begin(method.settled_for(self.puzzle))

    def _begin(self, method: Method) -> None:
        self.method = method
        self.clock = 0
        self._is_playing = True
        self.recording = Recording(self.puzzle, self._origin, method)
        self._until: Callable[[], bool] | None = None  # the end of a jump that is under way
        self._legs: list[Leg[Any]] = []
        self._graph: StateGraph | None = None

    def catch_up(self) -> None:
        """Only a search that may be wrong is marked unasked."""
        wanted = [self.method] if self.method.may_be_wrong_on(self.puzzle) else []
        for method in (*wanted, *(METHODS if self._pane is Pane.COMPARISON else ())):
            if method not in self._tallies and not (self.marking.busy or self._has_failed):
                self.marking.run(
                    partial(self._mark, method), partial(self._tallies.__setitem__, method)
                )

    def _mark(self, method: Method, budget: Budget) -> Tally:
        self._truth = self._truth or Truth(self.puzzle, self._origin, budget)
        return self._truth.tally(method, budget)

    def stop(self) -> None:
        self.marking.cancel()

    @property
    def _loss(self) -> Loss | None:
        return tally.loss if (tally := self._tallies.get(self.method)) else None

    def allows(self, name: str) -> bool:
        return self._loss is not None if name == "to_mistake" else super().allows(name)

    def labels(self) -> Mapping[str, str]:
        return {"pause": "Pause" if self._is_playing else "Play "}

    def help_topic(self) -> tuple[Kind | None, str]:
        return kind_of(self.puzzle), (
            "The search takes the first state from its queue, and tries each move from it. "
            "✓ or a cost marks visited states, and ○ those in the queue. 7→5 lowers a state's "
            "cost, 7≥5 skips a move that is no cheaper, and ✗ throws away a different state."
        )

    @property
    def pace(self) -> float | None:
        return _TICK if self._is_playing or self._until else None

    def tick(self) -> None:
        if self._is_playing:
            self._owed += _SPEEDS[self._speed] * _TICK
        deadline = monotonic() + _MOST_WORK_A_TICK
        while (self._until or self._owed >= 1) and monotonic() < deadline:
            self._owed -= 1
            if not self._forward() or (self._is_playing and self._is_at_mistake()):
                self._is_playing = False
                self._until = None
                break
            if self._until and self._until():
                self._until = None
        self._owed = min(max(self._owed, 0), 1)

    def _is_at_mistake(self) -> bool:
        return self._loss is not None and self.clock == self._loss.visit

    @command
    def turn_search(self) -> None:
        names = get_args(SearchName)
        following = names[(names.index(self.method.search) + 1) % len(names)]
        self._begin(self.method._replace(search=following))

    @command
    def turn_visited(self) -> None:
        self._begin(
            Method(self.method.search, "place" if self.method.visited == "state" else "state")
        )

    @command
    def turn_pane(self, by: int) -> None:
        self.show_pane((self._pane.value + by) % len(Pane))

    @command
    def show_pane(self, at: int) -> None:
        self._pane = Pane(at)

    @command
    def to_mistake(self) -> None:
        self.clock = 0
        self._halt(None if self._is_at_mistake() else self._is_at_mistake)

    @command
    def pause(self) -> None:
        if self._is_playing or self._until:
            self._halt()
        else:
            self._is_playing = True
            self.clock = self.clock if self._forward() else 0

    @command
    def step(self, by: int) -> None:
        if by < 0:
            self.clock = max(self.clock - 1, 0)
        else:
            self._forward()
        self._halt()

    @command
    def layer(self, by: int) -> None:
        if by > 0:
            layer = self.recording.layer(self._now)
            self._halt(lambda: self.recording.layer(self._now) != layer)
        else:
            self.clock = self.recording.layer_start(max(min(self.clock - 1, self._now), 0))
            self._halt()

    @command
    def rewind(self) -> None:
        self.clock = 0
        self._halt()

    @command
    def finish(self) -> None:
        self._halt(lambda: False)

    @command
    def speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(_SPEEDS) - 1)
        self._is_playing = True
        self._until = None

    def _halt(self, until: Callable[[], bool] | None = None) -> None:
        self._is_playing = False
        self._until = until
        self._owed = 0
        self.tick()

    def _forward(self) -> bool:
        if self.clock + 1 == len(self.recording.visits):
            self.recording.advance()
        moved = self.clock < self._last_clock
        self.clock += moved
        return moved

    @property
    def _last_clock(self) -> int:
        return len(self.recording.visits) + len(self.recording.route or [None]) - 2

    @property
    def _now(self) -> int:
        return min(self.clock, len(self.recording.visits) - 1)

    @property
    def _traced(self) -> int:
        return self.clock - self._now

    def display(self) -> WatchDisplay:
        puzzle = self.puzzle
        visit = self.recording.visits[self._now]
        spec = kind_of(puzzle).spec
        entry = (self.recording.route or [])[-1 - self._traced] if self._traced else visit.entry
        speed = f"{_SPEEDS[self._speed]:,} a second" if self._is_playing else "paused"
        return WatchDisplay(
            heading=Heading(f"Search: {method_text(self.method)}", self._title, speed),
            pane=self._pane,
            frame=self._frame(entry),
            costs=self._costs(entry) if self._pane is Pane.COSTS else None,
            rest_name=spec.rest_name,
            method=self.method,
            tallies=self._tallies,
            visited=self._now + 1,
            waiting=visit.frontier,
            now=state_words(puzzle, entry.state).brief,
            cost=entry.cost,
            moves=len(visit.relaxations),
            tried=[*map(self._tried, visit.relaxations[:_MOST_TRIED])],
            order="cost+bound" if self.method.search == "astar" else "cost",
            queue=[(self._figure(e), state_words(puzzle, e.state).brief) for e in visit.queue],
            story=self._story(),
        )

    def _costs(self, entry: QueueEntry) -> CostTable:
        """It follows the visit again whenever that changes."""
        if self._scrolled_at != self.clock:
            self._scrolled = (0, 0)
        self._table = cost_table(self.recording, self._now, entry)
        return self._table._replace(scrolled=self._scrolled)

    @command
    def scroll_costs(self, down: int, right: int) -> None:
        if self._pane is Pane.COSTS and (table := self._table):
            self._halt()
            rows, columns = self._scrolled if self._scrolled_at == self.clock else (0, 0)
            row = table.places.index(table.here[0])
            column = table.rests.index(table.here[1])
            self._scrolled_at = self.clock
            self._scrolled = (
                min(max(rows + down, -row), len(table.places) - 1 - row),
                min(max(columns + right, -column), len(table.rests) - 1 - column),
            )

    def _frame(self, entry: QueueEntry) -> Frame | None:
        if self._pane is Pane.STATES:
            self._graph = self._graph or StateGraph(self.recording, self.host.post)
            traced = (self.recording.route or [])[-1 - self._traced :] if self._traced else []
            return self._graph.frame(self._now, entry.state, traced) if self._graph.fits else None
        self.board.jump_to(entry.state)
        wash = None if self._traced else partial(self._wash, self._now)
        return self.board.frame(wash=wash, washes_walls=True, trail=self._trail())

    def _tried(self, relaxation: Relaxation) -> Tried:
        effect, state, cost, rival = relaxation
        is_kept = effect is not Effect.SKIPPED
        is_other = bool(rival and rival.state != state)
        words = state_words(self.puzzle, state).brief
        return Tried(words, rival.cost if rival else None, cost, is_kept, is_other and not is_kept)

    def _figure(self, entry: QueueEntry) -> str:
        is_guided = self.method.search == "astar"
        return f"{entry.cost}+{entry.priority - entry.cost}" if is_guided else str(entry.cost)

    def _story(self) -> Notice:
        is_done = self.recording.search.is_over and self.clock == self._last_clock
        tally = self._tallies.get(self.method)
        truth = self._truth.cost if self._truth else None
        if self._loss and self._is_at_mistake():
            missed = f"So it misses the answer, {truth:,}."
            return Notice("", f"Here {loss_text(self.puzzle, self._loss)}. {missed}", "bad")
        if is_done and tally and tally.is_wrong and truth is not None:
            return Notice("", f"{verdict(self.puzzle, tally, truth)} Press x to see why.", "bad")
        if is_done and self.recording.route:
            cost = amount(self.puzzle, self.recording.visits[-1].cost)
            is_sure = not self.marking.busy and (not tally or truth is not None)
            proof = ", and none is cheaper" if is_sure else ""
            return Notice("", f"That is the route: {cost}{proof}.", "good")
        if self._traced:
            return Notice(
                "", "Each state knows the one that reached it, so the route is traced back."
            )
        return Notice("", narrate(self.recording, self._now))

    def _wash(self, now: int, place: Place) -> Wash | None:
        visited, waiting = self.recording.counts(place, now)
        if not (visited or waiting):
            return None
        if isinstance(place, int):
            text = " ".join(f"{sign}{n}" for sign, n in (("✓", visited), ("○", waiting)) if n)
        elif waiting:
            text = "○"
        else:
            is_lone = self.puzzle.state_at(place) is not None
            text = str(self.recording.first_visit(place).cost) if is_lone else "✓"
        return Wash(text, "chosen" if waiting else "trail", 0.6)

    def _trail(self) -> tuple[Leg[Any], ...]:
        route = self.recording.route or []
        for back in range(len(self._legs) + 1, min(self._traced, _MOST_LEGS) + 1):
            scene = self.puzzle.scene(route[-1 - back].state)
            self._legs.append(Leg[Any](scene, route[-back].move or "", len(route) - back, False))
        return tuple(self._legs[: self._traced])
