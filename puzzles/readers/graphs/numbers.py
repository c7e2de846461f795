"""Numbers as people and spreadsheets write them: rooms' numbers, and costs."""

import re
from collections.abc import Sequence
from decimal import Decimal

from puzzles.costs import PLACES, SMALLEST, Cost, rounded
from puzzles.errors import InputError
from puzzles.kinds.traps.rules import HIGHEST_COST
from puzzles.text import plain, quote

_WHOLE = re.compile(r"\+?0*([0-9]{1,18})(?:[.,]0{1,2}|\.0{4,})?")  # 7, or a spreadsheet's 7.0
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]{1,18})?[eE]\+0?[0-9]")  # 1.2E+03
_NUMERIC = re.compile(r"[-+]?(?:[0-9][0-9.,]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
_STARTS_WITH_A_NUMBER = re.compile(r"[-+~≈<>$€£¥₩(]*\s*\.?[0-9]")
_THOUSANDS = r"[1-9][0-9]{{0,2}}(?:[{0}][0-9]{{3}})+"


def whole(word: str) -> int | None:
    """The number that a cell holds, if it is a whole one."""
    if word.isascii() and word.isdigit() and len(word) < 19:
        return int(word)
    word = plain(word).strip()
    if found := _WHOLE.fullmatch(word):
        return int(found[1])
    if _EXPONENT.fullmatch(word) and float(word).is_integer():
        return int(float(word))
    return None


def is_numeric(word: str) -> bool:
    return bool(_NUMERIC.fullmatch(plain(word).strip()))


def may_be_a_cost(word: str) -> bool:
    """Whether it is a number, or was meant as one, like `12 mi`, `$5` or `0:12`."""
    return bool(_STARTS_WITH_A_NUMBER.match(plain(word).strip()))


class CostReader:
    """Reads the costs of one graph, which together show what a comma and a point mean."""

    def __init__(self, words: Sequence[str], separator: str = "") -> None:
        texts = [plain(word).strip() for word in words if not word.isdigit()]
        self._point = _decimal_mark(texts)
        self.has_rounded = False
        # A spreadsheet that writes 1.200 for 1200 has semicolons or tabs between its cells.
        has_whole_numbers = len(texts) < len(words)
        self._may_group_by_points = separator == ";" or (separator == "\t" and has_whole_numbers)

    def read(self, word: str, line: int | None, advice: str = "") -> Cost:
        """Raises `InputError`, which says why it can't be a road's cost."""
        if (cost := whole(word)) and cost <= HIGHEST_COST:
            return cost
        text = self._with_a_point(plain(word).strip(), line)
        if not _DECIMAL.fullmatch(text):
            reason = f"is not a plain number{advice}"
        elif (number := Decimal(text)) <= 0:
            reason = f"is {'negative' if number else 'zero'}; a road costs more than 0"
        elif number > HIGHEST_COST:
            reason = f"is past the limit of {HIGHEST_COST:,}"
        elif not rounded(number):
            reason = f"is zero at {PLACES} decimal places; the least cost is {SMALLEST}"
        else:
            self.has_rounded |= rounded(number) != number
            return rounded(number)
        raise InputError(f"the cost {quote(word)} {reason}", line)

    def _with_a_point(self, text: str, line: int | None) -> str:
        if not self._point:
            marks = ",." if self._may_group_by_points else ","
            if re.fullmatch(_THOUSANDS.format(marks), text):
                cause = "may be thousands or a decimal; write it as in 1200, or as in 1.2"
                raise InputError(f"the cost {quote(text)} {cause}", line)
            return text
        grouping = "," if self._point == "." else "."
        before, point, after = text.partition(self._point)
        if re.fullmatch(_THOUSANDS.format(grouping), before):
            before = before.replace(grouping, "")
        elif grouping in before:
            cause = "has another decimal mark than the other costs have"
            raise InputError(f"the cost {quote(text)} {cause}", line)
        return f"{before}.{after}" if point else before


def _decimal_mark(texts: Sequence[str]) -> str | None:
    """As the first cost that leaves no doubt has it: 2,5 does, and 2,500 does not."""
    for text in filter(is_numeric, texts):
        marks = re.findall("[.,]", text)
        if len(marks) > 1 and marks[0] == marks[-1]:  # only thousands come twice
            return "," if marks[0] == "." else "."
        if (marks and not re.fullmatch(_THOUSANDS.format(".,"), text)) or len(marks) > 1:
            return str(marks[-1])
    return None
