"""Share codes: one level in letters and digits.

After `fewest:` comes the format's digit, then base64 of a CRC-32 and the level's table as deflated
JSON. `Z`, `+` and `/` are written `Za`, `Zb` and `Zc`, as shells and chats act on punctuation.
Later formats keep the digit and the checksum where they are, to be told from damage.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from decimal import Decimal

from puzzles.errors import InputError, InvalidPuzzleError, RulesError
from puzzles.fields import Fields
from puzzles.formats.encoding import MOST_BYTES
from puzzles.formats.json_text import json_text
from puzzles.formats.level_file import level_from
from puzzles.formats.level_writer import level_values
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.text import line_at

PREFIX = "fewest:"
FORMAT = "1"

# Deflate starts out knowing these. They are part of format 1, and can never change.
_PHRASES = (
    b'{"kind":"traps","rooms":,"start":1,"end":,"roads":[[1,2,1],[2,3,]],"traps":[2,3],'
    b'"places":[[0,0],[0,1],[0,2],[0,3],[1,0],[1,1],[1,2],[1,3],[2,0],[2,1],[2,2],[2,3]]}'
    b'{"kind":"knight","size":[8,8],"start":[0,0],"target":[7,7],"leap":[1,3]}'
    b'{"kind":"marbles","title":"","note":"{"kind":"coins","title":"","limit":10,"board":"'
    b'########\\n#......#\\n........\\n"}'
)
_ESCAPES = (("Z", "Za"), ("+", "Zb"), ("/", "Zc"))
_RAW_DEFLATE = -15
_DAMAGED = "the share code is damaged: part of it is missing or changed; copy it again"
# A code that was wrapped goes on over the lines that hold nothing but letters and digits.
_CODE = re.compile(  # `fewest:1AbC`, and `dEf9` on the next line
    rf"{PREFIX}(?P<first>[A-Za-z0-9]*)(?P<wrapped>(?:[ \t]*+\n[ \t]*+[A-Za-z0-9]++(?!:))*+)"
)


def write_code(level: Level) -> str:
    """The level's share code, prefix included. It leaves out the par and the chapter."""
    values = level_values(replace(level, par=None, chapter=None))
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_PHRASES)
    text = json_text(values, ascii_only=False, gap="")
    return PREFIX + seal(FORMAT, packer.compress(text.encode(errors="replace")) + packer.flush())


def seal(version: str, packed: bytes) -> str:
    checksum = zlib.crc32(version.encode() + packed).to_bytes(4, "big")
    text = b64encode(checksum + packed).decode().rstrip("=")
    for plain, escaped in _ESCAPES:
        text = text.replace(plain, escaped)
    return version + text


def read_codes(text: str, kind: Kind | None = None) -> list[Level]:
    """Every code in `text`, whatever stands around them."""
    levels = []
    allowance = MOST_BYTES
    for found in _CODE.finditer(text):
        try:
            data = _unpack(_unseal(found["first"], found["wrapped"].split()), allowance)
            allowance -= len(data)
            levels.append(_level(data, kind))
        except RulesError:
            raise
        except InputError as error:
            line = line_at(text, found.start())
            raise InputError(error.cause, line if "\n" in text.strip() else None) from None
    return levels


def _unseal(first: str, wrapped: list[str]) -> bytes:
    # The last line may be a word that only follows the code.
    for code in (first, first + "".join(wrapped), first + "".join(wrapped[:-1])):
        text = code[1:]
        for plain, escaped in reversed(_ESCAPES):
            text = text.replace(escaped, plain)
        packed = b64decode(text + "==")[4:] if len(text) % 4 != 1 else b""
        if seal(code[:1], packed) == code:
            if code[0] != FORMAT:
                raise InputError(f"the share code is in format {code[0]}; a newer fewest reads it")
            return packed
    raise InputError(_DAMAGED)


def _unpack(packed: bytes, allowance: int) -> bytes:
    unpacker = zlib.decompressobj(_RAW_DEFLATE, zdict=_PHRASES)
    try:
        data = unpacker.decompress(packed, allowance + 1)
    except zlib.error:
        raise InputError(_DAMAGED) from None
    if len(data) > allowance:
        raise InputError(f"the share code unpacks past the limit of {MOST_BYTES >> 20} MB")
    if not unpacker.eof:
        raise InputError(_DAMAGED)
    return data


def _level(data: bytes, kind: Kind | None) -> Level:
    try:
        values = json.loads(data.decode(), parse_float=Decimal)
        json.dumps(
            values, ensure_ascii=False, default=str
        ).encode()  # refuses half a surrogate pair
    except (ValueError, ArithmeticError, RecursionError):
        raise InputError(_DAMAGED) from None
    if not isinstance(values, dict):
        raise InputError(_DAMAGED)
    try:
        return level_from(Fields(values), kind)
    except InvalidPuzzleError as error:
        raise InputError(f"in the share code, {error}") from None
