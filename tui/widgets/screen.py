"""What every full screen shares: a table of keys, with its key bar, help and palette entries."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import SystemCommand
from textual.screen import Screen

from puzzles.kind import Kind
from tui.widgets.keys import Key
from tui.widgets.text import KeyBar

if TYPE_CHECKING:
    from tui.app import FewestApp


class KeyedScreen(Screen[None]):
    KEYS: ClassVar[Sequence[Key]] = ()

    def __init__(self) -> None:
        super().__init__()
        self.key_bar = KeyBar()

    @property
    def fewest(self) -> "FewestApp":
        return cast("FewestApp", self.app)

    def labels_now(self) -> dict[str, str]:
        """By action, the key bar's labels that depend on the moment."""
        return {}

    def keys_now(self) -> list[Key]:
        labels = self.labels_now()
        return [
            key._replace(label=labels.get(key.action, key.label))
            for key in self.KEYS
            if self.check_action(key.action.partition("(")[0], ())
        ]

    def commands(self) -> Iterator[SystemCommand]:
        for key in self.keys_now():
            if key.help and key.action:
                run = partial(self.app.run_action, key.action, self)
                yield SystemCommand(f"{key.help}  ({key.name})" if key.name else key.help, "", run)

    def help_topic(self) -> tuple[Kind | None, str]:
        """The kind whose rules the help gives, and a paragraph on the controls."""
        return None, ""

    def action_help(self) -> None:
        from tui.widgets.help import HelpScreen

        self.app.push_screen(HelpScreen(*self.help_topic(), self.keys_now()))

    def action_open(self) -> None:
        from tui.open_dialog.screen import OpenScreen  # its text area is slow to import

        self.app.push_screen(OpenScreen(self.fewest.library, self.fewest.settings.recent))
