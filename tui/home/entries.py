"""What the home screen lists: levels, kept drafts, and blanks to start from."""

import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from puzzles.drafts.pack import blank_draft
from puzzles.kind import Kind
from puzzles.level import Chapter, chapters_of
from puzzles.readers.sources import Source, built_in_pack
from puzzles.registry import all_kinds, kind_of
from puzzles.scene import Scene
from puzzles.text import plural, printable
from tui.control.requests import Edit, EditBlank, Play, Request, ResumeDraft
from tui.storage.drafts import KeptDraft
from tui.storage.progress import key_of
from tui.wording.phrases import title_of


class Entry(NamedTuple):
    """A row of the list, with its preview and what it leads to."""

    kind: Kind
    title: str
    aside: str
    scene: Scene
    facts: str
    text: str
    edit: Request
    play: Play | None = None
    number: int | None = None
    key: str = ""  # of its progress
    chapter: tuple[str, ...] = ()  # in a chapter's own row, the keys of its levels


Maker = Callable[[], Entry]  # a source may hold 100,000 puzzles, and few are ever on show


def source_entries(source: Source, is_solved: Callable[[str], bool]) -> list[Maker]:
    """A row for each level, and one above each chapter."""
    makers: list[Maker] = []
    for chapter in chapters_of(source.levels):
        if chapter.name:
            makers.append(partial(_chapter, source, chapter, is_solved))
        makers += (partial(_level, source, index, True) for index in chapter.indexes)
    return makers


def row_of(source: Source, index: int) -> int:
    """Where `source_entries` puts this level."""
    return index + sum(1 for name, _ in chapters_of(source.levels[: index + 1]) if name)


def _chapter(source: Source, chapter: Chapter, is_solved: Callable[[str], bool]) -> Entry:
    """It stands for its first level that is not solved."""
    keys = {index: key_of(source.levels[index]) for index in chapter.indexes}
    first = next((index for index, key in keys.items() if not is_solved(key)), chapter.indexes[0])
    entry = _level(source, first, True)
    count = plural(len(keys), "level")
    name = printable(chapter.name or "")
    text = f"Enter plays {entry.title}."
    entry = entry._replace(title=name, text=text, facts=count, number=None, key="")
    return entry._replace(chapter=tuple(keys.values()))


def own_entries(drafts: list[KeptDraft], sources: list[Source]) -> list[Maker]:
    return [
        *(partial(_draft, draft) for draft in drafts),
        *(partial(_level, each, at, False) for each in sources for at in range(len(each.levels))),
        *(partial(_blank, kind) for kind in all_kinds()),
    ]


def _level(source: Source, index: int, is_numbered: bool) -> Entry:
    level = source.levels[index]
    puzzle = level.puzzle
    title = title_of(level, index + 1)
    scene = puzzle.scene(puzzle.start)
    if not (is_numbered or level.title):
        title = f"{printable(os.path.basename(source.name))} {index + 1}"
    return Entry(
        kind_of(puzzle),
        title,
        aside=puzzle.kind if level.par is None else f"par {level.par:>2}",
        scene=scene,
        facts=scene.size if level.limit is None else f"{scene.size}, limit {level.limit}",
        text=printable(level.note or puzzle.goal),
        edit=Edit(source, index),
        play=Play(source, index),
        number=index + 1 if is_numbered else None,
        key=key_of(level),
    )


def _draft(kept: KeptDraft) -> Entry:
    draft = kept.pack.level.draft
    advice = "An unsaved draft. Enter goes on with it."
    facts = printable(f"changes to {os.path.basename(kept.file.path)}") if kept.file else ""
    edit = ResumeDraft(kept.name)
    return Entry(draft.kind, kept.title, "draft", draft.scene(), facts, advice, edit)


def _blank(kind: Kind) -> Entry:
    examples = [level.puzzle for level in built_in_pack(kind).levels[:3]]
    scene = examples[-1].scene(examples[-1].start) if examples else blank_draft(kind).scene()
    advice = "Design your own, with the solver watching."
    return Entry(kind, f"+ New {kind.name} level", "", scene, "", advice, EditBlank(kind))
