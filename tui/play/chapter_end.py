"""The end of a chapter."""

from textual.content import Content

from puzzles.text import printable
from tui.control.requests import EndChapter
from tui.storage.records import MOST_STARS
from tui.widgets.dialogs import Dialog, button
from tui.widgets.stars import STAR_STYLE, chapter_list, large_stars
from tui.widgets.text import MUTED, Words
from tui.wording.results import star_count

_WIDTH = 34
_CONFETTI = "·  ✦    ·    ✦  ·     ✦    ·  ✦   ·    ✦  ·"
_COLOURS = ("$text-accent", "$text-success", "$text-primary", "$text-error", STAR_STYLE)


class ChapterEnd(Dialog[bool]):
    """Its large stars are those that every level has. It answers whether to go on."""

    def __init__(self, ending: EndChapter) -> None:
        records = [row.record for row in ending.rows]
        least = min(record.stars if record else 0 for record in records)
        verdict = {0: "End of the chapter", MOST_STARS: "A perfect chapter!"}.get(least)
        parts = [
            Content.assemble((verdict or "Chapter complete!", "bold"), f"  {star_count(records)}"),
            chapter_list(ending.rows, _WIDTH, marks_current=False),
        ]
        if ending.next_name:
            parts.append(Content.assemble(("Next: ", MUTED), printable(ending.next_name)))
        self._confetti = Words(id="confetti")
        self._beat = 0
        stars = Words(large_stars(least), id="stars")
        self._confetti.display = stars.display = bool(least)
        onward = "Go on" if ending.next_name else "More puzzles"
        buttons = [button(f"{onward}  enter", "dismiss(True)", is_main=True), button("Stay  esc")]
        body = [self._confetti, stars, Words(Content("\n\n").join(parts), id="summary")]
        super().__init__(printable(ending.name), body, buttons)

    def on_mount(self) -> None:
        self._twinkle()
        if self.app.animation_level != "none":
            self.set_interval(0.2, self._twinkle, repeat=15)

    def _twinkle(self) -> None:
        self._beat += 1
        sparks = (
            (spark, _COLOURS[(at + self._beat) % len(_COLOURS)])
            for at, spark in enumerate(_CONFETTI)
        )
        self._confetti.say(Content.assemble(*sparks), layout=False)
