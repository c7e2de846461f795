"""The installed command in a real pseudo-terminal."""

import os
import select
import signal
import subprocess
import sysconfig
import time
from pathlib import Path

import pyte
import pytest

FEWEST = str(Path(sysconfig.get_path("scripts"), "fewest"))
needs_posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX processes or its shell")


class Terminal:
    def __init__(self, *arguments, piped=None, size=(80, 24)):
        termios = self._termios = pytest.importorskip("termios", reason="it needs a POSIX terminal")
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, size[::-1])
        environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [FEWEST, *map(str, arguments)],
            stdin=slave if piped is None else subprocess.PIPE,
            stdout=slave,
            stderr=slave,
            env=environment | {"TERM": "xterm-256color", "PYTHONUTF8": "1"},
            start_new_session=True,
            # A test run in the background would pass on its deafness to Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(slave)
        if piped is not None:
            self.process.stdin.write(piped.encode())
            self.process.stdin.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)

    @property
    def text(self):
        return "\n".join(self._screen.display)

    @property
    def is_restored(self):
        """Whether it echoes and shows its cursor, as a shell expects."""
        echoes = self._termios.tcgetattr(self._master)[3] & self._termios.ECHO
        return bool(echoes) and not self._screen.cursor.hidden

    def send(self, keys):
        os.write(self._master, keys.encode())

    def until(self, wanted):
        deadline = time.monotonic() + 30
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert time.monotonic() < deadline, f"never saw {wanted!r} in\n{self.text}"
            if select.select([self._master], [], [], 0.02)[0]:
                try:
                    self._stream.feed(os.read(self._master, 1 << 16))
                except OSError:  # the other end has closed
                    time.sleep(0.01)

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        return self.process.returncode
