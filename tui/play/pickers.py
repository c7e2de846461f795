"""How arrows and digits pick a move, for each way of moving."""

from abc import ABC, abstractmethod
from typing import Generic

from puzzles.scene import Cell, GraphScene, GridScene, along
from tui.drawing.picture import Pointer, SceneT, View


class MovePicker(ABC, Generic[SceneT]):
    """`arrow`, `digit` and `click` give a move to play at once, or only change the selection."""

    has_arrow_buttons = False
    walks = False  # whether a click goes by `walk`
    cursor: Cell | None = None

    def __init__(self, scene: SceneT, view: View[SceneT]) -> None:
        self.scene: SceneT = scene
        self.view: View[SceneT] = view
        self.select(None)
        self.arrive(scene)

    def arrive(self, scene: SceneT) -> None:
        """Take up a new position."""
        self.scene = scene
        self.select(None)

    def select(self, move: str | None) -> None:
        self.selected = move
        self.typed = ""
        self.candidates: frozenset[str] = frozenset()

    @property
    @abstractmethod
    def advice(self) -> str:
        """How to move, in a sentence or two."""

    @abstractmethod
    def arrow(self, heading: Cell) -> str | None: ...

    def is_aiming(self, legal: set[str]) -> bool:
        """Whether an arrow that played nothing was a step toward one of these moves."""
        return bool(legal & {self.selected, *self.candidates})

    def hover(self, pointer: Pointer) -> str | None:
        """The move that a click would play."""
        return pointer.move

    def click(self, pointer: Pointer) -> str | None:
        return pointer.move

    def walk(self, pointer: Pointer) -> list[str]:
        """The moves, if there are several, that a click stands for."""
        return []

    @property
    def has_stops(self) -> bool:
        """Whether there is another piece, or way of moving, for `next_stop` to go to."""
        return False

    def next_stop(self, by: int) -> None:
        return

    def digit(self, digit: str) -> str | None:
        return None


class _GridPicker(MovePicker[GridScene]):
    def digit(self, digit: str) -> str | None:
        index = int(digit) - 1
        landings = self.scene.landings
        return landings[index].move if 0 <= index < len(landings) else None


class PushPicker(_GridPicker):
    """An arrow is a move, and a digit is a jump."""

    has_arrow_buttons = True

    @property
    def advice(self) -> str:
        scene = self.scene
        ends = (m for option in self.scene.moves for m in option.motions)
        extras = (
            ["To jump, press or click a digit."]
            if any(option.motions for option in scene.landings)
            else []
        )
        if any(motion.is_moving and scene.is_wall(*motion.destination) for motion in ends):
            extras.append("Step onto a ladder to climb.")
        return (
            " ".join(["Arrows move.", *extras])
            if extras
            else "Press an arrow, or click beside a piece."
        )

    def arrow(self, heading: Cell) -> str | None:
        return next((option.move for option in self.scene.moves if option.heading == heading), None)


class WalkPicker(PushPicker):
    """An arrow is a step, and a click walks all the way there."""

    walks = True
    advice = "Arrows move. A click walks there, and a drag pushes."

    def walk(self, pointer: Pointer) -> list[str]:
        if pointer.cell is None or not self.scene.find_walk:
            return []
        return self.scene.find_walk(pointer.pressed or pointer.cell, pointer.cell)


class JumpPicker(_GridPicker):
    """One arrow picks the long leg and a crossing arrow the side. Repeated, that is the leg."""

    advice = "Press a landing's digit, or click it. Arrows aim: long leg, side, Enter."

    def arrive(self, scene: GridScene) -> None:
        kept = next((o.heading for o in self.scene.moves if o.move == self.selected), None)
        self.scene = scene
        self.select(next((option.move for option in scene.moves if option.heading == kept), None))

    def select(self, move: str | None) -> None:
        super().select(move)
        self._leg: Cell | None = None
        self._side: Cell | None = None

    def arrow(self, heading: Cell) -> str | None:
        leg = heading
        side = None
        if self._leg and along(self._leg, heading) == 0 and heading != self._side:
            leg = self._leg
            side = heading
        moves = self.scene.moves
        options = [o for o in moves if along(o.heading, leg) == max(map(abs, o.heading))]
        if side and len(options) == 1:  # a straight leap has no side to pick
            self._leg = None
            return self.arrow(heading)
        if side:
            options = [option for option in options if along(option.heading, side) > 0]
        legal = [option.move for option in options if option.motions]
        only_legal = legal[0] if len(legal) == 1 else None
        self.select(options[0].move if len(options) == 1 else only_legal)
        self.candidates = frozenset(() if self.selected else legal)
        self._leg = leg
        self._side = side
        return None


class RoomPicker(MovePicker[GraphScene]):
    """An arrow or a typed number plays once no other exit could be meant."""

    @property
    def advice(self) -> str:
        if self.scene.graph.is_numbered:
            return "Use the arrows, or type or click a room."
        return "Use the arrows, press an exit's digit, or click a room."

    def arrive(self, scene: GraphScene) -> None:
        self.scene = scene
        self.select(scene.exits[0].move if len(scene.exits) == 1 else None)

    def arrow(self, heading: Cell) -> str | None:
        if move := self.view.only_exit_toward(self.scene, heading):
            return move
        self.select(self.view.exit_toward(self.scene, heading, self.selected))
        return None

    def digit(self, digit: str) -> str | None:
        if not self.scene.graph.is_numbered:
            exits = self.scene.exits
            return exits[int(digit) - 1].move if 0 < int(digit) <= len(exits) else None
        typed = self.typed + digit
        matches = [way.move for way in self.scene.exits if way.move.startswith(typed)]
        if matches in ([], [typed]):
            self.select(None)
            return typed
        self.select(min(matches, key=len))
        self.typed = typed
        return None
