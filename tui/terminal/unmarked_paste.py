"""Tells typing from a paste, in terminals that don't put marks around one."""

from contextlib import suppress

from puzzles.errors import InputError
from puzzles.readers.sources import loads

_SHORTEST_PUZZLE = 5  # characters; `oo` is a puzzle, and also two strokes of a brush
_SHORTEST_PROSE = 16
_MOST_HELD_KEYS = 8  # different ones, that a player might drum on while the line stalls


def is_pasted(text: str, in_box: bool) -> bool:
    """Whether keys that came in one write are a paste. A text box takes all but a whole puzzle."""
    lines = text.strip().split("\n")
    if not in_box:
        is_prose = len(text) >= _SHORTEST_PROSE and len(set(text)) > _MOST_HELD_KEYS
        if is_prose or sum(len(line) > 2 for line in lines) > 2:
            return True
    has_parts = len(lines) > 1 or (" " in text and not in_box)
    if has_parts and len(text) >= _SHORTEST_PUZZLE:
        with suppress(InputError):
            return bool(loads(text))
    return False
