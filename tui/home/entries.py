"""What the home screen lists: levels, kept drafts, and blanks to start from."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from puzzles.kind import Kind
from puzzles.registry import all_kinds, kind_of
from puzzles.scene import Scene
from puzzles.sources import Source, built_in_pack
from puzzles.text import printable
from tui.storage.drafts import KeptDraft
from tui.storage.progress import key_of
from tui.wording.phrases import title_of

if TYPE_CHECKING:
    from tui.app import FewestApp


class Preview(NamedTuple):
    scene: Scene
    facts: str
    text: str


class Item(ABC):
    kind: Kind
    title: str
    aside = ""
    number: int | None = None
    verb = "Edit"

    @cached_property
    def key(self) -> str:
        """Of its progress."""
        return ""

    @abstractmethod
    def preview(self) -> Preview: ...

    @abstractmethod
    def edit(self, app: "FewestApp") -> None: ...

    def open(self, app: "FewestApp") -> None:
        self.edit(app)


class LevelItem(Item):
    verb = "Play"

    def __init__(self, source: Source, index: int, numbered: bool = True) -> None:
        self.source, self.index = source, index
        self.level = level = source.levels[index]
        self.kind, self.number = kind_of(level.puzzle), index + 1 if numbered else None
        self.title = title_of(level, index + 1)
        if not (numbered or level.title):
            self.title = f"{printable(os.path.basename(source.name))} {index + 1}"
        self.aside = self.kind.name if level.par is None else f"par {level.par:>2}"

    @cached_property
    def key(self) -> str:
        return key_of(self.level)

    def preview(self) -> Preview:
        puzzle, limit = self.level.puzzle, self.level.limit
        facts = puzzle.scene(puzzle.start).size + ("" if limit is None else f", limit {limit}")
        return Preview(puzzle.scene(puzzle.start), facts, printable(self.level.note or puzzle.goal))

    def open(self, app: "FewestApp") -> None:
        app.play(self.source, self.index)

    def edit(self, app: "FewestApp") -> None:
        app.editors.edit(self.source, self.index)


class DraftItem(Item):
    aside = "draft"

    def __init__(self, kept: KeptDraft) -> None:
        self.kept, level = kept, kept.pack.level
        self.kind = level.draft.kind
        self.title = kept.title

    def preview(self) -> Preview:
        of_file = f"changes to {os.path.basename(self.kept.file.path)}" if self.kept.file else ""
        advice = "An unsaved draft. Enter goes on with it."
        return Preview(self.kept.pack.level.draft.scene(), printable(of_file), advice)

    def edit(self, app: "FewestApp") -> None:
        app.editors.resume_draft(self.kept)


class BlankItem(Item):
    def __init__(self, kind: Kind) -> None:
        self.kind, self.title = kind, f"+ New {kind.name} level"

    def preview(self) -> Preview:
        example = built_in_pack(self.kind).levels[2].puzzle
        advice = "Design your own, with the solver watching."
        return Preview(example.scene(example.start), "", advice)

    def edit(self, app: "FewestApp") -> None:
        app.editors.edit_blank(self.kind)


class Tab(NamedTuple):
    name: str
    length: int
    item: Callable[[int], Item]
    source: Source | None = None


def source_tab(source: Source) -> Tab:
    name = printable(os.path.basename(source.name))
    return Tab(name, len(source.levels), cache(lambda index: LevelItem(source, index)), source)


def own_items(drafts: list[KeptDraft], sources: list[Source]) -> list[Item]:
    levels = [LevelItem(s, index, False) for s in sources for index in range(len(s.levels))]
    return [*map(DraftItem, drafts), *levels, *map(BlankItem, all_kinds())]
