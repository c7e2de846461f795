"""Escape's solver on the judges' largest inputs, in turn with the textbook searches."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.searches import compile_baselines, modules_for, run, speed

_CONTENDER = (sys.executable, "-m", "benchmarks.maze_contender")
_WALLS = 0.25


def _scattered(side: int, floor: str = "0", wall: str = "1") -> list[list[str]]:
    """Clear near its corners, so that the search is never over at once."""
    random, last = Random(1), 2 * side - 2
    return [
        [wall if 5 < r + c < last - 5 and random.random() < _WALLS else floor for c in range(side)]
        for r in range(side)
    ]


def _text(header: str, rows: list[list[str]], between: str = "") -> str:
    return "\n".join([header, *map(between.join, rows), ""])


def _burning() -> str:
    """The only way out is in the far corner, and the fire starts just behind the walker."""
    rows = _scattered(1000, ".", "#")
    for row in rows:
        row[0] = row[-1] = "#"
    rows[0], rows[-1] = ["#"] * 1000, ["#"] * 998 + [".", "#"]
    rows[1][1], rows[2][2] = "F", "J"
    return _text("1000 1000", rows)


def _corridor(width: int = 1, ladders: str = "") -> str:
    lane, wall = [["0"] * 1000] * width, ["1"] * (1000 - width) + ["0"] * width
    there_and_back = [*lane, wall, *lane, wall[::-1]]
    rows = there_and_back * ((1000 - width) // len(there_and_back)) + lane
    return _text(f"{len(rows)} 1000 {ladders}", rows)


def _dug() -> str:
    """The usual maze generator's: it digs at random, and backs up when it is stuck."""
    random, side = Random(1), 999
    rows = [["1"] * side for _ in range(side)]
    rows[0][0] = "0"
    path = [(0, 0)]
    while path:
        row, column = path[-1]
        around = [(row + 2, column), (row - 2, column), (row, column + 2), (row, column - 2)]
        undug = [(r, c) for r, c in around if 0 <= r < side and 0 <= c < side and rows[r][c] == "1"]
        if undug:
            r, c = random.choice(undug)
            rows[r][c] = rows[(row + r) // 2][(column + c) // 2] = "0"
            path.append((r, c))
        else:
            path.pop()
    return _text(f"{side} {side}", rows)


def _burning_corridor() -> str:
    inner = "." * 998
    lanes = (f"#{inner}#", "#" * 998 + ".#", f"#{inner}#", "#." + "#" * 998)
    rows = ["#" * 1000, *(lanes[row % 4] for row in range(998))]
    rows[1] = "#F.J" + rows[1][4:]
    return "\n".join(["999 1000", *rows, ""])


_WORKS = (
    ("14442", "1,000×1,000 scattered, 10 ladders", lambda: _text("1000 1000 10", _scattered(1000))),
    ("2206", "1,000×1,000 scattered", lambda: _text("1000 1000", _scattered(1000))),
    ("4179", "1,000×1,000 scattered", _burning),
    ("1600", "200×200 scattered, 30 jumps", lambda: _text("30\n200 200", _scattered(200), " ")),
    ("2206", "one winding corridor", _corridor),
    ("14442", "that corridor, 10 ladders", lambda: _corridor(ladders="10")),
    ("2206", "a corridor 25 cells wide", lambda: _corridor(25)),
    ("2206", "a generated maze of corridors", _dug),
    ("4179", "one winding corridor", _burning_corridor),
)


def _whole(command: tuple[object, ...], text: str) -> float:
    began = perf_counter()
    subprocess.run([*map(str, command)], input=text.encode(), capture_output=True, check=True)
    return perf_counter() - began


def table(folder: Path, rounds: int) -> Iterator[str]:
    yield "| Work | Ours | Against C++ | Python | Python, as whole processes | Peak MB: ours, C++ |"
    yield "|---" * 6 + "|"
    cpp, fewest = compile_baselines(folder, "mazes"), Path(sys.executable).with_name("fewest")
    for problem, title, write in _WORKS:
        text, mine, compiled = write(), [], []
        for _ in range(rounds):
            mine.append(run((*_CONTENDER, "ours", problem, *modules_for(title)), text))
            compiled += [run((cpp, problem), text)] if cpp else []
        began = perf_counter()
        python = run((*_CONTENDER, "python", problem), text)  # once, as it is slow
        whole = perf_counter() - began
        if len(answers := {each[1] for each in (*mine, *compiled, python)}) > 1:
            sys.exit(f"{problem}, {title}: the answers differ: {answers}")
        whole /= _whole((fewest, "solve", "-", "--judge", "--kind", problem), text)
        seconds, _, peak = map(median, zip(*mine, strict=True))
        ratios = [theirs[0] / ours[0] for theirs, ours in zip(compiled, mine, strict=False)]
        speeds = [speed(median(ratios)) if cpp else "", speed(python[0] / seconds), speed(whole)]
        peaks = ", ".join(f"{kb / 1024:.0f}" for kb in (peak, *(each[2] for each in compiled[:1])))
        yield f"| {problem}, {title} | {seconds * 1000:,.0f} ms | {' | '.join(speeds)} | {peaks} |"
