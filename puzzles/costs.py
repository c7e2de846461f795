"""Costs: whole numbers, or decimals of a few places that are added exactly."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

PLACES = 4
SMALLEST = Decimal(1).scaleb(-PLACES)

Cost = int | Decimal
_TYPED = rf"[0-9]{{1,18}}(?:\.[0-9]{{0,{PLACES}}})?|\.[0-9]{{1,{PLACES}}}"


class _Fractional(Decimal):
    """A cost that is not whole. Its sums are in their shortest form, so 0.5 + 0.5 shows as 1."""

    __slots__ = ()

    def __add__(self, other: Any) -> Any:
        return exact(super().__add__(other))

    def __radd__(self, other: Any) -> Any:
        return exact(super().__radd__(other))

    def __sub__(self, other: Any) -> Any:
        return exact(super().__sub__(other))

    def __rsub__(self, other: Any) -> Any:
        return exact(super().__rsub__(other))


def exact(number: Decimal) -> Cost:
    """The same number as a cost: an `int` if it is whole, and otherwise without trailing zeros."""
    whole = int(number)
    if whole == number:
        return whole
    return _Fractional(number.normalize())


def rounded(number: Decimal) -> Cost:
    """The nearest cost, for a number that may have too many places."""
    return exact(number.quantize(SMALLEST, ROUND_HALF_UP))


def typed_cost(text: str) -> Cost | None:
    """The cost in a flag or a field, such as "12" or "0.25"; None for any other text."""
    return exact(Decimal(text)) if re.fullmatch(_TYPED, text) else None
