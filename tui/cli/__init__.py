"""The `fewest` command. Only the commands that open the app import Textual or Rich."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def starting_up() -> Iterator[None]:
    """What is imported lives for good, so the collector need not walk it, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def main(arguments: Sequence[str] | None = None) -> int:
    with starting_up():
        from puzzles.errors import InputError
        from tui.cli.parser import parse
        from tui.cli.status import Exit

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that go unused
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        command, options = parse(sys.argv[1:] if arguments is None else arguments)
        with starting_up():
            module = import_module(command.module)
        status: int = getattr(module, command.name)(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"fewest: {error}", file=sys.stderr)
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:
        # Python would otherwise complain once more, when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.CLOSED_PIPE
    return int(status)
