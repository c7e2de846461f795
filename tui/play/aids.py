"""Aids to thinking, which know nothing that the player doesn't: pins, a trail, a checkpoint."""

from typing import Any

from puzzles.puzzle import Step
from puzzles.scene import Place
from puzzles.text import plural
from tui.control.commands import command, shadowing_command
from tui.control.notice import Notice, Offer, refusal
from tui.drawing.picture import Pointer
from tui.play.player import Player
from tui.storage.settings import Settings

_PINS = ("?", "✓", "✗")


class Pinner:
    """While the player puts marks down, it takes the keys and clicks that would move."""

    NOTICE = Notice(
        "Marking:",
        "arrows choose; Enter or a click marks.",
        "hint",
        (Offer("esc", "Done", "mark"), Offer("del", "Clear all", "clear_marks")),
    )

    def __init__(self, player: Player, pins: dict[Place, str]) -> None:
        self._scene = player.board.scene
        self._pins = pins
        standing = player.game.puzzle.whereabouts(player.game.state)
        self.cursor: Place = standing[0] if standing else (0, 0)

    @shadowing_command
    def arrow(self, rows: int, columns: int) -> None:
        self.cursor = self._scene.place_beside(self.cursor, (rows, columns))

    @shadowing_command
    def confirm(self) -> None:
        """The next mark in turn, and after the last, none."""
        turn = (None, *_PINS, None)
        if pin := turn[turn.index(self._pins.pop(self.cursor, None)) + 1]:
            self._pins[self.cursor] = pin

    @shadowing_command
    def click(self, pointer: Pointer) -> None:
        place = self._scene.place_under(pointer.cell, pointer.room)
        if place is not None:
            self.cursor = place
            self.confirm()


class Aids:
    """Pins and the checkpoint last until the level is left. The trail is a setting."""

    def __init__(self, player: Player, settings: Settings) -> None:
        self._player = player
        self._game = player.game
        self._settings = settings
        self._pins: dict[Place, str] = {}
        self._checkpoint: tuple[Step, ...] | None = None
        self.pinner: Pinner | None = None

    @command
    def mark(self) -> None:
        self._player.flash = None
        self.pinner = None if self.pinner else Pinner(self._player, self._pins)

    @command
    def mark_at(self, pointer: Pointer) -> None:
        Pinner(self._player, self._pins).click(pointer)

    @command
    def clear_marks(self) -> None:
        self._pins.clear()

    @command
    def toggle_trail(self) -> None:
        self._settings.change("trail", shows := not self._settings.shows_trail)
        self._player.flash = Notice("", f"Your trail is {'shown' if shows else 'hidden'}.")

    @command
    def set_checkpoint(self) -> None:
        self._checkpoint = steps = self._game.steps
        where = f"after {plural(len(steps), 'move')}." if steps else "at the start."
        offer = Offer("]", "Return to it", "to_checkpoint")
        self._player.flash = Notice("Checkpoint", where, "good", (offer,))

    @command
    def to_checkpoint(self) -> None:
        if (steps := self._checkpoint) is None:
            self._player.flash = refusal("there is no checkpoint yet: [ sets one", "plain")
            return
        if self._game.steps[: len(steps)] == steps:
            self._player.seek(len(steps))
        else:
            self._player.take_over(steps)
        self._player.flash = Notice("", "Back at the checkpoint.", "good")

    def overlays(self) -> dict[str, Any]:
        """Its own fields of the `Picture`."""
        shown: dict[str, Any] = {"pins": dict(self._pins)}
        if self._settings.shows_trail:
            shown["trail"] = self._player.board.trail(self._game.line, self._game.position.depth)
        if self.pinner:
            cursor = self.pinner.cursor
            shown |= {"room" if isinstance(cursor, int) else "cursor": cursor, "selected": None}
            shown["offers_moves"] = False
        return shown
