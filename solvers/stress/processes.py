"""Runs a program on an input, measures it, and leaves nothing of it running."""

import json
import os
import re
import select
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from math import ceil
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple

import psutil

from solvers.stress.limits import Limits

MOST_OUTPUT = 32 << 20  # bytes
_KEPT = 1 << 16  # of the start of its output, and of the end of each stream
_POLL = 0.03
_MARK = "FEWEST_STRESS"  # in the environment, to find a child that left its process group
# A program is taken to be waiting, and not merely on a busy machine, after this many seconds and
# this many more for each second of the processor that it has had.
_PATIENCE = 10
_PATIENCE_A_SECOND = 20
# Those of the user's variables that only say where a compiler or an interpreter is.
_TOOL_VARIABLES = (
    r"PATH|HOME|TMPDIR|JAVA_HOME|KOTLIN_HOME|SDKROOT|DEVELOPER_DIR|(?:DY)?LD_LIBRARY_PATH"
    r"|(?:RUSTUP|CARGO|VOLTA)_HOME|RUSTUP_TOOLCHAIN|(?:PYENV|ASDF|MISE|NIX)_\w+"
)


class Overrun(Enum):
    """The limit that a run went past."""

    OUTPUT = auto()
    MEMORY = auto()
    CPU = auto()
    WALL = auto()
    WAITING = auto()


class Usage(NamedTuple):
    """What a run took."""

    cpu: float = 0
    megabytes: float = 0

    def worst(self, other: "Usage") -> "Usage":
        return Usage(max(self.cpu, other.cpu), max(self.megabytes, other.megabytes))


class Run(NamedTuple):
    """How a program ended, and what it printed."""

    status: int
    overrun: Overrun | None
    usage: Usage
    head: str
    tail: str
    errors: str


class Command(NamedTuple):
    """What to start, where, and with which variables besides the fixed ones."""

    words: Sequence[str]
    folder: Path | None = None
    environment: Mapping[str, str] = {}


class Runner:
    """It may be used from several threads. `close` ends whatever lingers."""

    def __init__(self) -> None:
        self._token = os.urandom(8).hex()
        self._launchers: list[subprocess.Popen[bytes]] = []
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()

    def run(
        self,
        command: Command,
        text: str,
        limits: Limits,
        give_up: Callable[[], bool] = lambda: False,
        most_written: int = MOST_OUTPUT,
    ) -> Run:
        """With `text` as its input, until it ends, passes a limit or is given up."""
        launcher = self._launcher()
        with TemporaryDirectory(prefix="fewest-run-", ignore_cleanup_errors=True) as folder:
            given, output, errors = streams = [Path(folder, name) for name in "012"]
            given.write_bytes(text.encode())
            job = {
                "command": command.words,
                "folder": command.folder and str(command.folder),
                "environment": dict(command.environment),
                "streams": [*map(str, streams)],
                "limits": [ceil(min(limits.cpu, 10**6)) + 1, most_written + 1],
            }
            status, overrun, usage = _follow(launcher, job, limits, give_up)
            self._idle.put(launcher)
            if max(output.stat().st_size, errors.stat().st_size) > most_written:
                overrun = Overrun.OUTPUT
            return Run(status, overrun, usage, _part(output, 0), _end(output), _end(errors))

    def _launcher(self) -> "subprocess.Popen[bytes]":
        with suppress(Empty):
            return self._idle.get_nowait()
        launcher = subprocess.Popen(
            [sys.executable, "-I", "-S", str(Path(__file__).with_name("launcher.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=_environment() | {_MARK: self._token},
            start_new_session=True,
        )
        self._launchers.append(launcher)
        return launcher

    def close(self) -> None:
        for launcher in self._launchers:
            with launcher:
                launcher.kill()
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if process.environ().get(_MARK) == self._token:
                    process.kill()


def _environment() -> dict[str, str]:
    """Small and fixed, as a judge's is: FORCE_COLOR or PYTHONOPTIMIZE would change the output."""
    kept = {
        name: value for name, value in os.environ.items() if re.fullmatch(_TOOL_VARIABLES, name)
    }
    return kept | {"LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}


def _follow(
    launcher: "subprocess.Popen[bytes]", job: object, limits: Limits, give_up: Callable[[], bool]
) -> tuple[int, Overrun | None, Usage]:
    assert launcher.stdin
    assert launcher.stdout
    launcher.stdin.write(json.dumps(job).encode() + b"\n")
    if "errno" in (started := _answer(launcher)):
        raise OSError(started["errno"], os.strerror(started["errno"]))
    began = monotonic()
    usage = Usage()
    overrun = None
    try:
        while not overrun and not select.select([launcher.stdout], [], [], _POLL)[0]:
            usage = usage.worst(_usage_now(started["pid"]))
            wall = monotonic() - began
            overrun = _overrun(usage, limits)
            if give_up() or (limits.wall and wall > limits.wall):
                overrun = overrun or Overrun.WALL
            elif not limits.wall and wall > _PATIENCE + _PATIENCE_A_SECOND * usage.cpu:
                overrun = overrun or Overrun.WAITING
    finally:
        with suppress(OSError):
            os.killpg(started["pid"], signal.SIGKILL)
    status, cpu, peak = _answer(launcher)
    usage = usage.worst(Usage(cpu, peak / 2**20))
    return status, overrun or _overrun(usage, limits), usage


def _answer(launcher: "subprocess.Popen[bytes]") -> Any:
    if not (line := launcher.stdout and launcher.stdout.readline()):
        raise OSError(0, "it ended the process that started it")
    return json.loads(line)


def _overrun(usage: Usage, limits: Limits) -> Overrun | None:
    if usage.megabytes > limits.megabytes:
        return Overrun.MEMORY
    return Overrun.CPU if usage.cpu > limits.cpu else None


def _usage_now(pid: int) -> Usage:
    """Time is added up over the process and its children; memory is that of the largest."""
    cpu = peak = 0.0
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in (root, *root.children(recursive=True)):
            cpu = cpu + sum(process.cpu_times()[:4])
            peak = max(peak, process.memory_info().rss)
    return Usage(cpu, peak / 2**20)


def _part(path: Path, start: int) -> str:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(_KEPT).decode(errors="replace")


def _end(path: Path) -> str:
    return _part(path, max(path.stat().st_size - _KEPT, 0))
