"""Levels being edited, and the pack that they make up."""

from __future__ import annotations

from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.drafts.graph import GraphDraft
from puzzles.drafts.grid import GridDraft
from puzzles.drafts.joined import JoinedDraft
from puzzles.errors import RefusedEditError
from puzzles.formats.level_writer import head_of, table_of
from puzzles.kind import Kind
from puzzles.level import Level, PackAbout
from puzzles.puzzle import Puzzle
from puzzles.registry import kind_of
from puzzles.spec import GridSpec

Draft = GridDraft | GraphDraft


def blank_draft(kind: Kind) -> Draft:
    """What the editor starts from: no pieces or rooms, and the kind's usual settings."""
    if isinstance(kind.spec, GridSpec):
        return (JoinedDraft if kind.spec.joins else GridDraft)(kind, settings=kind.spec.settings)
    return GraphDraft(kind)


def draft_of(puzzle: Puzzle) -> Draft:
    """The grid or graph, as its kind has it, that builds this puzzle again."""
    kind = kind_of(puzzle)
    return type(blank_draft(kind)).of(kind, puzzle)


class LevelDraft(NamedTuple):
    """A draft, with what a level file says about it."""

    draft: Draft
    title: str | None = None
    note: str | None = None
    limit: Cost | None = None
    par: Cost | None = None
    text: str = ""  # its table in the file that it came from, comments included
    chapter: str | None = None

    @classmethod
    def of(cls, level: Level, text: str = "") -> LevelDraft:
        """`text` is its table as it was typed, if it came from a file."""
        about = level.title, level.note, level.limit, level.par
        return cls(draft_of(level.puzzle), *about, text, level.chapter)

    def build(self) -> Level:
        """The level; or `InvalidPuzzleError`, which says what to do."""
        about = self.title, self.note, self.limit, self.par
        return Level(self.draft.build(), *about, chapter=self.chapter)


class Pack(NamedTuple):
    """One or more levels, and which of them is being edited. Edits give new packs."""

    levels: tuple[LevelDraft, ...]
    at: int = 0
    about: PackAbout = PackAbout()

    @property
    def contents(self) -> object:
        """All that a save would write."""
        return self.levels, self.about

    @property
    def level(self) -> LevelDraft:
        """The one being edited."""
        return self.levels[self.at]

    def text(self) -> str:
        """As a level file, with any invalid puzzle as far as it has got."""
        tables = (
            {"kind": level.draft.kind.name}
            | {key: getattr(level, key) for key in ("chapter", "title", "note", "limit")}
            | level.draft.values()
            for level in self.levels
        )
        return "\n".join([head_of(self.about), *map(table_of, tables)])

    def replacing(self, *levels: LevelDraft) -> Pack:
        """With these in place of the current level."""
        after = (*self.levels[: self.at], *levels, *self.levels[self.at + 1 :])
        if not after:
            raise RefusedEditError("a pack needs at least one puzzle")
        return Pack(after, min(self.at, len(after) - 1), self.about)

    def adding(self, *levels: LevelDraft) -> Pack:
        """With these after the current level, and the first of them current."""
        return self.replacing(self.level, *levels)._replace(at=self.at + 1)

    def behind(self, front: Pack) -> Pack:
        """At the end of that pack, whose title and author come first."""
        about = PackAbout(*(a or b for a, b in zip(front.about, self.about, strict=True)))
        return Pack((*front.levels, *self.levels), len(front.levels) + self.at, about)

    def reordered(self, by: int) -> Pack:
        """With the current level moved this many places later; or `RefusedEditError`."""
        if not 0 <= self.at + by < len(self.levels):
            raise RefusedEditError(f"this puzzle is already {'last' if by > 0 else 'first'}")
        levels = list(self.levels)
        levels.insert(self.at + by, levels.pop(self.at))
        return Pack(tuple(levels), self.at + by, self.about)
