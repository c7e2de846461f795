"""A finished game, move by move against the best."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from textual.content import Content

from puzzles.game import Game
from solvers.grading import Grade, Rating
from solvers.solver import Review
from tui.drawing.picture import Picture
from tui.play.grade_list import mark_text
from tui.control.notice import Notice, Offer
from tui.screens.board_screen import SWITCH_VIEW, BoardScreen
from tui.widgets import keys
from tui.widgets.keys import Key, bindings
from tui.widgets.move_list import MoveList
from tui.wording.grades import BEST, chart, first_mistake, mark_of

if TYPE_CHECKING:
    from tui.screens.game import GameScreen

_CHART_HEIGHT = 3


class ReviewScreen(BoardScreen):
    """The board shows the position in which the chosen move was played."""

    KEYS = (
        Key("", "", "Step", 1, written="arrows"),
        Key("left,up,h,k", "step(-1)", help="The move before", written="◄"),
        Key("right,down,l,j", "step(1)", help="The move after", written="►"),
        Key("home", "seek(0)", help="The first move"),
        Key("end", "seek(1000000000)", help="The last move"),
        Key("enter", "retry", "Retry from here", 0, "Play on from this position"),
        Key("b", "retry_mistake", "From the mistake", 4, "Play on from before the first mistake"),
        SWITCH_VIEW,
        keys.THEME,
        Key("escape,v", "back", "Back", 1, "Return to your game as it was"),
        keys.HELP,
        keys.MENU._replace(rank=6),
        keys.QUIT,
    )
    BINDINGS = bindings(KEYS)

    def __init__(
        self, player: "GameScreen", game: Game, review: Review, grades: Sequence[Grade]
    ) -> None:
        super().__init__()
        self._player, self._review, self._grades, self._line = player, review, grades, game.line
        game.seek((review.first_mistake or 1) - 1)
        self.begin(player.level, game)
        self.board.view = type(player.board.view)()
        self.panel.moves.annotate(lambda depth: mark_text(mark_of(grades[depth - 1])))
        self.add_class("-review")

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        depth = self.game.position.depth
        grade = self._grades[depth]
        move_marks = {grade.step.move: mark_of(grade)}
        if grade.better:
            move_marks[grade.better.move] = BEST
        picture = Picture[Any](self.scene, selected=grade.step.move, move_marks=move_marks)
        self.present(picture, self._line, self._notice(grade), Content())
        place, title = self._player.heading()
        self.title_bar.show(f"Review  {place}", title, self.figures(self._player.coach.par))

    def sheet(self) -> Content:
        depth, in_bar = self.game.position.depth, self.has_class("-bar")
        width = self.text_width - 14 * in_bar
        bars = chart(self._review.par, self._grades, width, 1 if in_bar else _CHART_HEIGHT, depth)
        title = Content.styled("Cost to win", "$foreground-muted")
        if in_bar:
            return Content.assemble(title, "  ", (bars[0], "$text-primary"))
        return Content.assemble(title, "\n", ("\n".join(bars), "$text-primary"))

    def _notice(self, grade: Grade) -> Notice:
        number, puzzle = self.game.position.depth + 1, self.game.puzzle
        retry = (Offer("enter", "Retry from here", "retry"),)
        if number == (self._review.first_mistake or 1):
            played = [each.step.move for each in self._grades]
            summary = first_mistake(puzzle, self._review, played, in_words=True)
            return Notice("", summary, "bad" if self._review.first_mistake else "good", retry)
        text = {
            Rating.BEST: "was a best move.",
            Rating.WORSE: f"cost {grade.extra:,} more than the best.",
            Rating.DEAD_END: "left no way to win.",
            Rating.LOSING: "lost the game.",
            Rating.HOPELESS: "came too late: there was no win.",
            Rating.UNKNOWN: "is not graded: the search gave up.",
        }[grade.rating]
        return Notice(
            f"Move {number}", f"({puzzle.describe(grade.step.move)}) {text}", offers=retry
        )

    def action_seek(self, depth: int) -> None:
        self.game.seek(min(max(depth, 0), len(self._grades) - 1))
        self.catch_up()

    def action_step(self, by: int) -> None:
        self.action_seek(self.game.position.depth + by)

    def on_move_list_picked(self, event: MoveList.Picked) -> None:
        self.action_seek(event.depth - 1)

    def action_retry(self) -> None:
        self._player.game.seek(self.game.position.depth)
        self._player.catch_up()
        self.action_back()

    def action_retry_mistake(self) -> None:
        self.game.seek((self._review.first_mistake or 1) - 1)
        self.action_retry()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "retry_mistake":
            return bool(self._review.first_mistake)
        return super().check_action(action, parameters)

    def action_back(self) -> None:
        self.app.pop_screen()
