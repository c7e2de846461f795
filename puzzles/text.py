"""People's text: making it plain to read, and safe to show."""

import re
from collections.abc import Sequence

# All but Latin letters, and the arrows, lines and shapes that boards are drawn with.
_MAYBE_NOT_NARROW = "[^\x00-\u02ff\u2010-\u2027\u2190-\u2319\u2500-\u25fc★☆⚑✓✗]"
CONTROLS = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_QUOTE_LENGTH = 40
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\xa0\u1680\u202f\u205f\u3000"), " "),
    **dict.fromkeys(range(0x2000, 0x200B), " "),
    **dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a")),
    **dict.fromkeys(map(ord, "“”„"), '"'),
    **dict.fromkeys(map(ord, "‘’"), "'"),
    **dict.fromkeys(map(ord, "−–"), "-"),
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full width
    ord("…"): "...",
}
_LINE_END = "\r\n?|[\x0b\x0c\x85\u2028\u2029]"


def with_plain_line_ends(text: str) -> str:
    """Every line ends in a newline alone, and any byte order mark is gone."""
    text = text.removeprefix("\ufeff")
    return (
        text
        if text.isascii() and not any(end in text for end in "\r\x0b\x0c")
        else re.sub(_LINE_END, "\n", text)
    )


def plain(text: str) -> str:
    """Without the characters that editors and web pages put in place of ASCII ones."""
    return text if text.isascii() and "\x1a" not in text else text.translate(_LOOKALIKES)


def printable(text: str) -> str:
    """`text` on one line, without the characters that a terminal would act on."""
    if text.isprintable():
        return text
    return re.sub(CONTROLS, lambda found: " " if found[0].isspace() else "\ufffd", text)


def quote(value: object) -> str:
    """A short quotation of someone's input, for a message."""
    text = printable(str(value)[: _QUOTE_LENGTH + 1])
    return f"'{text}'" if len(text) <= _QUOTE_LENGTH else f"'{text[:_QUOTE_LENGTH]}...'"


def listed(values: Sequence[object], joiner: str = "and", most: int = 4) -> str:
    """Such as "'a', 'b' and 'c'", or "'a', 'b' and 7 more"."""
    words = [quote(value) for value in values[:most]]
    if len(values) > most:
        words[-1] = f"{len(values) - most + 1:,} more"
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def plural(number: int, noun: str) -> str:
    """Such as "1 move" or "1,200 moves", for a noun that only takes an s."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def line_at(text: str, offset: int) -> int:
    """The number, from 1, of the line that holds this offset."""
    return text.count("\n", 0, offset) + 1


def cell_width(text: str) -> int:
    """The columns that a terminal gives it; Hangul takes two a character."""
    if text.isascii() or not re.search(_MAYBE_NOT_NARROW, text):
        return len(text)
    from rich.cells import cell_len  # most commands never load Rich

    return cell_len(text)


def clipped(text: str, width: int) -> str:
    """With an ellipsis in place of what does not fit in these cells."""
    if cell_width(text) <= width:
        return text
    text = text[:width]
    while text and cell_width(text) >= width:
        text = text[:-1]
    return f"{text}…"
