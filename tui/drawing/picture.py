"""What a board is asked to show, and the interface of the views that draw it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from puzzles.scene import Cell, GraphScene, GridScene, Place
from tui.drawing.canvas import Canvas
from tui.drawing.look import Look

SceneT = TypeVar("SceneT", GridScene, GraphScene)

ARROWS: dict[Cell, str] = {(-1, 0): "▲", (1, 0): "▼", (0, -1): "◄", (0, 1): "►"}


class Transition(NamedTuple, Generic[SceneT]):
    """One move, between two scenes."""

    before: SceneT
    move: str
    after: SceneT


class Leg(NamedTuple, Generic[SceneT]):
    """One move of a route that is drawn on the board."""

    scene: SceneT
    move: str
    number: int
    done: bool


class Mark(NamedTuple):
    """A few characters on a cell or a road."""

    text: str
    colour: str
    sign: str = ""  # where there is no room for the text
    is_faint: bool = False  # drawn without a background of its own
    is_foremost: bool = False  # shown even for a piece that is not picked

    def fitted(self, width: int) -> str:
        forms = (self.text, self.text.split()[0], self.sign)
        return next((form for form in forms if 0 < len(form) <= width), self.text[0] * width)


class Wash(NamedTuple):
    """A tint on a cell or a room, with text that says the same."""

    text: str
    colour: str
    strength: float


class Spot(NamedTuple):
    """What lies under the mouse in an editor."""

    cell: Cell  # or the nearest slot of the map
    road: int | None = None
    is_between: bool = False  # beside that slot's room, and not on it


class Pointer(NamedTuple):
    """What lies under the mouse in a game."""

    move: str | None = None
    cell: Cell | None = None
    pressed: Cell | None = None  # where its button went down
    room: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Picture(Generic[SceneT]):
    """A scene, with all that lies over it."""

    scene: SceneT
    transition: Transition[SceneT] | None = None
    progress: float = 1  # through the transition; it runs backwards for an undo
    offers_moves: bool = False
    selected: str | None = None
    candidates: frozenset[str] = frozenset()  # the moves that a half-made choice leaves
    trail: tuple[Leg[SceneT], ...] = ()
    won: bool = False
    cursor: Cell | None = None  # on a cell, or on a slot of the map
    beacon: Cell | None = None  # the cell that a hint names
    marks: Mapping[Cell | int, Mark] = field(default_factory=dict)  # by cell, or by road
    move_marks: Mapping[str, Mark] = field(default_factory=dict)  # by move
    pins: Mapping[Place, str] = field(default_factory=dict)  # the player's own marks
    wash: Callable[[Place], Wash | None] | None = None
    washes_walls: bool = False  # with the text alone, as a piece may stand on one
    road: int | None = None  # to stand out, in an editor
    room: int | None = None


class View(ABC, Generic[SceneT]):
    """Draws one puzzle, and remembers where it drew it so that it can place a click."""

    can_switch = False  # between a map and a near view
    wants_map = True

    @abstractmethod
    def least_size(self, scene: SceneT) -> tuple[int, int]:
        """The width and height below which it has to scroll."""

    @abstractmethod
    def paint(self, canvas: Canvas, picture: Picture[SceneT], look: Look) -> None: ...

    @abstractmethod
    def pan(self, across: int, down: int) -> None: ...

    def zoom(self, by: int) -> None:
        """Some views have one size."""
        return

    def switch(self) -> bool:
        """To its other way of showing the scene, if there is one."""
        return False

    def pointer_at(self, scene: SceneT, x: int, y: int) -> Pointer:
        """In a game, what lies under the mouse."""
        return Pointer()

    def exit_toward(self, scene: SceneT, heading: Cell, selected: str | None) -> str | None:
        """On a graph, the exit that an arrow picks."""
        return None

    def only_exit_toward(self, scene: SceneT, heading: Cell) -> str | None:
        """On a graph, the exit that lies that way, if just one does."""
        return None

    def spot_at(self, x: int, y: int) -> Spot:
        """In an editor, what lies under the mouse."""
        raise NotImplementedError


class Animation(NamedTuple):
    """How a scene came about."""

    transition: Transition[Any]
    backwards: bool
    most_seconds: float


class Frame(NamedTuple):
    """All that a board widget needs."""

    view: View[Any]
    picture: Picture[Any]
    animation: Animation | None = None


def eased(progress: float) -> float:
    """From 0 to 1, slow at both ends."""
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)
