"""A stream of lines, of which the next few can be seen before they are taken."""

from collections.abc import Iterator

from puzzles.readers.judges.page import Line
from puzzles.scene import WALL


class Lookahead:
    _END = Line(0, "")

    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._ahead: list[Line] = []

    def peek(self, past: int = 0) -> Line:
        while len(self._ahead) <= past:
            self._ahead.append(next(self._lines, self._END))
        return self._ahead[past]

    def take(self) -> Line | None:
        line = self._ahead.pop(0) if self._ahead else next(self._lines, self._END)
        return None if line is self._END else line

    def peek_past_blanks(self, and_marks: bool) -> tuple[Line, Line]:
        """The next two lines, once any blank ones, and perhaps empty comments, are dropped."""
        blanks = ("", WALL) if and_marks else ("",)
        while self.peek() is not self._END and self.peek().text in blanks:
            self.take()
        return self.peek(), self.peek(1)

    def take_past_blanks(self, and_marks: bool) -> Line | None:
        self.peek_past_blanks(and_marks)
        return self.take()
