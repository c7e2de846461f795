"""From bytes to text."""

import codecs

from puzzles.errors import InputError

MOST_BYTES = 16 * 1024 * 1024


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"it is too large; the limit is {MOST_BYTES >> 20} MB")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with a byte order mark, or the CP949 of Korean Windows."""
    check_size(len(data))
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if b"\0" in data and not is_utf16:
        raise InputError("it is not a text file")
    line = None
    for encoding in ["utf-16"] if is_utf16 else ["utf-8-sig", "cp949"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            line = line or data.count(b"\n", 0, error.start) + 1
    raise InputError("it is not UTF-8, UTF-16 or CP949 text; save it as UTF-8", line)
