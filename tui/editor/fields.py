"""A level's title, note, limit, size and settings, as text to type."""

import re
from typing import NamedTuple

from puzzles.costs import typed_cost
from puzzles.drafts.grid import GridDraft
from puzzles.drafts.pack import LevelDraft, Pack
from puzzles.errors import RefusedEditError
from puzzles.fields import Setting
from puzzles.registry import all_kinds
from puzzles.scene import cell_text
from puzzles.spec import GridSpec
from puzzles.text import printable

_NO_YES = ("no", "yes")


class Field(NamedTuple):
    key: str
    placeholder: str = ""
    is_live: bool = True  # false where a half-typed value would do harm


PACK_FIELDS = (Field("pack", "untitled"), Field("author", "none"), Field("chapter", "none"))


def pack_texts(pack: Pack) -> dict[str, str]:
    texts = zip(PACK_FIELDS, (*pack.about, pack.level.chapter), strict=True)
    return {field.key: printable(text or "") for field, text in texts}


def with_pack_field(pack: Pack, key: str, text: str) -> Pack:
    if pack_texts(pack)[key] == text:
        return pack
    if key == "chapter":
        return pack.replacing(pack.level._replace(chapter=text or None))
    changes = {"title" if key == "pack" else key: text or None}
    return pack._replace(about=pack.about._replace(**changes))


def all_fields() -> list[Field]:
    """Those that a level of any kind may have."""
    specs = [kind.spec for kind in all_kinds() if isinstance(kind.spec, GridSpec)]
    settings = dict.fromkeys(key for spec in specs for key, _ in spec.settings)
    return [
        Field("title", "untitled"),
        Field("note", "none"),
        Field("limit", "none"),
        Field("room", "its name", is_live=False),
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
        texts |= {key: _written(value) for key, value in draft.settings}
    return texts


def _written(value: Setting) -> str:
    if isinstance(value, tuple):
        return cell_text(value)
    return _NO_YES[value] if isinstance(value, bool) else printable(str(value))


def _read(key: str, text: str, now: Setting) -> Setting:
    """A value like the one that it has now."""
    if isinstance(now, str):
        return text
    if isinstance(now, bool):
        meant = [word for word in (*_NO_YES, "false", "true") if word.startswith(text.lower())]
        if not meant:
            raise RefusedEditError(f"'{key}' is yes or no")
        return meant[0] in ("yes", "true")
    if isinstance(now, int):
        if not re.fullmatch("(-?[0-9]{1,9})?", text):
            raise RefusedEditError(f"'{key}' is a whole number")
        return int(text or 0)
    if pair := re.fullmatch(r"([0-9]{1,9})[ ,xX×*]+([0-9]{1,9})", text.strip(" []()")):
        return int(pair[1]), int(pair[2])
    raise RefusedEditError(
        f"the {key} is two numbers, such as {now[0]}{'x' if key == 'size' else ','}{now[1]}"
    )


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
        limit = typed_cost(text.strip())
        if limit is None:
            raise RefusedEditError("the limit is a number, or empty for none")
        return level._replace(limit=limit)
    draft = level.draft
    assert isinstance(draft, GridDraft)
    value = _read(key, text.strip(), dict(draft.settings).get(key, (draft.rows, draft.columns)))
    if key == "size" and isinstance(value, tuple):
        changed = draft.resized(bottom=value[0] - draft.rows, right=value[1] - draft.columns)
    else:
        changed = draft.with_setting(key, value)
    return level if changed == draft else level._replace(draft=changed, par=None)
