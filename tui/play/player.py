"""The player's own commands: moves, undo, redo and restart."""

from collections.abc import Callable

from puzzles.errors import IllegalMoveError, InputError
from puzzles.game import Game
from puzzles.puzzle import Step
from tui.control.controller import Host
from tui.control.game_board import GameBoard
from tui.control.notice import Notice, refusal
from tui.play.pickers import picker_for


class Player:
    """A game with its board. `arrived` hears of each new position, and of the move to it."""

    def __init__(self, host: Host, game: Game, arrived: Callable[[str | None], None]) -> None:
        self.game, self._arrived, self._shown = game, arrived, game.position
        self.board = GameBoard(host, game.puzzle, game.state)
        self.picker = picker_for(self.board.scene, self.board.view)
        self.flash: Notice | None = None  # shown until the next thing that the player does

    def play(self, move: str | None) -> None:
        self.flash = None
        if move is None or self.game.finished:
            return
        self.picker.select(move)
        try:
            self.game.play(move)
        except (IllegalMoveError, InputError) as error:
            self.picker.select(None)
            self.picker.arrive(self.board.scene)
            self.flash = refusal(str(error))
        else:
            self._arrive(move)

    def arrow(self, rows: int, columns: int) -> None:
        move = self.picker.arrow((rows, columns))
        self.play(move)
        aims = self.picker.candidates | {self.picker.selected}
        legal = {step.move for step in self.game.puzzle.steps(self.game.state)}
        if move is None and legal and not aims & legal:
            self.flash = refusal("no move goes that way", "plain")

    def digit(self, digit: str) -> None:
        self.play(self.picker.digit(digit))

    def confirm(self) -> None:
        self.play(self.picker.selected)

    def erase(self) -> None:
        """Take back a typed digit, or else a move."""
        if typed := self.picker.typed:
            self.picker.select(None)
            for digit in typed[:-1]:
                self.picker.digit(digit)
        else:
            self.undo()

    def undo(self) -> None:
        self._travel(self.game.undo(), "there is nothing to undo")

    def redo(self) -> None:
        self._travel(self.game.redo(), "there is nothing to redo")

    def restart(self) -> None:
        self._travel(self.game.restart(), "this is the start")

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
        was, self._shown, self.flash = self._shown, self.game.position, None
        self.board.follow(was, self._shown)
        self.picker.arrive(self.board.scene)
        self._arrived(move)
