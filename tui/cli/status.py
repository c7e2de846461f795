"""Exit statuses."""

from enum import IntEnum


class ExitStatus(IntEnum):
    ANSWERED = 0
    FAILED = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141
