"""Tells a huge text with no puzzle in it, without the cost of reading it line by line."""

import re
from collections.abc import Sequence

from puzzles.kind import CallForm, Judge
from puzzles.readers.judges.rows import Alphabet


def is_junk(text: str, judges: Sequence[Judge]) -> bool:
    """Whether it has no sign of a puzzle. A false sign costs only time."""
    # A long list of roads is no puzzle, and each sign would try every digit in it.
    text = re.sub(r"\n(?:\d++[ \t,]\d++[ \t,][\d.]++\n){50,}+", "\n", text)
    pieces = re.escape(Alphabet(judges).pieces)
    lists = [form.lists[0] for judge in judges if (form := judge.form(CallForm))]
    marks = rf"(?:[^\w{pieces}]++|(?<=\\)[nrt]|(?<=<)br)*+"  # `",\n"`
    # Each starts with a set of characters, for which `re` can scan quickly.
    signs = [
        rf"[{pieces}](?<![a-mp-z].){marks}[{pieces}](?![a-np-z])",  # `o.#o`, but not `foo`
        r"[.#][.#*XFa-f]{39}(?<=[.#]{2})",  # a wide board, with or without its pieces
        r" \d++[^\w\n]*+\n\W*+[01][01 ]{79}|\[[01][01 ,]{79}",  # `0110…` under a size, or in a list
        r"[a-hA-H][1-8][ \t,]++[a-hA-H][1-8]",  # `e2 e4`
        *(rf"(?i:{name}).{{0,40}}?[=:{{]" for name in lists),  # `roads =`
    ]
    number_signs = (
        r"\A\s*+\d{5,7}\s++\d",  # `90000`, the count of a text this long
        r"\n[^\w\n]*+\d++[^\w\n]*+\n\W*+\d++[ \t,]++\d",  # `8`, and `0 0` under it
        r"\d(?:[ \t,\"']++\d++){4}",  # `8 0 0 7 0`
        r"\d(?:\\[nr]|<br)",  # `8\n` in a string
        r"\d[\s,;|]++\d++[\s,;|]++(?:new |\w*+[\[{(<])",  # `1, 3, [`
    )
    if any(digit in text for digit in "0123456789"):
        signs += number_signs
    return not any(re.search(sign, text) for sign in signs)
