"""The rules and the keys."""

from collections.abc import Iterator, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen

from puzzles.kind import Kind
from tui.control.notice import Offer
from tui.widgets.keys import QUIT, Key, bindings
from tui.widgets.text import KEY_STYLE, MUTED, Words, offers_text

_HEADING = "bold $text-primary"
_PAR = "Par is the least that a win can cost. Spending a limit loses, but you may play on."


def _on_counting(kind: Kind) -> Iterator[str]:
    if problems := [judge.problem for judge in kind.judges if judge.counts_cells]:
        yield f"Problems {', '.join(problems)} count cells, and so print one more than par."


class HelpScreen(ModalScreen[None]):
    CSS_PATH = "../widgets/dialogs.tcss"
    BINDINGS = bindings((Key("escape,question_mark,f1,enter", "dismiss"), QUIT))

    def __init__(self, kind: Kind | None, controls: str, keys: Sequence[Key]) -> None:
        super().__init__()
        self._kind = kind
        self._controls = controls
        self._keys = [key for key in keys if key.help]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = "Help"
            with VerticalScroll():
                if self._kind:
                    title = Content.styled(f"{self._kind.title} rules", _HEADING)
                    yield Words(Content.assemble(title, (f"  from {self._kind.origin}", MUTED)))
                    for rule in (
                        *(each.text for each in self._kind.rules),
                        _PAR,
                        *_on_counting(self._kind),
                    ):
                        yield Horizontal(Words("•", id="bullet"), Words(rule), classes="rule")
                yield Words(Content.styled("Keys", _HEADING), id="keys")
                if self._controls:
                    yield Words(self._controls)
                yield Words(self._key_table())
            offers = Offer("▲▼", "Scroll", ""), Offer("esc", "Close", "screen.dismiss")
            yield Words(offers_text(offers, 60), id="offers")

    def _key_table(self) -> Content:
        width = max(4, *(len(key.name) for key in self._keys))
        rows = [(key.name or "menu", key.help) for key in self._keys]
        rows.append(("^p", "Menu of every command"))
        return Content("\n").join(
            Content.assemble((f"{name:>{width}}  ", KEY_STYLE), text) for name, text in rows
        )

    def on_click(self, event: events.Click) -> None:
        if not self.query_one(".dialog").region.contains_point(event.screen_offset):
            self.dismiss()
