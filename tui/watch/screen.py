"""Watching the textbook search, a visit at a time."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from puzzles.kind import Kind
from puzzles.puzzle import Puzzle, State
from puzzles.registry import kind_of
from puzzles.scene import GraphScene, Place
from solvers.watch import Recording
from tui.drawing.picture import Leg, Picture, Wash
from tui.screens.board_screen import SWITCH_VIEW, panel_width
from tui.widgets import keys
from tui.widgets.board import Board
from tui.widgets.keys import Key, bindings
from tui.widgets.screen import KeyedScreen
from tui.widgets.text import TitleBar, Words, spread
from tui.wording.narration import narrate, state_text
from tui.wording.phrases import amount

SPEEDS = (1, 2, 4, 8, 30, 100, 1000, 10_000)  # visits a second
_TICK = 1 / 20
_MOST_WORK_A_TICK = 0.025  # seconds, so that keys are answered however far it has to go
_MOST_LEGS = 200
_MUTED = "$foreground-muted"


class WatchScreen(KeyedScreen):
    """Its clock counts the visits, and then the moves of the route back from the win."""

    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = None
    KEYS = (
        *keys.TRANSPORT,
        Key("up,k,pageup", "layer(-1)", help="Back a layer: the states of one cost", written="▲"),
        Key("down,j,pagedown", "layer(1)", "Layer", 2, "On to the next layer", written="▼"),
        SWITCH_VIEW,
        keys.THEME,
        Key("escape,w", "back", "Return", 1, "Return to your game"),
        keys.HELP._replace(rank=4),
        keys.MENU._replace(rank=6),
        keys.QUIT._replace(rank=5),
    )
    BINDINGS = bindings(KEYS)

    def __init__(self, puzzle: Puzzle, origin: State, title: str) -> None:
        super().__init__()
        self.recording, self.clock, self._title = Recording(puzzle, origin), 0, title
        self.board, self._title_bar = Board(), TitleBar()
        self._facts, self._story = Words(id="facts"), Words(id="story")
        self._log = Container(self._facts, self._story, id="log")
        self._speed, self._is_playing, self._owed = SPEEDS.index(2), True, 0.0
        self._until: Callable[[], bool] | None = None  # the end of a jump that is under way
        self._legs: list[Leg[Any]] = []
        self.board.load(puzzle.scene(origin))

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield Container(self.board, self._log, id="table")
        yield self.key_bar

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)
        self.show()

    def on_resize(self) -> None:
        self.show()

    @property
    def _now(self) -> int:
        return min(self.clock, len(self.recording.visits) - 1)

    @property
    def _traced(self) -> int:
        return self.clock - self._now

    def _forward(self) -> bool:
        recording = self.recording
        if self.clock + 1 == len(recording.visits):
            recording.advance()
        moved = self.clock + 1 < len(recording.visits) + len(recording.route or ())
        self.clock += moved
        return moved

    def _tick(self) -> None:
        if not self.is_active or not (self._is_playing or self._until):
            return
        self._owed += SPEEDS[self._speed] * _TICK * self._is_playing
        before, deadline = self.clock, monotonic() + _MOST_WORK_A_TICK
        while (self._until or self._owed >= 1) and monotonic() < deadline:
            self._owed -= 1
            if not self._forward():
                self._is_playing, self._until, before = False, None, -1
                break
            if self._until and self._until():
                self._until = None
        self._owed = min(max(self._owed, 0), 1)
        if self.clock != before:
            self.show()

    def _wash(self, now: int, is_lone: bool, place: Place) -> Wash | None:
        visited, waiting = self.recording.counts(place, now)
        if isinstance(place, int):
            text = f"{f'✓{visited}' * bool(visited)} {f'○{waiting}' * bool(waiting)}".strip()
        elif waiting:
            text = "○"
        else:
            text = str(self.recording.first_visit(place).cost) if is_lone and visited else "✓"
        return Wash(text, "chosen" if waiting else "trail", 0.6) if visited or waiting else None

    def _trail(self) -> tuple[Leg[Any], ...]:
        recording, route = self.recording, self.recording.route or []
        while len(self._legs) < min(self._traced, _MOST_LEGS):
            number = len(route) - len(self._legs)
            state = route[number - 2].state if number > 1 else recording.visits[0].state
            scene = recording.puzzle.scene(state)
            self._legs.append(Leg[Any](scene, route[number - 1].move, number, False))
        return tuple(self._legs[: self._traced])

    def _shown_state(self) -> State:
        recording, route = self.recording, self.recording.route or []
        if not self._traced:
            return recording.visits[self._now].state
        before = len(route) - self._traced
        return route[before - 1].state if before else recording.visits[0].state

    def show(self) -> None:
        puzzle, state, width = self.recording.puzzle, self._shown_state(), self.app.size.width
        scene = puzzle.scene(state)
        wash = partial(self._wash, self._now, puzzle.state_at((0, 0)) is not None)
        self.board.show(
            Picture[Any](scene, wash=None if self._traced else wash, trail=self._trail())
        )
        least = self.board.view.least_size(scene)[0]
        is_wide = isinstance(scene, GraphScene) and least > width - panel_width(width)
        self.set_class(is_wide or width < 60, "-bar")
        in_bar = self.has_class("-bar")
        self._log.styles.width = width if in_bar else panel_width(width)
        text_width = width - 2 if in_bar else panel_width(width) - 2
        self._facts.say(self._facts_text(state, text_width, in_bar), layout=False)
        self._story.say(self._sentence(), layout=False)
        method = "breadth first" if puzzle.unit_cost else "Dijkstra"
        pace = f"{SPEEDS[self._speed]:,} a second" if self._is_playing else "paused"
        self._title_bar.show(f"Textbook search, {method}", self._title, pace)
        self.key_bar.show(self.keys_now())

    def _facts_text(self, state: State, width: int, in_bar: bool) -> Content:
        puzzle, visit = self.recording.puzzle, self.recording.visits[self._now]
        counters = [
            ("✓ visited", self._now + 1, "$text-primary"),
            ("○ frontier", visit.reached - self._now - 1, "$text-warning"),
            (
                " " * 2 * (not in_bar) + ("layer" if puzzle.unit_cost else "cost"),
                visit.cost,
                _MUTED,
            ),
        ]
        now = Content.assemble(("Now ", _MUTED), (state_text(puzzle, state, in_full=True), "bold"))
        queue = [
            Content.assemble((f"{cost} ", _MUTED), state_text(puzzle, waiting))
            for cost, waiting in visit.queue
        ] or [Content("empty")]
        label = Content.styled(
            "The solver skips most." if in_bar else "The fast solvers skip most of this.", _MUTED
        )
        if in_bar:
            tally = Content("  ").join(Content.assemble((n, s), f" {v:,}") for n, v, s in counters)
            head = Content.assemble(("Queue ", _MUTED), Content(" │ ").join(queue))
            lines = [spread(tally, label, width), now, head]
            return Content("\n").join(line.truncate(width, ellipsis=True) for line in lines)
        tallies = [spread(Content.styled(n, s), Content(f"{v:,}"), width) for n, v, s in counters]
        heading = Content.styled("\nHead of the queue", _MUTED)
        queue = [line.truncate(width, ellipsis=True) for line in queue]
        queue += [Content()] * (4 - len(queue))
        return Content("\n").join([label, *tallies, heading, *queue, Content(), now])

    def _sentence(self) -> Content:
        recording, route = self.recording, self.recording.route or []
        if not self._traced:
            return Content(narrate(recording, self._now))
        if self._traced < len(route):
            return Content("Each state knows the one that reached it, so the route is traced back.")
        cost = amount(recording.puzzle, recording.visits[-1].cost)
        return Content.styled(
            f"That is the route: {cost}, and none is cheaper.", "bold $text-success"
        )

    def labels_now(self) -> dict[str, str]:
        return {"pause": "Pause" if self._is_playing else "Play "}

    def _stop(self, until: Callable[[], bool] | None = None) -> None:
        self._is_playing, self._until, self._owed = False, until, 0
        self._tick()
        self.show()

    def action_pause(self) -> None:
        if self._is_playing or self._until:
            return self._stop()
        self._is_playing = True
        self.clock = self.clock if self._forward() else 0
        return self.show()

    def action_step(self, by: int) -> None:
        if by < 0:
            self.clock = max(self.clock - 1, 0)
        else:
            self._forward()
        self._stop()

    def action_layer(self, by: int) -> None:
        visits = self.recording.visits
        cost = visits[self._now].cost
        if by > 0:
            return self._stop(lambda: visits[self._now].cost > cost)
        self.clock = self.recording.layer_start(visits[max(min(self.clock - 1, self._now), 0)].cost)
        return self._stop()

    def action_rewind(self) -> None:
        self.clock = 0
        self._stop()

    def action_finish(self) -> None:
        self._stop(lambda: False)

    def action_speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(SPEEDS) - 1)
        self._is_playing, self._until = True, None
        self.show()

    def action_switch_view(self) -> None:
        self.board.switch_view()
        self.show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        picture = self.board.picture
        return action != "switch_view" or bool(picture and isinstance(picture.scene, GraphScene))

    def help_topic(self) -> tuple[Kind | None, str]:
        return kind_of(self.recording.puzzle), (
            "The search takes the cheapest state from its queue, and adds each new state that one "
            "move leads to. ✓ or a cost marks visited states, and ○ those in the queue."
        )

    def action_back(self) -> None:
        self.app.pop_screen()
