"""How arrows and digits pick a move, for each shape of scene."""

from collections.abc import Callable

from puzzles.scene import Cell, GraphScene, GridMove, GridScene, Scene

ExitFinder = Callable[[Cell, str | None], str | None]


class MovePicker:
    """`arrow` and `digit` return a move to play at once, or only change what is selected."""

    def __init__(self) -> None:
        self.selected: str | None = None
        self.candidates: frozenset[str] = frozenset()
        self.typed = ""

    def arrive(self, scene: Scene) -> None:
        """Take up a new position."""
        self.select(None)

    def select(self, move: str | None) -> None:
        self.selected, self.candidates, self.typed = move, frozenset(), ""

    def arrow(self, heading: Cell) -> str | None:
        return None

    def digit(self, digit: str) -> str | None:
        return None


class PushPicker(MovePicker):
    """An arrow is a move."""

    def arrive(self, scene: Scene) -> None:
        assert isinstance(scene, GridScene)
        self._moves = {option.heading: option.move for option in scene.moves}
        self.select(None)

    def arrow(self, heading: Cell) -> str | None:
        return self._moves.get(heading)


def _along(jump: Cell, heading: Cell) -> int:
    return jump[0] * heading[0] + jump[1] * heading[1]


class JumpPicker(MovePicker):
    """One arrow picks the long leg and a crossing arrow the side. Repeated, that is the leg."""

    def __init__(self) -> None:
        super().__init__()
        self._moves: tuple[GridMove, ...] = ()
        self._leg: Cell | None = None
        self._side: Cell | None = None

    def arrive(self, scene: Scene) -> None:
        assert isinstance(scene, GridScene)
        kept = next((o.heading for o in self._moves if o.move == self.selected), None)
        self._moves = scene.moves
        self.select(next((option.move for option in self._moves if option.heading == kept), None))

    def select(self, move: str | None) -> None:
        super().select(move)
        self._leg = self._side = None

    def arrow(self, heading: Cell) -> str | None:
        crosses = self._leg is not None and _along(self._leg, heading) == 0
        leg, side = (self._leg, heading) if crosses and heading != self._side else (heading, None)
        assert leg is not None
        options = [o for o in self._moves if _along(o.heading, leg) == max(map(abs, o.heading))]
        if side and len(options) == 1:  # a straight leap has no side to pick
            self._leg = None
            return self.arrow(heading)
        if side:
            options = [option for option in options if _along(option.heading, side) > 0]
        legal = [option.move for option in options if option.motions]
        self.select(options[0].move if len(options) == 1 else legal[0] if len(legal) == 1 else None)
        self.candidates = frozenset(() if self.selected else legal)
        self._leg, self._side = leg, side
        return None

    def digit(self, digit: str) -> str | None:
        index = int(digit) - 1
        return self._moves[index].move if 0 <= index < len(self._moves) else None


class RoomPicker(MovePicker):
    """Arrows highlight an exit. A typed number plays once no other exit could be meant."""

    def __init__(self, exit_toward: ExitFinder) -> None:
        super().__init__()
        self._exit_toward = exit_toward
        self._exits: list[str] = []

    def arrive(self, scene: Scene) -> None:
        assert isinstance(scene, GraphScene)
        self._exits = [way.move for way in scene.exits]
        self.select(self._exits[0] if len(self._exits) == 1 else None)

    def arrow(self, heading: Cell) -> str | None:
        self.select(self._exit_toward(heading, self.selected))
        return None

    def digit(self, digit: str) -> str | None:
        typed = self.typed + digit
        matches = [move for move in self._exits if move.startswith(typed)]
        if matches in ([], [typed]):
            self.select(None)
            return typed
        self.select(min(matches, key=len))
        self.typed = typed
        return None


def picker_for(scene: Scene, exit_toward: ExitFinder) -> MovePicker:
    if isinstance(scene, GraphScene):
        return RoomPicker(exit_toward)
    return JumpPicker() if scene.jumps else PushPicker()


def controls(scene: Scene) -> str:
    """How to move, in a sentence or two."""
    if isinstance(scene, GraphScene):
        return "Type a room's number, or click it. Arrows and Enter work too."
    if scene.jumps:
        return "Press a landing's digit, or click it. Arrows aim: long leg, side, Enter."
    return "Press an arrow, or click beside a piece."
