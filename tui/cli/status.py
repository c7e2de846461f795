"""Exit statuses."""

from enum import IntEnum


class ExitStatus(IntEnum):
    """What a command tells the shell. The last two are as for SIGINT and SIGPIPE."""

    ANSWERED = 0
    FAILED = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141
