"""A game's board as it is on show, for playing, replaying and reviewing."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, cast

from puzzles.costs import Cost
from puzzles.game import Game, Position
from puzzles.grids.tiles import tiles_among
from puzzles.kind import Kind, Rule
from puzzles.puzzle import Puzzle, State, Step
from puzzles.registry import kind_of
from puzzles.scene import GridMove, GridScene, Motion
from solvers.solver import Solution, Status
from tui.control.commands import command
from tui.control.controller import Controller, Heading, Host
from tui.control.notice import Notice
from tui.control.requests import Back, ChapterRow, Toast
from tui.drawing.picture import Animation, Frame, Leg, Picture, Transition
from tui.drawing.views import view_for

_GLIDE = "glide"  # stands for many moves
_LONGEST_UNDO = 0.2  # seconds
_TRAIL_LENGTH = 40  # moves drawn on each side of the current one


class Card(NamedTuple):
    """What a win has earned."""

    stars: int
    advice: str  # toward the next


class Sidelines(NamedTuple):
    """What a tall panel has room for."""

    chapter: str
    levels: Sequence[ChapterRow]
    stars: int | None  # earned so far, if the game is one that earns any
    is_helped: bool


class GameDisplay(NamedTuple):
    """What there is to show of a game."""

    heading: Heading
    frame: Frame
    game: Game
    line: Sequence[Position]  # it may run on past the game's position
    note: str | None
    notice: Notice
    card: Card | None = None
    sidelines: Sidelines | None = None


class GameBoard:
    """The scene, the view that draws it, and the animation of the move that led to it."""

    def __init__(self, host: Host, puzzle: Puzzle, state: State, wants_map: bool = True) -> None:
        self._host = host
        self.puzzle = puzzle
        self.scene = puzzle.scene(state)
        self.view = view_for(self.scene, host.post, wants_map)
        self._animation: Animation | None = None
        self._scene_of = lru_cache(4 * _TRAIL_LENGTH)(puzzle.scene)

    def jump_to(self, state: State) -> None:
        """Show another state, without an animation."""
        self.scene = self.puzzle.scene(state)
        self._animation = None

    def follow(self, was: Position, now: Position, most_seconds: float = 1) -> None:
        """Show a new position, with an animation if it is one move from the last."""
        old_scene = self.scene
        steps = self.puzzle.steps
        self.jump_to(now.state)
        if now.step and now.depth == was.depth + 1 and now.step in steps(was.state):
            forwards = Transition[Any](old_scene, now.step.move, self.scene)
            self._animation = Animation(forwards, False, most_seconds)
        elif was.step and was.depth == now.depth + 1 and was.step in steps(now.state):
            backwards = Transition[Any](self.scene, was.step.move, old_scene)
            self._animation = Animation(backwards, True, min(most_seconds, _LONGEST_UNDO))

    def glide(self, origin: State, steps: Sequence[Step]) -> None:
        """Animate these steps on a grid as one move, which has led to the scene on show."""
        before = self.puzzle.scene(origin)
        assert isinstance(before, GridScene)
        paths = [[piece.cell] for piece in before.pieces]
        scene = before
        for step in steps:
            ends = {motion.origin: motion.destination for motion in scene.motions(step.move)}
            for path in paths:
                path.append(ends[path[-1]])
            scene = cast(GridScene, self.puzzle.scene(step.state))
        motions = tuple(
            Motion(piece.figure, path[0], path[-1], via=tuple(path[1:-1]))
            for piece, path in zip(before.pieces, paths, strict=True)
        )
        gliding = before._replace(moves=(GridMove(_GLIDE, (0, 0), motions),))
        self._animation = Animation(Transition[Any](gliding, _GLIDE, self.scene), False, 1)

    def trail(self, line: Sequence[Position], depth: int, first: int = 0) -> tuple[Leg[Any], ...]:
        """The moves of a line that lie near this depth, from depth `first` on."""
        start = max(depth - _TRAIL_LENGTH, first)
        return tuple(
            Leg[Any](
                self._scene_of(before.state), after.step.move, after.depth, after.depth <= depth
            )
            for before, after in pairwise(line[start : depth + _TRAIL_LENGTH + 1])
            if after.step
        )

    def frame(self, **overlays: Any) -> Frame:
        """The scene with these fields of `Picture` over it."""
        return Frame(self.view, Picture[Any](self.scene, **overlays), self._animation)

    @command
    def zoom(self, by: int) -> None:
        self.view.zoom(by)

    @command
    def switch_view(self) -> None:
        if not self.view.switch():
            self._host.ask(Toast("This room has more roads than a map of this size can show."))


def with_tiles(kind: Kind, symbols: str) -> Kind:
    """With a rule added for each of these tiles, for the help."""
    rules = [
        f"{tile.name.capitalize()} ({tile.symbols}): {tile.rule}" for tile in tiles_among(symbols)
    ]
    return kind._replace(rules=(*kind.rules, *map(Rule, rules)))


def figures(par: Solution | None, limit: Cost | None, is_searching: bool = False) -> str:
    """The par and the limit, for the title bar."""
    if par is None:
        shown = "par …" if is_searching else "par ?"
    elif par.cost is None:
        shown = "impossible" if par.status is Status.UNSOLVABLE else "par ?"
    else:
        shown = f"par {par.cost:,}"
    return shown if limit is None else f"{shown}   limit {limit:,}"


class BoardController(Controller):
    """The controller of a screen that shows one puzzle on a `GameBoard`."""

    board: GameBoard
    _has_failed = False

    @property
    def parts(self) -> Sequence[object]:
        return (self.board,)

    def allows(self, name: str) -> bool:
        return name != "switch_view" or self.board.view.can_switch

    def failed(self, error: Exception) -> None:
        """It can't go on, and goes back to the game."""
        if not self._has_failed:
            self._has_failed = True
            super().failed(error)
            self.host.ask(Back())

    def help_topic(self) -> tuple[Kind | None, str]:
        return with_tiles(kind_of(self.board.puzzle), self.board.puzzle.tiles), ""
