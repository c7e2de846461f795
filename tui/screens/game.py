"""A game on screen: its moves, its undo history, and its record."""

import os
from typing import Any

from textual.content import Content

from puzzles.errors import IllegalMoveError, InputError
from puzzles.game import Game, Position
from puzzles.puzzle import Outcome, Step
from puzzles.scene import GridScene
from puzzles.sources import Source
from puzzles.text import printable
from tui.background import Background
from tui.drawing.picture import ARROWS, Picture
from tui.play import notices
from tui.play.coach import Coach
from tui.control.notice import Notice, Offer
from tui.play.pickers import controls, picker_for
from tui.screens.board_screen import BoardScreen
from tui.storage.progress import SavedGame
from tui.widgets.board import Board
from tui.widgets.move_list import MoveList
from tui.widgets.text import clickable
from tui.wording.phrases import title_of


class GameScreen(BoardScreen):
    flash: Notice | None = None
    hinted_move: str | None = None  # it stays selected when the mouse leaves

    def __init__(self, source: Source, index: int, is_recorded: bool = True) -> None:
        super().__init__()
        self.background = Background(self.call_later, self._give_up)
        self.is_recorded = is_recorded
        self.take_up(source, index)

    def _give_up(self) -> None:
        self.coach.stop()
        self.say(notices.OUT_OF_MEMORY)

    def take_up(self, source: Source, index: int) -> None:
        self.source, self.index = source, index
        level = source.levels[index]
        if self.is_recorded:
            self.saved_game = self.fewest.progress.open_game(level)
        else:
            self.saved_game = SavedGame(level, Game(level.puzzle, level.limit))
        self.background.cancel()
        self.begin(level, self.saved_game.game)
        self.coach = Coach(level.puzzle, self.background, self._heard_from_coach)
        self.picker = picker_for(self.scene, self.board.exit_toward)
        self.arrive(None)
        self.flash = notices.resumed(self.game) if self.saved_game.resumed else None

    def load(self, source: Source, index: int) -> None:
        self.take_up(source, index)
        self.coach.find_par()
        self.show()

    def on_mount(self) -> None:
        self.set_interval(0.1, lambda: self.show() if self.background.busy else None)
        self.coach.find_par()
        self.show()

    def on_unmount(self) -> None:
        self.background.cancel()

    def arrive(self, was: Position | None) -> None:
        self.flash = self.hinted_move = None
        self.coach.drop_question()
        self.picker.arrive(self.scene)
        self.record()

    def record(self) -> None:
        if self.is_recorded:
            par = self.coach.par.cost if self.coach.par else None
            self.fewest.progress.save(self.saved_game, self.source, self.index, par)

    def _heard_from_coach(self) -> None:
        if self.game.finished:  # the win may have come before the par
            self.record()
        self.show()

    def show(self) -> None:
        if self.is_attached:
            self.present(self.picture(), self.game.line, self.notice(), self.controls())
            self.title_bar.show(*self.heading(), self.figures(self.coach.par, self.background.busy))

    def picture(self) -> Picture[Any]:
        return Picture[Any](
            self.scene,
            offers_moves=True,
            selected=self.picker.selected,
            candidates=self.picker.candidates,
            won=self.game.outcome is Outcome.WON,
        )

    def heading(self) -> tuple[str, str]:
        count, name = len(self.source.levels), printable(os.path.basename(self.source.name))
        place = f"{name} {self.index + 1}/{count}" if count > 1 else name
        return place, title_of(self.level, self.index + 1) if self.level.title else ""

    def notice(self) -> Notice:
        game, progress = self.game, self.background.progress
        if self.flash:
            return self.flash
        if progress and self.coach.waiting:
            return notices.searching(progress)
        if ending := notices.ending(game, self.coach.par, self.onward()):
            return ending
        if self.picker.typed:
            go = Offer("enter", "Go", "confirm")
            return Notice(f"Room {self.picker.typed}_", "", "hint", (go,))
        if advice := self.advice():
            return advice
        if game.out_of_limit:
            return notices.out_of_limit(game)
        return notices.searching(progress) if progress else Notice("", controls(self.scene))

    def advice(self) -> Notice | None:
        """What the solver has to say about this position."""
        return None

    def onward(self) -> Offer:
        """What to do after a win."""
        raise NotImplementedError

    def controls(self) -> Content:
        if not isinstance(self.scene, GridScene) or self.scene.jumps:
            return Content()
        return Content(" ").join(
            clickable(Content.styled(f"  {ARROWS[heading]}  ", "bold on $panel"), f"arrow{heading}")
            for heading in ((0, -1), (-1, 0), (1, 0), (0, 1))
        )

    def say(self, notice: Notice) -> None:
        """Show this until the next thing that the player does."""
        self.flash = notice
        self.show()

    def play(self, move: str | None) -> None:
        self.flash = None
        if move is None or self.game.finished:
            return self.show()
        self.picker.select(move)
        try:
            self.game.play(move)
        except (IllegalMoveError, InputError) as error:
            self.picker.select(None)
            self.picker.arrive(self.scene)
            return self.say(notices.refusal(str(error)))
        return self.catch_up()

    def action_arrow(self, rows: int, columns: int) -> None:
        move = self.picker.arrow((rows, columns))
        self.play(move)
        aims = self.picker.candidates | {self.picker.selected}
        legal = {step.move for step in self.game.puzzle.steps(self.game.state)}
        if move is None and legal and not aims & legal:
            self.say(notices.refusal("no move goes that way")._replace(tone="plain"))

    def action_digit(self, digit: str) -> None:
        self.play(self.picker.digit(digit))

    def action_confirm(self) -> None:
        self.play(self.picker.selected)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if event.clicked:
            self.play(event.move)
        elif event.move or not self.hinted_move:
            self.picker.select(event.move)
            self.show()

    def on_move_list_picked(self, event: MoveList.Picked) -> None:
        if event.depth <= self.game.position.depth:
            self.game.seek(event.depth)
            self.catch_up()

    def action_undo(self) -> None:
        self._after(self.game.undo(), "there is nothing to undo")

    def action_redo(self) -> None:
        self._after(self.game.redo(), "there is nothing to redo")

    def action_restart(self) -> None:
        self._after(self.game.restart(), "this is the start")

    def _after(self, changed: bool, otherwise: str) -> None:
        if changed:
            self.catch_up()
        elif not self.game.finished:
            self.say(notices.refusal(otherwise)._replace(tone="plain"))

    def action_erase(self) -> None:
        typed = self.picker.typed
        if not typed:
            return self.action_undo()
        self.picker.select(None)
        for digit in typed[:-1]:
            self.picker.digit(digit)
        return self.show()

    def take_over(self, steps: tuple[Step, ...]) -> None:
        """Go on from the end of these steps. Undo still leads back to the game as it was."""
        played = self.game.steps
        if steps[: len(played)] != played:
            self.game.restart()
        for step in steps[self.game.position.depth :]:
            self.game.take(step)
        self.catch_up()

    def action_zoom(self, by: int) -> None:
        self.board.zoom(by)
