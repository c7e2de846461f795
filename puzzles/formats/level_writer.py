"""Writes levels as a level file."""

import re
from collections.abc import Iterable, Mapping

from puzzles.fields import BOARD_KEYS
from puzzles.formats.json_text import json_text
from puzzles.formats.level_file import FORMAT
from puzzles.level import Level, PackAbout
from puzzles.registry import kind_of
from puzzles.text import CONTROLS

HEADER = f"format = {FORMAT}\n"
_LINE_WIDTH = 96


def level_values(level: Level) -> dict[str, object]:
    """The level's table, as a level file and a share code hold it."""
    about = {key: getattr(level, key) for key in ("chapter", "title", "note", "limit", "par")}
    return {
        "kind": level.puzzle.kind,
        **{key: value for key, value in about.items() if value is not None},
        **kind_of(level.puzzle).to_fields(level.puzzle),
    }


def write_levels(levels: Iterable[Level]) -> str:
    """The text of a whole level file, with its header."""
    levels = list(levels)
    head = head_of(levels[0].pack) if levels else HEADER
    return "\n".join([head, *map(table_text, levels)])


def head_of(about: PackAbout) -> str:
    """What comes before the first puzzle."""
    return HEADER + table_of(about._asdict()).partition("\n")[2]


def table_text(level: Level) -> str:
    return table_of(level_values(level))


def table_of(values: Mapping[str, object]) -> str:
    """A `[[puzzle]]` table of these keys, unchecked, less those that are None."""
    lines = [f"{key} = {literal(key, value)}" for key, value in values.items() if value is not None]
    return "\n".join(["[[puzzle]]", *lines, ""])


def literal(key: str, value: object) -> str:
    """JSON's strings, numbers and lists are also TOML's."""
    if key in BOARD_KEYS:
        rows = str(value).replace("\\", "\\\\").replace('"', '\\"')
        return f'"""\n{rows}\n"""'
    if not isinstance(value, list):
        text = json_text(value, ascii_only=False)
        return re.sub(CONTROLS, lambda found: f"\\u{ord(found[0]):04x}", text)
    items = [literal("", item) if isinstance(item, str) else json_text(item) for item in value]
    if len(key) + len(text := f"[{', '.join(items)}]") <= _LINE_WIDTH:
        return text
    lines = ["   "]
    for item in items:
        if len(lines[-1]) + len(item) > _LINE_WIDTH:
            lines.append("   ")
        lines[-1] += f" {item},"
    return "\n".join(["[", *lines, "]"])
