"""From bytes to text."""

import codecs

from puzzles.errors import InputError

MOST_BYTES = 16 * 1024 * 1024


def check_size(size: int) -> None:
    """Raises `InputError` for more bytes than any input may have."""
    if size > MOST_BYTES:
        raise InputError(f"it is too large; the limit is {MOST_BYTES >> 20} MB")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, or the CP949 of Korean Windows."""
    check_size(len(data))
    line = None
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            line = line or data.count(b"\n", 0, error.start) + 1
    raise InputError("it is not UTF-8, UTF-16 or CP949 text; save it as UTF-8", line)


def _encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if b"\0" not in data:
        return ["utf-8-sig", "cp949"]
    # Without a byte order mark, UTF-16 shows by the zero beside each ASCII character.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if min(even, odd) * 10 < max(even, odd) > len(data) // 8:
        return ["utf-16-le" if odd > even else "utf-16-be"]
    raise InputError("it is not a text file")
