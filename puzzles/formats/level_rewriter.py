"""Changes a level file, keeping its comments and whatever was not edited as they were typed."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from puzzles.formats.level_file import LANDMARKS, has_lookalike_keys, read_level_file
from puzzles.formats.level_writer import level_values, literal, table_text
from puzzles.level import Level, PackAbout
from puzzles.registry import kind_of

_MOST_PATCHED = 100_000  # characters; tomlkit takes seconds over a larger table


def split_tables(text: str) -> tuple[str, list[str]]:
    """The file's head, and each puzzle's table with the comment lines directly above it."""
    starts = []
    comments: dict[int, int] = {}  # whole-line comments: the next line's offset, and their own
    for mark in LANDMARKS.finditer(text):
        if mark["table"]:
            starts.append(mark.start())
            while starts[-1] in comments:
                starts[-1] = comments[starts[-1]]
        elif mark[0].startswith("#"):
            line_start = text.rfind("\n", 0, mark.start()) + 1
            if not text[line_start : mark.start()].strip():
                comments[mark.end() + 1] = line_start
    cuts = [0, *starts, len(text)]
    head, *tables = (text[start:end] for start, end in pairwise(cuts))
    return head, tables


def join_tables(head: str, tables: Iterable[str]) -> str:
    """A file's text from the parts that `split_tables` gives, a blank line apart."""
    return "\n".join(part.rstrip("\n") + "\n" for part in (head, *tables) if part.strip())


def rewrite_head(head: str, about: PackAbout) -> str:
    """The file's head, changed to say this."""
    import tomlkit  # slow to import, and only a save needs it

    document = tomlkit.parse(head.rstrip("\n") + "\n")
    changes = {key: text for key, text in about._asdict().items() if document.get(key) != text}
    for key, text in changes.items():
        if text is None:
            del document[key]
        else:
            document[key] = tomlkit.value(literal(key, text))
    return tomlkit.dumps(document) if changes else head


def rewrite_table(text: str, level: Level) -> str:
    """The table in `text`, changed to hold `level`."""
    if not text:
        return table_text(level)
    [old] = read_level_file(text, usual_kind=kind_of(level.puzzle))
    if old == level:
        return text
    # A key in full width would stay beside its patch, and so be there twice.
    can_patch = len(text) <= _MOST_PATCHED and not has_lookalike_keys(text)
    changed = _patched(text, old, level) if can_patch else table_text(level)
    homeless = Counter(_comments(text)) - Counter(_comments(changed))
    return "".join(f"{comment}\n" for comment in homeless.elements()) + changed


def _patched(text: str, old: Level, new: Level) -> str:
    import tomlkit  # slow to import, and only a save needs it

    document = tomlkit.parse(text.rstrip("\n") + "\n")
    table = document["puzzle"][0]
    before = level_values(old)
    after = level_values(new)
    if old.puzzle != new.puzzle:
        # A board can be written in more than one way, so go by what the table has.
        own_keys = kind_of(old.puzzle).keys
        before = {k: v for k, v in before.items() if k not in own_keys}
        before |= {key: value for key, value in table.unwrap().items() if key in own_keys}
    for key in before.keys() - after.keys():
        table.pop(key, None)
    for key, value in after.items():
        if before.get(key) != value:
            table[key] = tomlkit.value(literal(key, value))
    return tomlkit.dumps(document)


def _comments(text: str) -> list[str]:
    return [mark[0].rstrip() for mark in LANDMARKS.finditer(text) if mark[0].startswith("#")]
