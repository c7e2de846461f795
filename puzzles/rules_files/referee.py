"""Calls a rules file's methods for one board, and checks all that they give."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from math import ceil, inf
from operator import index
from typing import Any, TypeVar

from puzzles.errors import InvalidPuzzleError, RulesError
from puzzles.fields import Setting
from puzzles.grids.notation import parse_drag
from puzzles.puzzle import Outcome
from puzzles.rules_files.definition import Definition
from puzzles.rules_files.figures import is_symbol, unlisted_figure
from puzzles.rules_files.grid_rules import GridRules
from puzzles.rules_files.moves import FORMS, read_move
from puzzles.scene import FLOOR, Cell, Figure, Piece, Shape, body_of

_Result = TypeVar("_Result")
_MOST_GIVEN = 1_000_000  # a generator that never ends is stopped here
_LONGEST_NAME = 80
_HASHABLE = "build it from tuples and frozensets, not lists, sets or dicts"


class _ComplaintError(Exception):
    """A method gave something that it should not have."""


class Referee:
    """Each method raises `RulesError` for a mistake in the file. States here are the file's own."""

    def __init__(
        self, definition: Definition, board: Sequence[str], settings: Mapping[str, Setting]
    ) -> None:
        self.definition = definition
        self._board = board
        self.rules = self._ask("__init__", lambda: _game_for(definition, board, settings))
        self._may_give_none: set[str] = set()
        self.has_costs = False  # so far
        self.good_moves: set[str] = set()  # the names that have passed

    def begin(self) -> Hashable:
        """Raises `InvalidPuzzleError` if the fault is the board's."""
        try:
            return self._ask("begin", lambda: _checked_state(self._returned("begin")))
        except RulesError as mistake:
            error = mistake.__cause__
            if isinstance(error, ValueError) and self.definition.script.raised(error):
                raise InvalidPuzzleError(str(error) or "the board is not valid", "board") from None
            held = "".join(self._board)
            absent = [each for each in self.definition.figures.values() if each.symbol not in held]
            if absent and isinstance(error, IndexError | ValueError):  # as from `find("@")[0]`
                mistake.cause += f"; the board has no {absent[0].name} ({absent[0].symbol})"
            raise

    def outcome(self, state: Hashable) -> Outcome:
        if self._ask("won", lambda: bool(self._returned("won", state))):
            return Outcome.WON
        is_lost = self._ask("lost", lambda: bool(self.rules.lost(state)))
        return Outcome.LOST if is_lost else Outcome.PLAYING

    def moves(self, state: Hashable) -> list[tuple[str, int, Hashable]]:
        """Each with its cost and the state after it, less those that change nothing."""
        found: dict[str, tuple[str, int, Hashable]] = {}

        def take(option: Any) -> None:
            if not (isinstance(option, tuple | list) and len(option) in (2, 3)):
                raise _ComplaintError(
                    f"gave {option!r:.60}, not (move, state) or (move, state, cost)"
                )
            move = self._checked_move(option[0])
            after = _checked_state(option[1])
            self.has_costs |= len(option) == 3
            step = move, _checked_cost(option[2]) if len(option) == 3 else 1, after
            if after != state and found.setdefault(move, step) != step:
                raise _ComplaintError(f"gave the move {move} twice, with different results")

        self._each("moves", state, take)
        return list(found.values())

    def _checked_move(self, move: object) -> str:
        if not (isinstance(move, str) and (move in self.good_moves or read_move(move))):
            raise _ComplaintError(f"gave the move {move!r:.40}; a move is the text {FORMS}")
        if move not in self.good_moves:
            option = read_move(move)
            cells = parse_drag(move) or [option and option.cell]
            if not all(self._holds(*cell) for cell in cells if cell):
                raise _ComplaintError(f"gave the move {move}, which is off the board")
            self.good_moves.add(move)
        return move

    def pieces(self, state: Hashable) -> list[Piece]:
        """Those on the board, the lowest first."""
        pieces = []
        figures = self.definition.figures

        def take(piece: Any) -> None:
            try:
                place, symbol = piece
                cells = _cells_in(place)
            except (TypeError, ValueError):
                cause = f"gave {piece!r:.60}, not ((row, column), symbol) or (cells, symbol)"
                raise _ComplaintError(cause) from None
            if not is_symbol(symbol):
                raise _ComplaintError(f"gave the symbol {symbol!r:.40}, not one of the legend's")
            shown = {cell for cell in cells if self._holds(*cell)}
            if symbol != FLOOR and shown:
                figure = figures.get(symbol) or unlisted_figure(symbol)
                if len(cells) > 1:
                    figure = _as_a_slab(figure, shown)
                pieces.append(Piece(figure, min(shown)))

        self._each("pieces", state, take)
        return pieces

    def lower_bound(self, state: Hashable) -> float:
        """A whole number, or infinity."""

        def checked() -> float:
            bound = self.rules.lower_bound(state)
            try:
                return bound if bound == inf else ceil(bound)
            except (TypeError, ValueError, OverflowError):
                raise _ComplaintError(f"gave {bound!r:.40}, not a number") from None

        return self._ask("lower_bound", checked)

    def name(self, state: Hashable) -> str | None:
        """None if the file names no states."""
        if not self.definition.names_states:
            return None
        return self._ask("name", lambda: str(self._returned("name", state))[:_LONGEST_NAME])

    def _returned(self, method: str, *arguments: Hashable) -> Any:
        """A forgotten `return` would otherwise pass for a game that can't be won."""
        result = getattr(self.rules, method)(*arguments)
        if result is None and method not in self._may_give_none:
            if self.definition.script.lacks_return(self.definition.game, method):
                raise _ComplaintError("has no return, so it always gives None")
            self._may_give_none.add(method)
        return result

    def _holds(self, row: int, column: int) -> bool:
        return 0 <= row < len(self._board) and 0 <= column < len(self._board[0])

    def _each(self, method: str, state: Hashable, take: Callable[[Any], None]) -> None:
        """A complaint about what a generator gave is placed at its `yield`."""

        def take_all() -> None:
            given = getattr(self.rules, method)(state)
            try:
                items: Iterator[Any] = iter(given)
            except TypeError:
                raise _ComplaintError(
                    f"gave {given!r:.40}; it must yield, or return a list"
                ) from None
            try:
                for number, item in enumerate(items):
                    if number > _MOST_GIVEN:
                        raise _ComplaintError("never ends")
                    take(item)
            except _ComplaintError as complaint:
                script = self.definition.script
                frame = getattr(items, "gi_frame", None)
                if frame and frame.f_code.co_filename == script.path:
                    raise script.mistake(f"{method}() {complaint}", frame.f_lineno) from None
                raise

        self._ask(method, take_all)

    def _ask(self, method: str, call: Callable[[], _Result]) -> _Result:
        try:
            return call()
        except (RulesError, MemoryError):
            raise
        except _ComplaintError as complaint:
            raise self.definition.mistake(method, f"{method}() {complaint}") from None
        except (Exception, SystemExit) as error:
            script = self.definition.script
            mistake = script.blame(error)
            mistake.line = mistake.line or script.line_of(self.definition.game, method)
            raise mistake from error


