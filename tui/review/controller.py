"""Stepping through a graded game."""

from solvers.grading import Grade, Rating
from tui.control.commands import command
from tui.control.controller import Heading, Host
from tui.control.game_board import BoardController, GameBoard, GameDisplay, figures
from tui.control.notice import Notice, Offer
from tui.control.requests import ShowReview
from tui.wording.grades import BEST, first_mistake, mark_of

_RETRY = (Offer("enter", "Retry from here", "retry"),)


class ReviewController(BoardController):
    """The board shows the position in which the chosen move was played."""

    def __init__(self, host: Host, request: ShowReview) -> None:
        super().__init__(host)
        self._about, self.game, self.review, self.grades, self._retry = request
        self._line, self._opening = self.game.line, (self.review.first_mistake or 1) - 1
        self.game.seek(self._opening)
        self.board = GameBoard(host, self.game.puzzle, self.game.state, self._about.wants_map)

    def allows(self, name: str) -> bool:
        if name == "retry_mistake":
            return bool(self.review.first_mistake)
        return super().allows(name)

    @command
    def seek(self, number: int) -> None:
        """To a move, counted from 1."""
        was = self.game.position
        self.game.seek(min(max(number, 1), len(self.grades)) - 1)
        self.board.follow(was, self.game.position)

    @command
    def step(self, by: int) -> None:
        self.seek(self.game.position.depth + 1 + by)

    @command
    def retry(self) -> None:
        self._retry(self.game.position.depth)
        self.back()

    @command
    def retry_mistake(self) -> None:
        self.game.seek(self._opening)
        self.retry()

    def display(self) -> GameDisplay:
        about = self._about
        game = self.game
        grade = self.grades[self.game.position.depth]
        marks = {grade.step.move: mark_of(grade)}
        if grade.better:
            marks[grade.better.move] = BEST
        frame = self.board.frame(selected=grade.step.move, move_marks=marks)
        heading = Heading(f"Review  {about.place}", about.title, figures(about.par(), game.limit))
        return GameDisplay(heading, frame, game, self._line, about.level.note, self._notice(grade))

    def _notice(self, grade: Grade) -> Notice:
        depth = self.game.position.depth
        puzzle = self.game.puzzle
        if depth == self._opening:
            played = [each.step.move for each in self.grades]
            summary = first_mistake(puzzle, self.review, played, in_words=True)
            return Notice("", summary, "bad" if self.review.first_mistake else "good", _RETRY)
        text = {
            Rating.BEST: "was a best move.",
            Rating.WORSE: f"cost {grade.extra:,} more than the best.",
            Rating.DEAD_END: "left no way to win.",
            Rating.LOSING: "lost the game.",
            Rating.HOPELESS: "came too late: there was no win.",
            Rating.UNKNOWN: "is not graded: the search gave up.",
        }[grade.rating]
        move = puzzle.describe(grade.step.move)
        return Notice(f"Move {depth + 1}", f"({move}) {text}", offers=_RETRY)
