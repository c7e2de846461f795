"""A level's title, note, limit, size and settings, as text to type."""

import re
from typing import NamedTuple

from puzzles.drafts.grid import GridDraft
from puzzles.drafts.pack import LevelDraft
from puzzles.errors import RefusedEditError
from puzzles.registry import all_kinds
from puzzles.spec import GridSpec
from puzzles.text import printable


class Field(NamedTuple):
    key: str
    placeholder: str = ""
    is_live: bool = True  # false where a half-typed value would do harm


def all_fields() -> list[Field]:
    """Those that a level of any kind may have."""
    specs = [kind.spec for kind in all_kinds() if isinstance(kind.spec, GridSpec)]
    settings = sorted({key for spec in specs for key, _ in spec.settings})
    return [
        Field("title", "untitled"),
        Field("note", "none"),
        Field("limit", "none"),
        *(Field(key, is_live=False) for key in ("size", *settings)),
    ]


def field_texts(level: LevelDraft) -> dict[str, str]:
    """Only the fields that this level has."""
    texts = {
        "title": printable(level.title or ""),
        "note": printable(level.note or ""),
        "limit": "" if level.limit is None else str(level.limit),
    }
    if isinstance(draft := level.draft, GridDraft):
        texts["size"] = f"{draft.rows}x{draft.columns}"
        texts |= {key: f"{one},{other}" for key, (one, other) in draft.settings}
    return texts


def with_field(level: LevelDraft, key: str, text: str) -> LevelDraft:
    if field_texts(level).get(key, text) == text:
        return level
    if key == "title":
        return level._replace(title=text or None)
    if key == "note":
        return level._replace(note=text or None)
    if key == "limit":
        if "none".startswith(text.strip().lower()):
            return level._replace(limit=None)
        if not re.fullmatch("[0-9]{1,18}", text.strip()):
            raise RefusedEditError("the limit is a whole number, or empty for none")
        return level._replace(limit=int(text))
    pair = re.fullmatch(r"([0-9]{1,9})[ ,xX×*]+([0-9]{1,9})", text.strip(" []()"))
    if not pair:
        raise RefusedEditError(f"the {key} is two numbers, such as {field_texts(level)[key]}")
    draft, one, other = level.draft, int(pair[1]), int(pair[2])
    assert isinstance(draft, GridDraft)
    if key == "size":
        changed = draft.resized(bottom=one - draft.rows, right=other - draft.columns)
    else:
        changed = draft.with_setting(key, (one, other))
    return level if changed == draft else level._replace(draft=changed, par=None)
