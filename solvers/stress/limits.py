"""What a judge allows one run, by problem and language."""

from typing import NamedTuple

_NO_LIMIT = 2048  # megabytes, for a judge that states none: more would harm the user's machine

# CPU seconds and megabytes. 1915 and 439 are 7562 at other judges, and borrow its limits.
_BAEKJOON = {
    **dict.fromkeys(("7562", "1915", "439", "4179", "5427"), (1, 256)),
    **dict.fromkeys(("16197", "13460", "13459", "15644", "15653", "14442"), (2, 512)),
    "2178": (1, 192),
    "2206": (2, 192),
    "1600": (2, 256),
    "1194": (2, 128),
    "3055": (1, 128),
}
_PROGRAMMERS_SECONDS = 10


class Allowance(NamedTuple):
    """What Baekjoon multiplies a language's limits by, and then adds."""

    time_factor: int = 1
    extra_seconds: int = 0
    memory_factor: int = 1
    extra_megabytes: int = 0


NATIVE = Allowance()
JVM = Allowance(2, 1, 2, 16)
PYTHON = Allowance(3, 2, 2, 32)
NODE = Allowance(3, 2, 2, 0)


class Limits(NamedTuple):
    """Without a `wall` limit, a program is stopped only if it is plainly not running."""

    cpu: float
    megabytes: float
    wall: float | None = None


def limits_for(problem: str, allowance: Allowance) -> Limits:
    """The judge's own, for a language."""
    if problem not in _BAEKJOON:
        return Limits(_PROGRAMMERS_SECONDS, _NO_LIMIT)
    seconds, megabytes = _BAEKJOON[problem]
    return Limits(
        seconds * allowance.time_factor + allowance.extra_seconds,
        megabytes * allowance.memory_factor + allowance.extra_megabytes,
    )
