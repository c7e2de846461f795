"""Stepping through the textbook search."""

from collections.abc import Callable, Mapping
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from puzzles.kind import Kind
from puzzles.puzzle import State
from puzzles.registry import kind_of
from puzzles.scene import Place
from solvers.watch import Recording
from tui.control.controller import Heading, Host
from tui.control.game_board import BoardController, GameBoard
from tui.control.requests import Watch
from tui.drawing.picture import Frame, Leg, Wash
from tui.wording.narration import narrate, state_text
from tui.wording.phrases import amount

_SPEEDS = (1, 2, 4, 8, 30, 100, 1000, 10_000)  # visits a second
_TICK = 1 / 20
_MOST_WORK_A_TICK = 0.025  # seconds, so that keys are answered however far it has to go
_MOST_LEGS = 200


class WatchDisplay(NamedTuple):
    heading: Heading
    frame: Frame
    visited: int
    waiting: int
    cost: tuple[str, int]  # what it is called, and how much it is
    now: str
    queue: list[tuple[int, str]]  # its head, each state with its cost
    story: str
    is_done: bool


class WatchController(BoardController):
    """Its clock counts the visits, and then the moves of the route back from the win."""

    def __init__(self, host: Host, request: Watch) -> None:
        super().__init__(host)
        self.puzzle, origin, self._title = request
        self.recording, self.clock = Recording(self.puzzle, origin), 0
        self.board = GameBoard(host, self.puzzle, origin)
        self._speed, self._is_playing, self._owed = _SPEEDS.index(2), True, 0.0
        self._until: Callable[[], bool] | None = None  # the end of a jump that is under way
        self._legs: list[Leg[Any]] = []

    def labels(self) -> Mapping[str, str]:
        return {"pause": "Pause" if self._is_playing else "Play "}

    def help_topic(self) -> tuple[Kind | None, str]:
        return kind_of(self.puzzle), (
            "The search takes the cheapest state from its queue, and adds each new state that one "
            "move leads to. ✓ or a cost marks visited states, and ○ those in the queue."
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
            if not self._forward():
                self._is_playing, self._until = False, None
                break
            if self._until and self._until():
                self._until = None
        self._owed = min(max(self._owed, 0), 1)

    def pause(self) -> None:
        if self._is_playing or self._until:
            self._halt()
        else:
            self._is_playing = True
            self.clock = self.clock if self._forward() else 0

    def step(self, by: int) -> None:
        if by < 0:
            self.clock = max(self.clock - 1, 0)
        else:
            self._forward()
        self._halt()

    def layer(self, by: int) -> None:
        visits = self.recording.visits
        if by > 0:
            cost = visits[self._now].cost
            self._halt(lambda: visits[self._now].cost > cost)
        else:
            before = visits[max(min(self.clock - 1, self._now), 0)]
            self.clock = self.recording.layer_start(before.cost)
            self._halt()

    def rewind(self) -> None:
        self.clock = 0
        self._halt()

    def finish(self) -> None:
        self._halt(lambda: False)

    def speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(_SPEEDS) - 1)
        self._is_playing, self._until = True, None

    def _halt(self, until: Callable[[], bool] | None = None) -> None:
        self._is_playing, self._until, self._owed = False, until, 0
        self.tick()

    def _forward(self) -> bool:
        recording = self.recording
        if self.clock + 1 == len(recording.visits):
            recording.advance()
        moved = self.clock + 1 < len(recording.visits) + len(recording.route or ())
        self.clock += moved
        return moved

    @property
    def _now(self) -> int:
        return min(self.clock, len(self.recording.visits) - 1)

    @property
    def _traced(self) -> int:
        return self.clock - self._now

    def display(self) -> WatchDisplay:
        puzzle, visit = self.puzzle, self.recording.visits[self._now]
        state = self._traced_state(self._traced) if self._traced else visit.state
        self.board.jump_to(state)
        wash = None if self._traced else partial(self._wash, self._now)
        method = "breadth first" if puzzle.unit_cost else "Dijkstra"
        speed = f"{_SPEEDS[self._speed]:,} a second" if self._is_playing else "paused"
        is_done = 0 < self._traced == len(self.recording.route or ())
        return WatchDisplay(
            heading=Heading(f"Textbook search, {method}", self._title, speed),
            frame=self.board.frame(wash=wash, trail=self._trail()),
            visited=self._now + 1,
            waiting=visit.reached - self._now - 1,
            cost=("layer" if puzzle.unit_cost else "cost", visit.cost),
            now=state_text(puzzle, state, in_full=True),
            queue=[(cost, state_text(puzzle, waiting)) for cost, waiting in visit.queue],
            story=self._story(is_done),
            is_done=is_done,
        )

    def _story(self, is_done: bool) -> str:
        if is_done:
            cost = amount(self.puzzle, self.recording.visits[-1].cost)
            return f"That is the route: {cost}, and none is cheaper."
        if self._traced:
            return "Each state knows the one that reached it, so the route is traced back."
        return narrate(self.recording, self._now)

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

    def _traced_state(self, moves_back: int) -> State:
        route = self.recording.route or []
        before = len(route) - moves_back
        return route[before - 1].state if before else self.recording.visits[0].state

    def _trail(self) -> tuple[Leg[Any], ...]:
        route = self.recording.route or []
        for back in range(len(self._legs) + 1, min(self._traced, _MOST_LEGS) + 1):
            scene = self.puzzle.scene(self._traced_state(back))
            self._legs.append(Leg[Any](scene, route[-back].move, len(route) - back + 1, False))
        return tuple(self._legs[: self._traced])
