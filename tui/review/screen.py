"""The review screen."""

from collections.abc import Callable

from textual.content import Content

from tui.control.controller import Host
from tui.review.controller import ReviewController
from tui.widgets import keys
from tui.widgets.game_table import GameTable
from tui.widgets.keys import Key
from tui.widgets.screen import ControlledScreen
from tui.widgets.text import MUTED, mark_text
from tui.wording.grades import chart, mark_of

_CHART_HEIGHT = 3


class ReviewScreen(ControlledScreen[ReviewController]):
    """The board, each move with its grade, and a chart of the cost to win."""

    KEYS = (
        Key("", "", "Step", 1, written="arrows"),
        Key("left,up,h,k", "step(-1)", help="The move before", written="◄"),
        Key("right,down,l,j", "step(1)", help="The move after", written="►"),
        Key("home", "seek(0)", help="The first move"),
        Key("end", "seek(1000000000)", help="The last move"),
        Key("enter", "retry", "Retry from here", 0, "Play on from this position"),
        Key("b", "retry_mistake", "From the mistake", 4, "Play on from before the first mistake"),
        keys.SWITCH_VIEW,
        keys.THEME,
        Key("escape,v", "back", "Back", 1, "Return to your game as it was"),
        keys.HELP,
        keys.MENU._replace(rank=6),
        keys.QUIT,
    )

    def __init__(self, make: Callable[[Host], ReviewController]) -> None:
        super().__init__(make)
        self.table: GameTable = GameTable()
        self.table.add_class("-review")
        grades = self.controller.grades
        self.table.panel.moves.annotate(lambda depth: mark_text(mark_of(grades[depth - 1])))

    def draw(self) -> None:
        shown = self.controller.display()
        self.table.fit(shown.frame, has_sheet=True)
        self.table.show(shown, sheet=self._chart(shown.game.position.depth))
        self.title_bar.show(shown.heading)

    def _chart(self, depth: int) -> Content:
        par = self.controller.review.par
        grades = self.controller.grades
        title = Content.styled("Cost to win", MUTED)
        width = self.table.text_width
        if self.table.in_bar:
            bars = chart(par, grades, width - 14, 1, depth)[0]
            return Content.assemble(title, "  ", (bars, "$text-primary"))
        bars = "\n".join(chart(par, grades, width, _CHART_HEIGHT, depth))
        return Content.assemble(title, "\n", (bars, "$text-primary"))
