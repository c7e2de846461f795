"""What a judge allows one run, by problem and language."""

from typing import NamedTuple

from puzzles.kind import Judge

_NO_LIMIT = 2048  # megabytes, for a judge that states none: more would harm the user's machine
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
PYPY = Allowance(3, 2, 2, 128)
NODE = Allowance(3, 2, 2, 0)


class Limits(NamedTuple):
    """Without a `wall` limit, a program is stopped only if it is plainly not running."""

    cpu: float
    megabytes: float
    wall: float | None = None


def limits_for(judge: Judge, allowance: Allowance) -> Limits:
    """The judge's own, for a language."""
    if not judge.resources:
        return Limits(_PROGRAMMERS_SECONDS, _NO_LIMIT)
    seconds, megabytes = judge.resources
    return Limits(
        seconds * allowance.time_factor + allowance.extra_seconds,
        megabytes * allowance.memory_factor + allowance.extra_megabytes,
    )
