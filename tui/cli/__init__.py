"""The `fewest` command. Only the commands that open the app import Textual or Rich."""

import os
import sys
from collections.abc import Sequence

from tui.cli.start_up import starting_up
from tui.cli.status import ExitStatus


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that go unused
    try:
        return _run_and_report(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return ExitStatus.INTERRUPTED


def _run_and_report(arguments: Sequence[str]) -> int:
    with starting_up():
        from puzzles.errors import InputError
        from tui.cli.streams import abandon, prepare_streams, tell

    try:
        prepare_streams()
        try:
            return _run(arguments)
        finally:
            sys.stdout.flush()
    except InputError as error:
        tell(str(error))
        return ExitStatus.BAD_INPUT
    except BrokenPipeError:
        abandon(sys.stdout)
        return ExitStatus.CLOSED_PIPE
    except OSError as error:
        abandon(sys.stdout)
        tell(f"{error.filename or 'standard output'} can't be written: {error.strerror}")
        return ExitStatus.BAD_INPUT
    except MemoryError:
        pass  # leaving this block frees what was being built
    tell("gave up, as the memory ran out")
    return ExitStatus.GAVE_UP


def _run(arguments: Sequence[str]) -> int:
    with starting_up():
        from puzzles import load_rules
        from tui.cli.parser import parse

        run, options = parse(arguments)
    for path in getattr(options, "rules", ()):
        load_rules(path)
    return int(run(options))
