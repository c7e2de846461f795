"""From bytes to text."""

from puzzles.errors import InputError

MOST_BYTES = 16 * 1024 * 1024


def check_size(size: int) -> None:
    """Raises `InputError` for more bytes than any input may have."""
    if size > MOST_BYTES:
        raise InputError(f"it is too large; the limit is {MOST_BYTES >> 20} MB")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with its byte order mark, or the Korean or Western encoding of Windows."""
    check_size(len(data))
    text = data.decode() if data.isascii() else _decoded(data)
    if text is None or "\0" in text:
        raise InputError("it is not text in an encoding that fewest reads; save it as UTF-8")
    return text


def _decoded(data: bytes) -> str | None:
    """None if a character would be lost."""
    import logging

    from bs4.dammit import UnicodeDammit  # slow to import, and ASCII has no need of it

    logging.getLogger("bs4.dammit").disabled = True  # it would print over the screen
    found = UnicodeDammit(data, user_encodings=["utf-8", "cp949", "cp1252"])
    return None if found.contains_replacement_characters else found.unicode_markup
