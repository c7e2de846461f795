"""Playing a draft. It starts fresh, records nothing, and leads only back to the editor."""

from puzzles.level import Level
from puzzles.sources import Source
from tui.control.notice import Offer
from tui.play.screen import PlayScreen
from tui.widgets.keys import Key


class PlaytestScreen(PlayScreen):
    def __init__(self, level: Level) -> None:
        super().__init__(Source("Playtest", [level]), 0, is_recorded=False)

    def onward(self) -> Offer:
        return Offer("e", "Back to the editor", "edit")

    def keys_now(self) -> list[Key]:
        return [key._replace(rank=0) if key.action == "edit" else key for key in super().keys_now()]

    def leave(self) -> None:
        self.app.pop_screen()

    def action_edit(self) -> None:
        self.leave()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("list", "open", "new_puzzle") and super().check_action(
            action, parameters
        )
