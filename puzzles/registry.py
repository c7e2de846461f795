"""The list of kinds. Whatever serves every kind finds them here."""

from puzzles.errors import InputError
from puzzles.kind import Judge, Kind
from puzzles.kinds.blocks import BLOCKS
from puzzles.kinds.boxes import BOXES
from puzzles.kinds.coins import COINS
from puzzles.kinds.escape import ESCAPE
from puzzles.kinds.knight import KNIGHT
from puzzles.kinds.marbles import MARBLES
from puzzles.kinds.traps import TRAPS
from puzzles.puzzle import Puzzle
from puzzles.text import plain, quote

# These stand in for a kind's name, and say how a text is to be read.
GRAPH = "graph"
MAZE = "maze"
BUILT_IN = (COINS, KNIGHT, TRAPS, MARBLES, ESCAPE, BOXES, BLOCKS)
USUAL_KIND = COINS  # where one is needed and none was named
_kinds = {kind.name: kind for kind in BUILT_IN}


def all_kinds() -> list[Kind]:
    """The built-in kinds, and then those that were registered."""
    return list(_kinds.values())


def register(kind: Kind) -> None:
    """Add a kind, or replace the one of its name."""
    _kinds[kind.name] = kind


def built_in_kind(name: str) -> Kind:
    """Ours of this name, even if a rules file has taken the name."""
    return next(kind for kind in BUILT_IN if kind.name == name)


def kind_for_shape(name: str) -> Kind:
    """The kind that plays a `graph` or a `maze`; or else the kind of this name."""
    if name in _kinds:
        return _kinds[name]
    return {GRAPH: TRAPS, MAZE: ESCAPE}.get(name) or find_kind(name)


def kind_of(puzzle: Puzzle) -> Kind:
    """The kind that this puzzle is of."""
    kind = _kinds[puzzle.kind]
    is_shadowed = kind.rules_file and not puzzle.edition
    return built_in_kind(puzzle.kind) if is_shadowed else kind


def find_judge(name: str) -> Judge | None:
    """The judge of this problem number, if it is one."""
    wanted = plain(name).strip()
    return next((j for kind in _kinds.values() for j in kind.judges if j.problem == wanted), None)


def find_kind(name: str) -> Kind:
    """The kind with this name or judge's problem number; or `InputError`."""
    wanted = plain(name).strip().lower()
    for kind in _kinds.values():
        if wanted == kind.name or any(wanted == judge.problem for judge in kind.judges):
            return kind
    if wanted.isdigit():
        problems = ", ".join(judge.problem for kind in _kinds.values() for judge in kind.judges)
        raise InputError(f"fewest does not know problem {quote(name)}; it knows {problems}")
    raise InputError(
        f"there is no kind {quote(name)}; the kinds are {', '.join(_kinds)}. "
        "If it has a rules file, pass that with --rules FILE"
    )
