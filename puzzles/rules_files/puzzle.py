"""A rules file's game on one board, as a `Puzzle` like any other."""

import re
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property

from puzzles.errors import RulesError
from puzzles.fields import Setting
from puzzles.grids.board import check_board
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.rules_files import moves
from puzzles.rules_files.definition import Definition
from puzzles.rules_files.motions import motions_between
from puzzles.rules_files.referee import Referee
from puzzles.scene import FLOOR, WALL, Cell, Figure, GridScene, Motion, Piece

LONGEST_SIDE = 300
_HOPELESS = 10**9  # stands for an infinite bound
_MOST_NAMED = 6
_MOST_PROBED = 5_000  # pieces, over the states that are looked at to see what moves


class RulesPuzzle(Puzzle):
    """A state is the file's own, alone in a tuple. Any method may raise `RulesError`."""

    def __init__(
        self, definition: Definition, board: tuple[str, ...], settings: Mapping[str, Setting]
    ) -> None:
        """`settings` are those that differ from the defaults."""
        check_board(board, "".join(definition.figures), LONGEST_SIDE)
        self.board = board
        self.settings = dict(settings)
        self.kind = definition.kind
        self.edition = definition.script.digest
        self.referee = Referee(definition, board, settings)
        self._start = (self.referee.begin(),)
        # Mistakes that show at the start are told now, so that a level that opens can be drawn.
        self._first_pieces = self.referee.pieces(*self._start)
        self.steps(self._start)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RulesPuzzle) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.kind, self.edition, self.board, *self.settings.items()

    @property
    def start(self) -> State:
        return self._start

    def steps(self, state: State) -> Sequence[Step]:
        if self.outcome(state) is not Outcome.PLAYING:
            return ()
        found = self.referee.moves(state[0])
        self.unit_cost = not self.referee.has_costs
        return [Step(move, cost, (after,)) for move, cost, after in found]

    def outcome(self, state: State) -> Outcome:
        return self.referee.outcome(state[0])

    @property
    def state_bound(self) -> int:
        return sys.maxsize

    @property
    def goal(self) -> str:
        return self.referee.definition.goal

    @cached_property
    def legend(self) -> tuple[Figure, ...]:
        held = "".join(self.board) + "".join(figure.symbol for figure, _ in self._first_pieces)
        figures = self.referee.definition.figures.values()
        has_room = len({figure.name for figure in figures}) <= _MOST_NAMED  # for what comes later
        return tuple(figure for figure in figures if has_room or figure.symbol in held)

    def parse_moves(self, word: str) -> list[str]:
        return moves.parse_moves(word)

    def describe(self, move: str) -> str:
        return moves.describe(move)

    def why_illegal(self, state: State, move: str) -> str:
        return f"the rules give no move {self.describe(move)} here"

    def name_of(self, state: State) -> str | None:
        return self.referee.name(state[0])

    def why_lost(self, state: State) -> str:
        return "the rules end the game here"

    def lower_bound(self, state: State) -> int:
        is_over = self.outcome(state) is not Outcome.PLAYING
        return 0 if is_over else int(min(self.referee.lower_bound(state[0]), _HOPELESS))

    def whereabouts(self, state: State) -> Sequence[Cell]:
        return [cell for _, cell in self._sorted_out(state)[1]]

    def scene(self, state: State) -> GridScene:
        scenery, movers = self._sorted_out(state)
        after = {step.move: step.state for step in self.steps(state)}
        options = {move: option for move in after if (option := moves.read_move(move))}

        @cache
        def find_motions(move: str) -> tuple[Motion, ...]:
            with suppress(KeyError, RulesError):  # playing that move will tell of the mistake
                pieces = self.referee.pieces(*after[move])
                motions = motions_between([*movers, *scenery], pieces, options[move])
                changed = (m for m in motions[len(movers) :] if m.vanishes or m.is_moving)
                return *motions[: len(movers)], *changed
            return ()

        size = len(self.board), len(self.board[0])
        return GridScene(
            *size, self._walls, scenery, movers, (*options.values(),), find_motions=find_motions
        )

    @cached_property
    def _walls(self) -> list[str]:
        return [re.sub(f"[^{WALL}]", FLOOR, row) for row in self.board]

    def _sorted_out(self, state: State) -> tuple[tuple[Piece, ...], tuple[Piece, ...]]:
        """The scenery from the bottom up, and then the other pieces from the top down."""
        scenery: list[Piece] = []
        movers: list[Piece] = []
        covered: set[Cell] = set()
        for piece in self.referee.pieces(state[0]):
            is_still = piece in self._scenery and covered.isdisjoint(piece.cells)
            (scenery if is_still else movers).append(piece)
            if not is_still:
                covered.update(piece.cells)
        return tuple(scenery), tuple(reversed(movers))

    @cached_property
    def _scenery(self) -> frozenset[Piece]:
        """The first pieces, less every sort that is seen to change in the states nearby."""
        first = Counter(self._first_pieces)
        changing = set[Figure]()
        states = [self._start]
        seen = {self._start}
        with suppress(RulesError):  # it will be told when the game gets there
            for number, state in enumerate(states):
                if number * (len(first) + 20) > _MOST_PROBED and number > 4:
                    break
                now = Counter(self.referee.pieces(state[0]))
                changing.update(figure for figure, _ in (now - first) + (first - now))
                fresh = dict.fromkeys(s.state for s in self.steps(state) if s.state not in seen)
                states += fresh
                seen.update(fresh)
        return frozenset(piece for piece in first if piece.figure not in changing)