def _game_for(
    definition: Definition, board: Sequence[str], settings: Mapping[str, Setting]
) -> GridRules:
    """Its settings are in place before any `__init__` of the file's own runs."""
    game = definition.game.__new__(definition.game)
    if definition.settings:
        game.settings = definition.settings | dict(settings)
    definition.game.__init__(game, board)
    return game


def _cells_in(place: Any) -> list[Cell]:
    """A cell is itself a pair, but of numbers."""
    parts = list(place)
    cells = [parts] if parts and hasattr(parts[0], "__index__") else parts
    return [(index(row), index(column)) for row, column in cells]


def _as_a_slab(figure: Figure, cells: set[Cell]) -> Figure:
    """One solid, in that figure's colour and with its glyph."""
    return figure._replace(art=Shape.SLAB, is_labelled=True, body=body_of(cells))


def _checked_state(state: Hashable) -> Hashable:
    try:
        hash(state)
    except TypeError:
        raise _ComplaintError(f"gave the unhashable state {state!r:.60}; {_HASHABLE}") from None
    return state


def _checked_cost(cost: Any) -> int:
    if isinstance(cost, bool) or not hasattr(cost, "__index__") or cost < 1:
        raise _ComplaintError(f"gave the cost {cost!r:.40}; a cost is a whole number, 1 or more")
    return index(cost)
