"""What the name of a column or an attribute says of its meaning."""

import re
from collections.abc import Sequence

# Of several that fit, the earlier word wins.
TAILS = "from source src tail start origin begin parent 출발 출발지 시작 시점 u x node city room"
HEADS = "to target dst dest destination head end child 도착 도착지 끝 종점 v y node city room"
COSTS = "cost weight w distance dist length len km time minutes price fare 비용 거리 가중치 시간"
_NOT_ROOMS = "time date year lat lon lng latitude longitude 시간 시각 일"  # as in "Start time"
_SERIAL = r"(?:.*[\W_])?(?:id|key)|no\.?|#|index|idx|unnamed: 0|번호|순번"


def bare(name: str) -> str:
    """In lower case, and without a unit in brackets."""
    return re.sub(r"\s*[(\[].*", "", name).strip().casefold()


def _words(name: str) -> list[str]:
    name = re.sub(r"^(출발|도착|시작)(?=\w)", r"\1 ", name.strip())  # Korean joins its words
    return re.split(r"[\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name.strip()).casefold())


def is_serial(name: str) -> bool:
    """Whether it only numbers the rows, and so is never a cost."""
    return bool(re.fullmatch(_SERIAL, bare(name)))


def cost_names(names: Sequence[str]) -> list[str]:
    """Those that are a word for a cost; or if none is, those that start with one."""
    exact = [name for name in names if bare(name) in COSTS.split()]
    return exact or [name for name in names if _words(name)[0] in COSTS.split()]


def room_column(names: Sequence[str], vocabulary: str, taken: int | None = None) -> int | None:
    """The index of the name that best fits `TAILS` or `HEADS`. An exact one beats a partial one."""
    known = vocabulary.split()
    fitting = []
    for at, name in enumerate(names):
        first, *others = _words(name)
        if at != taken and first in known and not set(others) & set(_NOT_ROOMS.split()):
            fitting.append((bare(name) != first, known.index(first), at))
    return min(fitting)[-1] if fitting else None


def end_columns(names: Sequence[str]) -> tuple[int, int] | None:
    """The columns of a road's tail and head, if the names say which they are."""
    tail = room_column(names, TAILS)
    head = room_column(names, HEADS, tail)
    return None if tail is None or head is None else (tail, head)


def find_name(word: str, names: Sequence[str]) -> int | None:
    """The index of the name that a flag gives, in any letter case."""
    word = word.strip()
    if word in names:
        return names.index(word)
    for same in (str.casefold, bare):
        alike = [at for at, name in enumerate(names) if same(name) == word.casefold()]
        if len(alike) == 1:
            return alike[0]
    return None


def find_column(word: str, names: Sequence[str]) -> int | None:
    """The index of the column that a flag gives, by its header or its number from 1."""
    at = find_name(word, names)
    numbers = [str(number) for number in range(1, len(names) + 1)]
    return numbers.index(word.strip()) if at is None and word.strip() in numbers else at
