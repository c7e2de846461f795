"""Runs a program on an input, and leaves nothing of it running."""

import os
import selectors
import signal
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic
from typing import NamedTuple

MOST_OUTPUT = 32 << 20  # bytes
_KEPT = 1 << 16  # of the start of its output, and of the end of each stream
_POLL = 0.02
_MARK = "FEWEST_STRESS"  # in the environment, to find a child that left its process group


class Run(NamedTuple):
    status: int | None  # None if it had to be stopped
    head: str
    tail: str
    errors: str
    flooded: bool = False


class Runner:
    """Marks the processes that it starts, so that `sweep` can find any that linger."""

    def __init__(self) -> None:
        self._token = os.urandom(8).hex()
        self._environment = os.environ | {_MARK: self._token}

    def run(
        self,
        command: Sequence[str],
        text: str,
        seconds: float,
        folder: Path | None = None,
        give_up: Callable[[], bool] = lambda: False,
    ) -> Run:
        """With `text` as its input, until it ends, floods, runs out of time or is given up."""
        with TemporaryFile() as given:
            given.write(text.encode())
            given.seek(0)
            process = subprocess.Popen(
                command,
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=folder,
                env=self._environment,
                start_new_session=True,
            )
        deadline = monotonic() + seconds
        with process:
            try:
                return _follow(process, lambda: monotonic() > deadline or give_up())
            finally:
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)

    def sweep(self) -> None:
        """Ends the processes that carry this runner's mark, where the system can list them."""
        mark = f"{_MARK}={self._token}".encode()
        for environment in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if mark in environment.read_bytes().split(b"\0"):
                    os.kill(int(environment.parent.name), signal.SIGKILL)


def _follow(process: "subprocess.Popen[bytes]", is_due: Callable[[], bool]) -> Run:
    """Waits for the process, and not for its pipes, which a child of its may hold open."""
    assert process.stdout
    assert process.stderr
    head, tails, total = b"", {process.stdout: b"", process.stderr: b""}, 0
    with selectors.DefaultSelector() as selector:
        for stream in tails:
            selector.register(stream, selectors.EVENT_READ, stream)
        while total <= MOST_OUTPUT and not is_due():
            had_ended = process.poll() is not None
            if not selector.get_map():
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL)
            ready = selector.select(0 if had_ended or not selector.get_map() else _POLL)
            for key, _ in ready:
                if not (data := os.read(key.fd, _KEPT)):
                    selector.unregister(key.fileobj)
                tails[key.data] = (tails[key.data] + data)[-_KEPT:]
                if key.data is process.stdout:
                    head, total = head + data[: _KEPT - len(head)], total + len(data)
            if had_ended and not ready:
                break
    texts = (data.decode(errors="replace") for data in (head, *tails.values()))
    return Run(process.poll(), next(texts), next(texts), next(texts), total > MOST_OUTPUT)
