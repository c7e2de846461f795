"""The record through which a kind of puzzle brings everything about itself."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from puzzles.costs import Cost
from puzzles.errors import InputError
from puzzles.fields import Fields
from puzzles.puzzle import Puzzle
from puzzles.scene import Cell
from puzzles.spec import GraphSpec, GridSpec


class BoardForm(NamedTuple):
    """Rows of symbols, with or without a line `rows columns` above them."""

    pieces: str  # its symbols besides floor and wall, which also tell its boards from others
    build: Callable[[tuple[str, ...]], Puzzle]
    aliases: tuple[str, str] = ("", "")  # symbols that people type, and those that they mean


class CallForm(NamedTuple):
    """A function's arguments: these numbers, and then these lists."""

    numbers: tuple[str, ...]
    lists: tuple[str, ...]
    build: Callable[[Fields], Puzzle]


class CountedForm(NamedTuple):
    """A count, and then each case's side, start and target."""

    build: Callable[[tuple[int, int], Cell, Cell], Puzzle]


class SquaresForm(NamedTuple):
    """Lines of two chess squares."""

    build: Callable[[tuple[int, int], Cell, Cell], Puzzle]
    sentence: str  # of the answer, around its {route} and its {cost}


class MazeForm(NamedTuple):
    """Rows of a judge's own symbols: under lines of numbers, or as a function's one argument."""

    header: str  # a name for each of those numbers, such as "jumps\ncolumns rows"; or none
    symbols: str
    start: str  # the one that every board has, if any
    build: Callable[[tuple[str, ...], Mapping[str, int]], Puzzle]
    is_counted: bool = False  # a count of cases comes first
    is_spaced: bool = False  # its cells stand apart


Form = BoardForm | CallForm | CountedForm | SquaresForm | MazeForm
_Form = TypeVar("_Form", bound=Form)


class Plugin(NamedTuple):
    """Something of a kind's that lives above this package, and is loaded only when needed."""

    module: str
    name: str

    def load(self) -> Any:
        return getattr(import_module(self.module), self.name)


class Judge(NamedTuple):
    """A published problem. Each function takes the kind's own puzzles."""

    problem: str  # its number, accepted in place of the kind's name
    example: str  # what its input looks like, in a line
    forms: tuple[Form, ...]
    write: Callable[[Sequence[Any]], str]
    out_of_bounds: Callable[[Any], str | None]  # what its input can say, but it would never set
    cannot_hold: Callable[[Any], str | None] = lambda puzzle: None  # what its input can't say
    limit: int | None = None
    title: str = ""  # on its page, where that tells it from a problem with the same input
    # Its output, where that is not just the par or -1. It gets the moves only if it `wants_moves`.
    answer: Callable[[Any, Cost | None, Sequence[str]], str] | None = None
    symbols: tuple[str, str] = ("", "")  # ours and its own, where they differ
    wants_moves: bool = False
    counts_cells: bool = False  # the start too, so that its answer is one more than par
    stress: Plugin | None = None  # from the judge to its `solvers.stress.suite.Suite`
    # The CPU seconds and megabytes of one run, before Baekjoon's allowance for a language.
    # None for a judge like Programmers, which gives every problem and language the same.
    resources: tuple[int, int] | None = None

    def form(self, wanted: type[_Form]) -> _Form | None:
        """Its form of this type, if it has one."""
        return next((form for form in self.forms if isinstance(form, wanted)), None)


class Rule(NamedTuple):
    """A sentence of a kind's rules, and whether it bears on one of its puzzles."""

    text: str
    applies_to: Callable[[Any], object] = lambda puzzle: True


class Kind(NamedTuple):
    """A set of rules, with its words, its keys in a level file, and whatever else it has."""

    name: str
    title: str
    summary: str
    rules: tuple[Rule, ...]
    keys: tuple[str, ...]  # its own, in a level file
    from_fields: Callable[[Fields], Puzzle]
    to_fields: Callable[[Any], dict[str, object]]
    spec: GridSpec | GraphSpec
    origin: str = ""
    judges: tuple[Judge, ...] = ()  # the usual one first
    levels: str | None = None  # the path of its pack
    fast_solver: Plugin | None = None  # from a puzzle to its `Oracle`, or None for the generic one
    # From a puzzle and a meter to an `Oracle` for many states, or None if they can't be packed.
    array_solver: Plugin | None = None
    rules_file: str | None = None  # the path that it was loaded from
    examples: tuple[str, ...] = ()  # whole command lines, for each command's help
    # Its lists whose order means nothing, each with its value when left out.
    unordered: tuple[tuple[str, tuple[int, ...]], ...] = ()

    @property
    def judge(self) -> Judge:
        """The usual one; or `InputError`."""
        if not self.judges:
            raise InputError(f"{self.name} comes from no judge")
        return self.judges[0]
