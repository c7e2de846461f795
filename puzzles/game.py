"""A game in progress: the steps played and a cursor into them."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.errors import IllegalMoveError, InputError
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.text import quote

_RESTART = "!"


class Position(NamedTuple):
    """A state, with how the game came to it."""

    state: State
    spent: Cost
    depth: int  # moves since the last restart
    step: Step | None  # the one that led here


class Game:
    """Play, undo, redo and restart. A restart is an entry in the history, so it can be undone."""

    def __init__(self, puzzle: Puzzle, limit: Cost | None = None) -> None:
        self.puzzle = puzzle
        self.limit = limit
        self._history = [Position(puzzle.start, 0, 0, None)]
        self._cursor = 0

    def copy(self) -> "Game":
        game = Game(self.puzzle, self.limit)
        game._history, game._cursor = list(self._history), self._cursor
        return game

    def record(self) -> tuple[list[str], int]:
        """Every move and restart, the undone ones too, and how many of them stand."""
        moves = (each.step.move if each.step else "" for each in self._history[1:])
        # A room's name may start with the mark of a restart, and then gets it once more.
        return [_RESTART + m if m[:1] in ("", _RESTART) else m for m in moves], self._cursor

    @classmethod
    def restored(
        cls, puzzle: Puzzle, limit: Cost | None, moves: Sequence[str], cursor: int
    ) -> "Game":
        game = cls(puzzle, limit)
        for move in moves:
            if move == _RESTART:
                game.restart()
            else:
                game.play(move.removeprefix(_RESTART))
        game._cursor = range(len(game._history))[cursor]
        return game

    @property
    def position(self) -> Position:
        return self._history[self._cursor]

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def spent(self) -> Cost:
        return self.position.spent

    @property
    def line(self) -> list[Position]:
        """The positions from the start to the current one."""
        return self._history[self._cursor - self.position.depth : self._cursor + 1]

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(position.step for position in self.line if position.step)

    @property
    def moves(self) -> list[str]:
        return [step.move for step in self.steps]

    @property
    def finished(self) -> bool:
        """Whether the rules have ended the game. The limit alone never does."""
        return self.puzzle.outcome(self.state) is not Outcome.PLAYING

    @property
    def out_of_limit(self) -> bool:
        """Whether the limit was spent without a win."""
        if self.limit is None or self.spent < self.limit:
            return False
        return self.spent > self.limit or self.puzzle.outcome(self.state) is not Outcome.WON

    @property
    def outcome(self) -> Outcome:
        return Outcome.LOST if self.out_of_limit else self.puzzle.outcome(self.state)

    def play(self, move: str) -> Step:
        """Play one move, in any spelling that the notation allows."""
        spelt = self.puzzle.parse_moves(move)
        if len(spelt) != 1:
            raise InputError(f"{quote(move)} is not a single move")
        for step in self.puzzle.steps(self.state):
            if step.move == spelt[0]:
                self.take(step)
                return step
        if self.finished:
            raise IllegalMoveError("the game is already over")
        raise IllegalMoveError(self.puzzle.why_illegal(self.state, spelt[0]))

    def take(self, step: Step) -> None:
        """Play a step that the rules gave for the current state."""
        here = self.position
        self._record(Position(step.state, here.spent + step.cost, here.depth + 1, step))

    def restart(self) -> bool:
        if not self.position.depth:
            return False
        self._record(self._history[0])
        return True

    def undo(self) -> bool:
        return self._move_cursor(-1)

    def redo(self) -> bool:
        return self._move_cursor(1)

    def seek(self, depth: int) -> None:
        """Undo or redo, within the current attempt, until `depth` moves stand played."""
        first = self._cursor - self.position.depth
        if not 0 <= depth < len(self._history) - first or (
            self._history[first + depth].depth != depth
        ):
            raise IndexError(f"there is no move {depth}")
        self._cursor = first + depth

    def _move_cursor(self, by: int) -> bool:
        possible = 0 <= self._cursor + by < len(self._history)
        if possible:
            self._cursor += by
        return possible

    def _record(self, position: Position) -> None:
        self._cursor += 1
        self._history[self._cursor :] = [position]
