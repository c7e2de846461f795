"""The list of kinds. Whatever serves every kind finds them here.

A built-in kind is imported when it is first needed, so that a new one does not slow every start.
"""

from functools import cache

from puzzles.errors import InputError
from puzzles.kind import Judge, Kind, Plugin
from puzzles.puzzle import Puzzle
from puzzles.text import plain, quote

# Each is a package of `puzzles.kinds`, whose record has its name in capitals.
BUILT_IN = ("coins", "knight", "traps", "marbles", "escape", "boxes", "blocks")
# Those that have judges, so that reading a judge's input need not import the rest.
_WITH_JUDGES = ("coins", "knight", "traps", "marbles")
_WITH_JUDGES_OF_MAZES = ("escape",)
USUAL_KIND = "coins"  # where one is needed and none was named
# These stand in for a kind's name, and say how a text is to be read.
GRAPH = "graph"
MAZE = "maze"
_PLAYED_AS = {GRAPH: "traps", MAZE: "escape"}
_registered: dict[str, Kind] = {}


@cache
def built_in_kind(name: str) -> Kind:
    """Ours of this name, even if a rules file has taken the name."""
    kind: Kind = Plugin(f"puzzles.kinds.{name}", name.upper()).load()
    return kind


def built_in_kinds() -> list[Kind]:
    """All of ours, even those whose names a rules file has taken."""
    return [built_in_kind(name) for name in BUILT_IN]


def register(kind: Kind) -> None:
    """Add a kind, or replace the one of its name."""
    _registered[kind.name] = kind


def kind_names() -> list[str]:
    """The names of the built-in kinds, and then of those that were registered."""
    return list(dict.fromkeys([*BUILT_IN, *_registered]))


def _kind_named(name: str) -> Kind:
    return _registered.get(name) or built_in_kind(name)


def all_kinds() -> list[Kind]:
    """The built-in kinds, and then those that were registered."""
    return [_kind_named(name) for name in kind_names()]


def judged_kinds(with_mazes: bool = True) -> list[Kind]:
    """The kinds that come from a judge; if asked, less ours whose inputs are all mazes."""
    wanted = {*_WITH_JUDGES, *_registered, *(_WITH_JUDGES_OF_MAZES if with_mazes else ())}
    kinds = (_kind_named(name) for name in kind_names() if name in wanted)
    return [kind for kind in kinds if kind.judges]


def kind_for_shape(name: str) -> Kind:
    """The kind that plays a `graph` or a `maze`; or else the kind of this name."""
    if name in _PLAYED_AS and name not in _registered:
        return built_in_kind(_PLAYED_AS[name])
    return find_kind(name)


def kind_of(puzzle: Puzzle) -> Kind:
    """The kind that this puzzle is of."""
    kind = _kind_named(puzzle.kind)
    is_shadowed = kind.rules_file and not puzzle.edition
    return built_in_kind(puzzle.kind) if is_shadowed else kind


def find_judge(name: str) -> Judge | None:
    """The judge of this problem number, if it is one."""
    wanted = plain(name).strip()
    if not wanted.isdigit():
        return None
    return next((j for kind in judged_kinds() for j in kind.judges if j.problem == wanted), None)


def find_kind(name: str) -> Kind:
    """The kind with this name or judge's problem number; or `InputError`."""
    wanted = plain(name).strip().lower()
    if wanted in kind_names():
        return _kind_named(wanted)
    if not wanted.isdigit():
        raise InputError(
            f"there is no kind {quote(name)}; the kinds are {', '.join(kind_names())}. "
            "If it has a rules file, pass that with --rules FILE"
        )
    by_problem = {judge.problem: kind for kind in judged_kinds() for judge in kind.judges}
    if wanted not in by_problem:
        problems = ", ".join(by_problem)
        raise InputError(f"fewest does not know problem {quote(name)}; it knows {problems}")
    return by_problem[wanted]
