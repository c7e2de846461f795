"""The layout that playing, replaying and reviewing share: a board, and a panel by it."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from tui.control.game_board import GameDisplay
from tui.drawing.picture import Frame
from tui.widgets.board import Board
from tui.widgets.panel import Panel

NARROW = 60  # columns, under which no panel stands beside the board
_BAR_HEIGHT = 3
_PANEL_PADDING = 4
_NOTHING = Content()


def panel_width(screen_width: int) -> int:
    """The columns that a side panel takes."""
    return min(max(screen_width // 4, 28), 52)


class GameTable(Container):
    """Call `fit`, which sets `in_bar` and `text_width`, and then `show`."""

    def __init__(self) -> None:
        super().__init__(id="table")
        self.board = Board()
        self.panel = Panel()
        self.in_bar = False
        self.text_width = 0

    def compose(self) -> ComposeResult:
        yield from (self.board, self.panel)

    def fit(self, frame: Frame, has_sheet: bool = False) -> None:
        """The panel gives up its place beside the board, then its height, before that scrolls."""
        width = self.app.size.width
        height = self.app.size.height - 2
        least_width, least_height = frame.view.least_size(frame.picture.scene)
        self.in_bar = in_bar = least_width > width - panel_width(width) or width < NARROW
        self.text_width = width - 2 if in_bar else panel_width(width) - _PANEL_PADDING
        slim = least_width <= width and height - _BAR_HEIGHT < least_height < height
        self.set_class(in_bar, "-bar")
        self.set_class(in_bar and slim and not has_sheet, "-slim")
        wanted = width if in_bar else panel_width(width)
        if self.panel.styles.width is None or self.panel.styles.width.value != wanted:
            self.panel.styles.width = wanted

    def show(
        self, shown: GameDisplay, controls: Content = _NOTHING, sheet: Content = _NOTHING
    ) -> None:
        """A sheet takes the place of the level's note."""
        self.board.show(shown.frame)
        self.panel.show(shown, controls, sheet, self.text_width, self.in_bar)
