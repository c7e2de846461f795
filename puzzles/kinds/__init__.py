"""Every kind of puzzle. A new one is a package here, an entry below, and a pack of levels."""

from puzzles.errors import InputError
from puzzles.kind import Kind
from puzzles.kinds.coins import COINS
from puzzles.kinds.knight import KNIGHT
from puzzles.kinds.marbles import MARBLES
from puzzles.kinds.traps import TRAPS
from puzzles.text import plain, quote

KINDS: tuple[Kind, ...] = (COINS, KNIGHT, TRAPS, MARBLES)


def find_kind(name: str) -> Kind:
    """The kind with this name or judge's problem number."""
    for kind in KINDS:
        if plain(name).strip().lower() in (kind.name, kind.problem):
            return kind
    known = ", ".join(kind.name for kind in KINDS)
    raise InputError(f"there is no kind {quote(name)}; the kinds are {known}")
