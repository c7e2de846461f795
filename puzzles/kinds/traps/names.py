"""Rooms' names."""

from collections.abc import Sequence

from puzzles.errors import InvalidPuzzleError
from puzzles.scene import as_move
from puzzles.text import quote

LONGEST_NAME = 200


def check_names(names: Sequence[str], rooms: int) -> None:
    """There must be none, or one for each room that makes a move of its own."""
    if names and len(names) != rooms:
        cause = f"'names' needs one entry a room: {rooms}, not {len(names)}"
        raise InvalidPuzzleError(cause, "names")
    taken: set[str] = set()
    for index, name in enumerate(names):
        if not (move := as_move(name)) or len(name) > LONGEST_NAME:
            cause = f"a room's name is 1 to {LONGEST_NAME} characters, and not {quote(name)}"
            raise InvalidPuzzleError(cause, "names", index)
        if move in taken:
            alike = ", as a space is written _" if "_" in move else ""
            raise InvalidPuzzleError(
                f"two rooms have the name {quote(name)}{alike}", "names", index
            )
        taken.add(move)
