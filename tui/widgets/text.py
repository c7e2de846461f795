"""Lines of text that can be clicked. Everything here is `Content`, so nothing is read as markup."""

from collections.abc import Iterable, Sequence

from textual.content import Content
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

from puzzles.text import cell_width
from tui.control.controller import Heading
from tui.control.notice import Notice, Offer
from tui.drawing.picture import Mark
from tui.widgets.keys import Key, routed

MUTED = "$foreground-muted"
KEY_STYLE = "bold $text-accent"
BUTTON_STYLE = "bold $text on $primary 40%"
_MARK_STYLES = {"open": "bold $text-success", "chosen": "$text-warning", "danger": "$text-error"}
_TONES = {"plain": "", "hint": "$text-warning", "good": "$text-success", "bad": "$text-error"}


def clickable(content: Content, action: str) -> Content:
    """A click on it runs one of the screen's commands."""
    return content.stylize(Style.from_meta({"@click": routed(action)}))


def offer_text(offer: Offer) -> Content:
    content = Content.assemble((offer.key, KEY_STYLE), f" {offer.label}")
    return clickable(content, offer.action) if offer.action else content


def flowed(entries: Iterable[Content], width: int) -> Content:
    """Side by side, on as few lines as they fit."""
    lines: list[Content] = []
    for entry in entries:
        if lines and lines[-1].cell_length + 2 + entry.cell_length <= width:
            lines[-1] = Content("  ").join([lines[-1], entry])
        else:
            lines.append(entry)
    return Content("\n").join(lines)


def offers_text(offers: Iterable[Offer], width: int) -> Content:
    """Each is a key with its label, and can be clicked."""
    return flowed(map(offer_text, offers), width)


def notice_text(notice: Notice, width: int, inline: bool) -> Content:
    """Its offers go under it; or with `inline` beside it, if they fit."""
    tone = _TONES[notice.tone]
    parts = [Content.styled(notice.lead, f"bold {tone}"), Content(notice.text)]
    if not notice.lead:
        parts = [Content.styled(notice.text, tone or MUTED)]
    said = Content(" ").join(part for part in parts if part)
    if not notice.offers:
        return said
    fits = inline and said.cell_length + 2 + offers_text(notice.offers, 999).cell_length <= width
    return Content("  " if fits else "\n").join([said, offers_text(notice.offers, width)])


def spread(left: Content, right: Content, width: int) -> Content:
    """One line with `right` at its end; `left` gives way."""
    room = max(width - right.cell_length - 1, 1)
    return Content(" ").join([left.truncate(room, ellipsis=True, pad=True), right])


class Words(Static):
    """A `Static` that skips the layout pass when nothing has changed."""

    ALLOW_SELECT = False

    def __init__(self, content: Content | str = "", id: str | None = None) -> None:
        self._said = Content(content) if isinstance(content, str) else content
        super().__init__(self._said, id=id, markup=False)
        self.auto_links = False

    def say(self, content: Content | str, layout: bool = True) -> None:
        """Show this instead. Without `layout`, the widget keeps its size."""
        content = Content(content) if isinstance(content, str) else content
        if not content.is_same(self._said):
            self._said = content
            if layout:  # Textual would keep the old height, if a layout is already pending
                self._box_model_cache.clear()
            self.update(content, layout=layout)


class PlainWidget(Widget):
    """Its text can't be selected, and what can be clicked is not styled as a link."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False


class TitleBar(PlainWidget):
    _heading = Heading("", "", "")

    def show(self, heading: Heading) -> None:
        """Redraws only if it differs."""
        if heading != self._heading:
            self._heading = heading
            self.refresh()

    def render(self) -> Content:
        place, title, figures = self._heading
        name = clickable(Content.styled("fewest", KEY_STYLE), "back")
        parts = name, Content.styled(place, MUTED), Content.styled(title, "bold")
        left = Content("  ").join(part for part in parts if part)
        return spread(left, Content(figures), self.size.width)


class KeyBar(PlainWidget):
    """The keys that apply now, as many as fit. A click presses one."""

    _keys: Sequence[Key] = ()

    def show(self, keys: Sequence[Key]) -> None:
        """Those without a label are left out."""
        keys = [key for key in keys if key.label]
        if keys != self._keys:
            self._keys = keys
            self.refresh()

    def render(self) -> Content:
        keys = list(self._keys)
        room = self.size.width + 2
        while len(keys) > 1 and sum(cell_width(k.name + k.label) + 3 for k in keys) > room:
            least = max(reversed(keys), key=lambda key: key.rank)
            keys = [key for key in keys if not key.goes_with(least)]
        return Content("  ").join(offer_text(Offer(k.name, k.label, k.action)) for k in keys)


def mark_text(mark: Mark, with_sign: bool = False) -> Content:
    """In the theme's nearest colour to the one that it has on the board."""
    text = f"{mark.sign} {mark.text}" if with_sign and mark.sign else mark.text
    return Content.styled(text, _MARK_STYLES.get(mark.colour, MUTED))
