"""A puzzle with what its source says about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.kind import Judge
from puzzles.puzzle import Puzzle


class PackAbout(NamedTuple):
    """What a level file says of all its levels."""

    title: str | None = None
    author: str | None = None


@dataclass(frozen=True, slots=True)
class Level:
    """A puzzle as a source gives it. A limit is the most that a win may cost."""

    puzzle: Puzzle
    title: str | None = None
    note: str | None = None
    limit: Cost | None = None
    par: Cost | None = None  # only for listing; the solver decides
    # How the judge that this came from wants the answer worded.
    judge_sentence: str = field(default="{}", compare=False, repr=False)
    # The limit that the judge would set on a board that came without one.
    judge_limit: Cost | None = field(default=None, compare=False, repr=False)
    is_judge_input: bool = field(default=False, compare=False, repr=False)
    # The problem that it was read as, or asked for as, where its kind has several.
    judge: Judge | None = field(default=None, compare=False, repr=False)
    # What it was "read as", if its text may have meant something else.
    guess: str | None = field(default=None, compare=False, repr=False)
    # How a maze or a graph was read, which is always told.
    reading: str | None = field(default=None, compare=False, repr=False, kw_only=True)
    # `maze` or `graph`, if its text left choices that the app should show before it is played.
    preview_as: str | None = field(default=None, compare=False, repr=False, kw_only=True)
    pack: PackAbout = field(default=PackAbout(), compare=False, repr=False, kw_only=True)
    chapter: str | None = field(default=None, repr=False)  # a kept draft finds its level by repr

    def judge_answer(self, cost: Cost | None, moves: Sequence[str] = ()) -> str:
        if self.judge and self.judge.answer:
            return self.judge.answer(self.puzzle, cost, moves)
        return self.judge_sentence.format(-1 if cost is None else cost)


class Chapter(NamedTuple):
    """Levels that follow each other under one name."""

    name: str | None
    indexes: range


def chapters_of(levels: Sequence[Level]) -> list[Chapter]:
    """Every level is in one of them, which has no name if its levels have none."""
    chapters = []
    first = 0
    for name, run in groupby(level.chapter or None for level in levels):
        chapters.append(Chapter(name, range(first, first := first + sum(1 for _ in run))))
    return chapters
