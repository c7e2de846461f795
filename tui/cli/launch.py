"""Gives the terminal and the process over to the app."""

import gc
import os
import signal
import sys
from argparse import Namespace

from puzzles.errors import InputError
from puzzles.readers.sources import STANDARD_INPUT
from tui.cli.start_up import starting_up
from tui.cli.streams import needs_ascii
from tui.control.requests import Request

# A search shares this process with the interface. At Python's 5 ms, each system call of the
# interface would wait that long; and a full collection would walk every state, with it stopped.
_SWITCH_INTERVAL = 0.0005
_COLLECTIONS = (10_000, 10, 1_000)


def take_piped_source(options: Namespace) -> None:
    """A puzzle that is piped in needs no `-`."""
    if options.source is None and sys.stdout.isatty() and not os.isatty(0):
        options.source = STANDARD_INPUT


def launch(first: Request, options: Namespace) -> int:
    """Run the app, starting with this request, and give its exit status."""
    _take_terminal()
    with starting_up():
        from tui.app.shell import FewestApp

    sys.setswitchinterval(_SWITCH_INTERVAL)
    gc.set_threshold(*_COLLECTIONS)
    gc.disable()  # until the first frame
    app = FewestApp(first, needs_ascii(options.ascii), ready=gc.enable)
    for ending in (signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, lambda number, _: app.end(128 + number))
    app.run()
    gc.freeze()  # or else leaving would first walk all that a search holds
    for draft in app.data.unwritten_drafts():
        print(f"# A draft that could not be saved\n{draft.pack.text()}")
    return app.return_code or 0


def _take_terminal() -> None:
    """Textual reads descriptor 0 and draws on descriptor 2, and a pipe may hold either."""
    refusal = InputError("playing needs a terminal; 'fewest solve' prints the answer without one")
    if not os.isatty(1):
        raise refusal
    if not os.isatty(2):
        os.dup2(1, 2)
    if not os.isatty(0):
        try:
            # The device by its own name: macOS can't poll /dev/tty.
            terminal = os.open("CONIN$" if os.name == "nt" else os.ttyname(1), os.O_RDWR)
        except OSError:
            try:
                terminal = os.open("/dev/tty", os.O_RDWR)
            except OSError:
                raise refusal from None
        os.dup2(terminal, 0)
        os.close(terminal)
