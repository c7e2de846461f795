"""Our solvers, in turn with the baselines."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import workloads
from puzzles import loads


class Work(NamedTuple):
    name: str
    write: Callable[[float], str]
    task: str | None  # none where the baselines would not fit in memory
    with_scipy: bool = False


WORKS = (
    Work("knight, open 300×300, 100 far queries", workloads.far_queries, "queries"),
    Work("coins, 50×50 room", workloads.room, "pairs"),
    Work("keeper coins, 50×50 table", workloads.keeper_room, "keeper"),
    Work("traps, 1,000 rooms, 10 traps", workloads.gate, "maze"),
    Work("knight, 2,000×2,000 scattered", workloads.scattered, "jumps", with_scipy=True),
    Work("knight, 2,000×2,000 corridors", workloads.corridors, "jumps"),
    Work("traps, 20 traps with a decoy", workloads.decoy, None),
)
CONTENDER = (sys.executable, "-m", "benchmarks.contender")


def compile_baselines(folder: Path, name: str = "textbook") -> Path | None:
    compiler = shutil.which("g++") or shutil.which("clang++")
    if compiler:
        source = Path(__file__).with_name(f"{name}.cpp")
        subprocess.run([compiler, "-O2", "-std=c++17", source, "-o", folder / name], check=True)
    return folder / name if compiler else None


def modules_for(title: str) -> list[str]:
    """scipy is loaded only where it is used, as it would add to every row's memory."""
    modules = [
        "solvers.fast.fire_race",
        "solvers.fast.escape_table",
        "solvers.arrays.deadlines",
    ]
    return modules if "corridor" in title else []


def _as_words(text: str) -> str:
    if not text.startswith("{"):
        return text
    rooms, start, end, roads, traps = json.loads(text).values()
    return " ".join(map(str, [rooms, start, end, len(traps), *traps, *chain(*roads)]))


def run(command: tuple[object, ...], text: str) -> list[float]:
    done = subprocess.run([*map(str, command)], input=text, text=True, capture_output=True)
    if done.returncode:
        sys.exit(done.stderr)
    return [float(word) for word in done.stdout.split()]


def speed(ratio: float) -> str:
    larger = max(ratio, 1 / ratio)
    return f"{larger:,.{int(larger < 10)}f}× {'faster' if ratio >= 1 else 'slower'}"


def table(cpp: Path | None, rounds: int, only: str) -> Iterator[str]:
    yield (
        "| Work | Ours | Against C++ | Python | scipy | Later hint | Peak MB: ours, C++ "
        "| From a tenth: states, time, memory |"
    )
    yield "|---" * 8 + "|"
    idle = run((*CONTENDER, "ours"), "oo")[2]
    for work in (work for work in WORKS if only in work.name):
        text, small = work.write(1), work.write(0.1)
        rivals = {
            "cpp": (cpp, work.task) if cpp and work.task else None,
            "python": (*CONTENDER, work.task) if work.task else None,
            "scipy": (*CONTENDER, "scipy_jumps") if work.with_scipy else None,
        }
        mine, tenth, theirs = [], [], {name: [] for name in rivals}
        for _ in range(rounds):
            mine.append(run((*CONTENDER, "ours", *modules_for(work.name)), text))
            tenth.append(run((*CONTENDER, "ours", *modules_for(work.name)), small))
            for name, command in rivals.items():
                theirs[name] += [run(command, _as_words(text))] if command else []
        answers = {each[1] for runs in (mine, *theirs.values()) for each in runs}
        if len(answers) > 1:
            sys.exit(f"{work.name}: the answers differ: {answers}")
        seconds, _, peak, hint, _ = map(median, zip(*mine, strict=True))
        small_seconds, _, small_peak, *_ = map(median, zip(*tenth, strict=True))
        speeds = [
            speed(median(a[0] / b[0] for a, b in zip(runs, mine, strict=True))) if runs else ""
            for runs in theirs.values()
        ]
        peaks = ", ".join(f"{kb / 1024:.0f}" for kb in (peak, *(r[2] for r in theirs["cpp"][:1])))
        growth = f"{(peak - idle) / (small_peak - idle):.1f}×" if small_peak - idle > 1024 else "-"
        cells = [work.name, f"{seconds * 1000:,.1f} ms", *speeds, f"{hint * 1000:.2f} ms", peaks]
        states = loads(text)[0].puzzle.state_bound / loads(small)[0].puzzle.state_bound
        yield f"| {' | '.join(cells)} | {states:.1f}×, {seconds / small_seconds:.1f}×, {growth} |"
