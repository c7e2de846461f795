"""Start-up and key times of the real command, in a pseudo-terminal."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import workloads

FEWEST = str(Path(sys.executable).with_name("fewest"))
_EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("Hint")
Empty().run()
"""


@contextmanager
def _terminal(command: Sequence[str], home: Path) -> Iterator[int]:
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    data = str(home / os.urandom(4).hex())
    environment = os.environ | {"TERM": "xterm-256color", "FEWEST_HOME": data}
    process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=environment)
    try:
        yield master
    finally:
        process.kill()
        process.wait()
        os.close(master)
        os.close(slave)


def _wait_for(terminal: int, wanted: bytes) -> None:
    seen = b""
    while wanted not in seen:
        if not select.select([terminal], [], [], 60)[0]:
            sys.exit(f"never saw {wanted!r}")
        seen += os.read(terminal, 1 << 16)


def _settle(terminal: int) -> None:
    while select.select([terminal], [], [], 0.3)[0]:
        os.read(terminal, 1 << 16)


def _whole_process(command: Sequence[str]) -> float:
    began = perf_counter()
    subprocess.run(command, input=b"3 3\n#.#\no.o\n###\n", stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - began


def _first_frame(command: Sequence[str], home: Path) -> float:
    began = perf_counter()
    with _terminal(command, home) as terminal:
        _wait_for(terminal, b"Hint")
        return perf_counter() - began


def _key_to_frame(board: Path) -> float:
    times = []
    with _terminal([FEWEST, str(board)], board.parent) as terminal:
        _wait_for(terminal, b"Hint")
        _settle(terminal)
        for key, shown in ((b"3", b"Moves 1"), (b"u", b"Moves 0")) * 3:
            began = perf_counter()
            os.write(terminal, key)
            _wait_for(terminal, shown)
            times.append(perf_counter() - began)
            _settle(terminal)
    return median(times)


def table(folder: Path, rounds: int) -> Iterator[str]:
    def row(name: str, ours: Callable[[], float], other: Callable[[], float], times: int) -> str:
        ours()  # compiles the modules
        runs = [(ours(), other()) for _ in range(times * rounds)]
        milliseconds = 1000 * median(mine for mine, _ in runs)
        return f"| {name} | {milliseconds:.0f} ms | {median(a / b for a, b in runs):.2f}× |"

    large, small = folder / "large.txt", folder / "small.txt"
    large.write_text(workloads.scattered(1))
    small.write_text(workloads.scattered(0.0225))
    yield "| Work | Ours | Ratio |\n|---|---|---|"
    yield row(
        "`fewest solve --judge`, over `python -c 'import argparse, dataclasses, json'`",
        lambda: _whole_process([FEWEST, "solve", "-", "--judge"]),
        lambda: _whole_process([sys.executable, "-c", "import argparse, dataclasses, json"]),
        times=10,
    )
    yield row(
        "First frame of `fewest play`, over an empty Textual app",
        lambda: _first_frame([FEWEST, "play", "coins/01"], folder),
        lambda: _first_frame([sys.executable, "-c", _EMPTY_APP], folder),
        times=4,
    )
    yield row(
        "Key to frame on 2,000×2,000, over 300×300",
        lambda: _key_to_frame(large),
        lambda: _key_to_frame(small),
        times=1,
    )
