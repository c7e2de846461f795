"""Playing a level: its keys, and the ways on to other levels."""

from datetime import date

from puzzles.errors import InputError
from puzzles.kind import Kind
from puzzles.puzzle import Outcome
from puzzles.registry import kind_of
from tui.control.notice import Notice, Offer
from tui.play.pickers import controls
from tui.screens.analysed import AnalysedScreen
from tui.screens.board_screen import SWITCH_VIEW
from tui.storage.library import GENERATED
from tui.widgets import keys
from tui.widgets.keys import Key, arrow_keys, bindings


class PlayScreen(AnalysedScreen):
    KEYS = (
        Key("", "", "Move", 1, written="arrows"),
        *arrow_keys("arrow"),
        *(Key(str(digit), f"digit('{digit}')") for digit in range(10)),
        Key("enter,space", "confirm", help="Play the highlighted move"),
        Key("u", "undo", "Undo", 1, "Undo"),
        Key("backspace", "erase"),
        Key("y", "redo", "Redo", 6, "Redo"),
        Key("r", "restart", "Restart", 4, "Restart; this can be undone"),
        Key("i", "hint", "Hint", 0, "Hint: the outlook, then a best move, then play it"),
        Key("s", "solution", "Solution", 1, "Replay the optimal solution from here"),
        Key("b", "back_to_par", help="Back to the last position from which par was possible"),
        Key("a", "analysis", "Analysis", 4, "Analysis: grade every move, on or off"),
        Key("w", "watch", "Watch", 6, "Watch the textbook search"),
        Key("v", "review", help="Review the finished game"),
        Key("", "toggle_dead_ends", help="Turn the dead end notice on or off"),
        Key("e", "edit", "Edit", 3, "Edit this puzzle"),
        Key("c", "share", help="Copy this puzzle's share code"),
        Key("n", "turn(1)", "Next", 5, "Next puzzle"),
        Key("n", "another", help="Another puzzle like this one"),
        Key("d", "share_daily", "Result", 3, "Copy the daily result"),
        Key("", "new_puzzle", help="New puzzle from the generator"),
        Key("p", "turn(-1)", help="Previous puzzle"),
        Key("g", "list", "List", 7, "List all the puzzles"),
        SWITCH_VIEW,
        Key("plus,equals_sign", "zoom(1)", help="Zoom in"),
        Key("minus", "zoom(-1)", help="Zoom out"),
        keys.OPEN._replace(rank=7),
        Key("f5", "reload", help="Reload the file"),
        keys.THEME,
        Key("escape", "back", "Back", 4, "Back"),
        keys.HELP,
        keys.MENU,
        keys.QUIT,
    )
    BINDINGS = bindings(KEYS)

    def onward(self) -> Offer:
        if self.index + 1 < len(self.source.levels):
            return Offer("n", "Next puzzle", "turn(1)")
        if self.source.day:
            return Offer("d", "Copy the result", "share_daily")
        if self.source.name == GENERATED:
            return Offer("n", "Another", "another")
        return Offer("esc", "More puzzles", "back")

    def action_new_puzzle(self) -> None:
        self.fewest.new_puzzle(kind_of(self.level.puzzle))

    def action_another(self) -> None:
        self.fewest.new_puzzle(kind_of(self.level.puzzle), asks=False)

    def action_share_daily(self) -> None:
        self.fewest.share_daily(date.fromisoformat(self.source.day or ""))

    def action_turn(self, by: int) -> None:
        if 0 <= self.index + by < len(self.source.levels):
            self.load(self.source, self.index + by)
        else:
            self.notify(f"This is the {'last' if by > 0 else 'first'} puzzle here.", timeout=2)

    def action_list(self) -> None:
        self.fewest.show_list(self.source, self.index)

    def action_edit(self) -> None:
        self.fewest.editors.edit(self.source, self.index)

    def action_share(self) -> None:
        self.fewest.share(self.level)

    def action_reload(self) -> None:
        try:
            source = self.fewest.library.reread(self.source.path or "")
        except InputError as error:
            return self.say(Notice("Not reloaded:", str(error), "bad"))
        self.load(source, min(self.index, len(source.levels) - 1))
        return self.notify("Reloaded.", timeout=2)

    def action_back(self) -> None:
        if self.coach.waiting or self.background.progress:
            self.coach.stop()
            self._hint_presses = 0
            self.say(Notice("", "The search is stopped."))
        elif self.picker.typed:
            self.picker.select(None)
            self.show()
        else:
            self.leave()

    def leave(self) -> None:
        self.fewest.show_home(self.source, self.index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "reload":
            return self.source.path is not None
        if action == "review":
            return self.game.outcome is not Outcome.PLAYING and bool(self.game.position.depth)
        if action == "another":
            return self.source.name == GENERATED
        if action == "share_daily":
            return bool(self.source.day) and self.game.outcome is Outcome.WON
        if action == "turn":
            return len(self.source.levels) > 1
        return super().check_action(action, parameters)

    def help_topic(self) -> tuple[Kind | None, str]:
        kind, _ = super().help_topic()
        return kind, f"{controls(self.scene)} The letters h j k l are arrows too."
