"""The play screen."""

from collections.abc import Callable

from textual.content import Content

from tui.control.controller import Host
from tui.drawing.picture import ARROWS
from tui.play.controller import PlayController
from tui.play.grade_list import heat_legend, options_text
from tui.widgets import keys
from tui.widgets.board import Board
from tui.widgets.game_table import GameTable
from tui.widgets.keys import Key, arrow_keys
from tui.widgets.screen import ControlledScreen
from tui.widgets.text import BUTTON_STYLE, clickable

_MOST_LISTED = 8
_ARROW_BUTTONS = Content(" ").join(
    clickable(Content.styled(f"  {ARROWS[heading]}  ", BUTTON_STYLE), f"arrow{heading}")
    for heading in ((0, -1), (-1, 0), (1, 0), (0, 1))
)


class PlayScreen(ControlledScreen[PlayController]):
    """The board and its panel, with the keys of play."""

    KEYS = (
        Key("", "", "Move", 1, written="arrows"),
        *arrow_keys("arrow"),
        *(Key(str(digit), f"digit('{digit}')") for digit in range(10)),
        Key("enter,space", "confirm", help="Play the highlighted move; after a win, go on"),
        Key("tab", "next_piece(1)", "Pick", 1, "Pick the next piece, or way of moving"),
        Key("shift+tab", "next_piece(-1)"),
        Key("u", "undo", "Undo", 1, "Undo"),
        Key("backspace", "erase"),
        Key("y", "redo", "Redo", 6, "Redo"),
        Key("r", "restart", "Restart", 1, "Restart; this can be undone"),
        Key("i", "hint", "Hint", 0, "Hint: the idea, then a best move, then play it"),
        Key("s", "solution", "Solution", 1, "Replay the optimal solution from here"),
        Key("b", "back_to_par", help="Back to the last position from which par was possible"),
        Key("a", "analysis", "Analysis", 4, "Analysis: grade every move, on or off"),
        Key("w", "watch", "Watch", 6, "Watch the textbook search"),
        Key("v", "review", help="Review the finished game"),
        Key(
            "exclamation_mark",
            "toggle_dead_ends",
            help="Turn the dead end notice on or off",
            written="!",
        ),
        Key("x", "mark", "Mark", 5, "Mark cells or rooms; so does a right click"),
        Key("delete", "clear_marks", help="Clear the marks", written="del"),
        Key("f", "toggle_trail", "Trail", 6, "Show or hide the trail of your moves"),
        Key("left_square_bracket", "set_checkpoint", "Checkpoint", 7, "Set a checkpoint here"),
        Key("right_square_bracket", "to_checkpoint", help="Return to the checkpoint"),
        Key("e", "edit", "Edit", 3, "Edit this puzzle"),
        Key("c", "share", help="Copy this puzzle's share code"),
        Key("", "copy_moves", help="Copy your moves"),
        Key("", "draw('.svg')", help="Draw this position as an SVG picture"),
        Key("", "draw('.png')", help="Draw this position as a PNG picture"),
        Key("", "draw('.svg', True)", help="Draw your moves, or the optimal route, as SVG arrows"),
        Key("", "draw('.png', True)", help="Draw your moves, or the optimal route, as PNG arrows"),
        Key(
            "",
            "draw('.gif', True)",
            help="Draw your moves, or the optimal route, as an animated GIF",
        ),
        Key("", "draw('.html')", help="Draw this pack as a worksheet to print"),
        Key("n", "turn(1)", "Next", 5, "Next puzzle"),
        Key("n", "another", "", 0, "Another puzzle like this one; or skip to an easier round"),
        Key("d", "share_daily", "Result", 3, "Copy the daily result"),
        Key("", "new_puzzle", help="New puzzle from the generator"),
        Key("p", "turn(-1)", help="Previous puzzle"),
        Key("g", "browse", "List", 7, "List all the puzzles"),
        keys.SWITCH_VIEW,
        *keys.ZOOM,
        keys.OPEN._replace(rank=7),
        Key("f5", "reload", help="Reload the file, and any rules file"),
        keys.THEME,
        Key("escape", "back", "Back", 1, "Back"),
        keys.HELP,
        keys.MENU,
        keys.QUIT._replace(rank=3),
    )

    def __init__(self, make: Callable[[Host], PlayController]) -> None:
        super().__init__(make)
        self.table: GameTable = GameTable()

    def draw(self) -> None:
        shown = self.controller.display()
        table = self.table
        analysis = self.controller.help.study.analysis
        table.fit(shown.frame, has_sheet=analysis is not None)
        controls = _ARROW_BUTTONS if self.controller.player.picker.has_arrow_buttons else Content()
        sheet = Content()
        if analysis:
            puzzle = shown.game.puzzle
            scene = shown.frame.picture.scene
            held = (len(scene.holdings) + 1) // 2  # lines
            lines = 1 if table.in_bar else max(_MOST_LISTED, self.app.size.height // 3) - held
            sheet = options_text(puzzle, scene, analysis.grades, table.text_width, lines)
        if analysis and analysis.heat:
            controls = heat_legend(analysis.heat, self.app.current_theme.dark, self.app.no_color)
        table.show(shown, controls, sheet)
        self.title_bar.show(shown.heading)

    def keys_now(self) -> list[Key]:
        way_out = "edit" if self.controller.is_playtest else None
        return [
            key._replace(rank=0) if key.action == way_out else key for key in super().keys_now()
        ]

    def on_board_pointed(self, event: Board.Pointed) -> None:
        self.send("click" if event.clicked else "point", event.pointer)

    def on_board_right_clicked(self, event: Board.RightClicked) -> None:
        self.send("mark_at", event.pointer)
