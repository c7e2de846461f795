"""The archive's screen."""

from collections.abc import Callable

from textual.containers import Container
from textual.content import Content

from tui.archive.controller import ArchiveController, Day
from tui.control.controller import Heading, Host
from tui.widgets import keys
from tui.widgets.game_table import NARROW, panel_width
from tui.widgets.keys import Key, arrow_keys
from tui.widgets.screen import ControlledScreen
from tui.widgets.stars import STAR_STYLE
from tui.widgets.text import BUTTON_STYLE, MUTED, Words, clickable, spread

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_HEAD_LINES = 6  # the bars, the month and the weekdays


class ArchiveScreen(ControlledScreen[ArchiveController]):
    """A month's calendar with its stars, beside the statistics."""

    CSS_PATH = "screen.tcss"
    KEYS = (
        Key("", "", "Choose", 1, written="arrows"),
        *arrow_keys("step"),
        Key("enter,space", "play", "Play", 0, "Play the chosen day"),
        Key("pageup,p", "turn(-1)", "Earlier", 2, "The month before", written="p"),
        Key("pagedown,n", "turn(1)", "Later", 2, "The month after", written="n"),
        Key("end,d", "to_today", "Today", 4, "Go to today", written="d"),
        keys.THEME,
        Key("escape", "back", "Back", 1, "Back to the levels"),
        keys.HELP,
        keys.MENU,
        keys.QUIT._replace(rank=3),
    )

    def __init__(self, make: Callable[[Host], ArchiveController]) -> None:
        super().__init__(make)
        self._month = Words(id="month")
        self._figures = Words(id="figures")
        self.table = Container(self._month, self._figures, id="table")

    def draw(self) -> None:
        archive = self.controller
        (width, height) = self.app.size
        aside = panel_width(width) if width >= NARROW else 0
        self._figures.display = bool(aside)
        self._figures.styles.width = aside
        across = min((width - aside) // 7, 14)
        down = min(max((height - _HEAD_LINES) // 6, 1), 5)
        lines = [
            Content.assemble(
                " " * max((7 * across - 27) // 2, 0),
                clickable(Content.styled(" ◄ ", BUTTON_STYLE), "turn(-1)"),
                (f"{archive.cursor:%B} {archive.cursor.year}".center(20), "bold"),
                clickable(Content.styled(" ► ", BUTTON_STYLE), "turn(1)"),
            ),
            Content(),
            Content.styled("".join(f" {name}".ljust(across) for name in _WEEKDAYS), MUTED),
        ]
        for week in archive.weeks():
            squares = [self._square(day, across - 1, down) for day in week]
            lines += (Content(" ").join(parts) for parts in zip(*squares, strict=True))
        self._month.say(Content("\n").join(lines))
        day = Content.styled(f"{archive.cursor:%A}, {archive.cursor}", "bold")
        figures = (
            spread(Content.styled(name, MUTED), Content(value), aside - 4)
            for name, value in archive.statistics()
        )
        self._figures.say(
            Content("\n").join([day, Content(archive.about_the_day()), Content(), *figures])
        )
        self.title_bar.show(Heading("Daily puzzles", "", ""))

    def _square(self, day: Day | None, width: int, height: int) -> list[Content]:
        """Its lines. The last of three or more is a gap."""
        if not day:
            return [Content(" " * width)] * height
        is_chosen = day.day == self.controller.cursor
        number = Content(f"{'►' if is_chosen else ' '}{day.day.day}")
        stars = Content.styled(" " + "★" * day.stars, STAR_STYLE)
        kind = (
            [Content.styled(f" {day.kind}", MUTED)] if width > len(day.kind) and height > 3 else []
        )
        lines = [number + stars] if height == 1 else [number, *kind, stars]
        lines += [Content()] * (height - 1 - len(lines))
        style = MUTED if day.is_to_come else "on $surface"
        if is_chosen:
            style = "bold on $primary 45%"
        faces = (line.truncate(width, pad=True).stylize_before(style) for line in lines)
        gap = [Content(" " * width)] * (height - len(lines))
        return [*(clickable(face, f"pick({day.day.day})") for face in faces), *gap]
