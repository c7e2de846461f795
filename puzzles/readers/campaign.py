"""A way through the built-in levels on which each chapter brings a new idea."""

from dataclasses import replace
from functools import cache

from puzzles.level import chapters_of
from puzzles.readers.sources import Source, built_in_pack
from puzzles.registry import built_in_kind

PATH = "Path"  # its name, which stored bookmarks hold

# Each chapter by its first level. An idea comes before any chapter that mixes it in.
_CHAPTERS = """
    coins/01 knight/01 marbles/01 traps/01
    knight/26 escape/01 coins/26 escape/06 coins/31 traps/26 knight/31 escape/11 coins/36
    knight/36 marbles/26 escape/16 coins/41 marbles/31 traps/31 escape/21 marbles/36
    boxes/01 blocks/01 boxes/06 blocks/06 boxes/11 blocks/11
"""


@cache
def path() -> Source:
    """Those chapters' levels as one pack. Each chapter's name starts with its kind's."""
    levels = []
    for name, _, number in (first.partition("/") for first in _CHAPTERS.split()):
        pack = built_in_pack(built_in_kind(name))
        [chapter] = (c for c in chapters_of(pack.levels) if c.indexes.start == int(number) - 1)
        title = f"{pack.name}: {chapter.name}"
        levels += [replace(pack.levels[index], chapter=title) for index in chapter.indexes]
    return Source(PATH, levels, built_in=True)
