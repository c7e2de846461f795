"""The player's own commands: moves, undo, redo and restart."""

from collections.abc import Callable
from typing import Any

from puzzles.errors import IllegalMoveError, InputError, RulesError
from puzzles.game import Game
from puzzles.puzzle import Step
from puzzles.scene import Scene
from tui.control.commands import command
from tui.control.controller import Host
from tui.control.game_board import GameBoard
from tui.control.notice import Notice, refusal
from tui.drawing.picture import Pointer, View
from tui.play.pickers import MovePicker
from tui.shapes import parts_for


class Player:
    """A game with its board. `arrived` hears of each new position, and of the move to it."""

    def __init__(self, host: Host, game: Game, arrived: Callable[[str | None], None]) -> None:
        self.game = game
        self._arrived = arrived
        self._shown = game.position
        self.board = GameBoard(host, game.puzzle, game.state)
        self.picker = _picker_for(self.board.scene, self.board.view)
        self.flash: Notice | None = None  # shown until the next thing that the player does

    @command
    def play(self, move: str | None) -> None:
        self.flash = None
        if move is None or self.game.finished:
            return
        self.picker.select(move)
        try:
            self.game.play(move)
        except RulesError:
            raise
        except (IllegalMoveError, InputError) as error:
            self.picker.select(None)
            self.picker.arrive(self.board.scene)
            self.flash = refusal(str(error))
        else:
            self._arrive(move)

    @command
    def arrow(self, rows: int, columns: int) -> None:
        move = self.picker.arrow((rows, columns))
        self.play(move)
        legal = {step.move for step in self.game.puzzle.steps(self.game.state)}
        if move is None and legal and not self.picker.is_aiming(legal):
            self.flash = refusal("no move goes that way", "plain")

    @command
    def click(self, pointer: Pointer) -> None:
        moves = self.picker.walk(pointer)
        if len(moves) == 1:  # it may be a push that the rules refuse
            self.play(moves[0])
        elif moves:
            self._walk(moves)
        elif self.picker.walks and pointer.cell and not self.game.finished:
            self.flash = refusal("there is no way there", "plain")
        else:
            self.play(self.picker.click(pointer))

    def _walk(self, moves: list[str]) -> None:
        """They are shown as one glide, and are undone one by one."""
        before = self.game.position
        for move in moves:
            if not self.game.finished:
                self.game.play(move)
        steps = self.game.steps[before.depth :]
        self._arrive(steps[0].move if len(steps) == 1 else None)
        if len(steps) > 1:
            self.board.glide(before.state, steps)

    @command
    def next_piece(self, by: int) -> None:
        self.flash = None
        self.picker.next_stop(by)

    @command
    def digit(self, digit: str) -> None:
        self.play(self.picker.digit(digit))

    @command
    def confirm(self) -> None:
        self.play(self.picker.selected)

    @command
    def erase(self) -> None:
        """Take back a typed digit, or else a move."""
        if typed := self.picker.typed:
            self.picker.select(None)
            for digit in typed[:-1]:
                self.picker.digit(digit)
        else:
            self.undo()

    @command
    def undo(self) -> None:
        self._travel(self.game.undo(), "there is nothing to undo")

    @command
    def redo(self) -> None:
        self._travel(self.game.redo(), "there is nothing to redo")

    @command
    def restart(self) -> None:
        self._travel(self.game.restart(), "this is the start")

    @command
    def seek(self, depth: int) -> None:
        """Undo until this many moves stand."""
        if depth <= self.game.position.depth:
            self.game.seek(depth)
            self._arrive(None)

    def take_over(self, steps: tuple[Step, ...]) -> None:
        """Go on from the end of these steps. Undo still leads back to the game as it was."""
        played = self.game.steps
        if steps[: len(played)] != played:
            self.game.restart()
        for step in steps[self.game.position.depth :]:
            self.game.take(step)
        self._arrive(None)

    def _travel(self, has_moved: bool, otherwise: str) -> None:
        if has_moved:
            self._arrive(None)
        elif not self.game.finished:
            self.flash = refusal(otherwise, "plain")

    def _arrive(self, move: str | None) -> None:
        was = self._shown
        self._shown = self.game.position
        self.flash = None
        try:
            self.board.follow(was, self._shown)
        except RulesError:
            self._shown = was
            self.undo()  # as far as it takes: the start can always be shown
            raise
        self.picker.arrive(self.board.scene)
        self._arrived(move)


def _picker_for(scene: Scene, view: View[Any]) -> MovePicker[Any]:
    """The picker for this scene's way of moving."""
    picker: MovePicker[Any] = parts_for(scene).picker.load()(scene, view)
    return picker
