"""Boards such as a player paints, with tiles and more pieces, in turn with C++."""

import sys
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.searches import CONTENDER, compile_baselines, modules_for, run, speed


def _level_file(kind: str, rows: list[str], fields: str = "") -> str:
    board = "\n".join(rows)
    return f'format = 1\n[[puzzle]]\nkind = "{kind}"\n{fields}board = """\n{board}\n"""\n'


def _level(kind: str, side: int, tiles: str, pieces: str, seed: int) -> str:
    random = Random(seed)
    ground = "#" * 15 + (tiles * 8)[:8] + "." * 77
    cells = [*pieces, *random.choices(ground, k=side * side - len(pieces))]
    random.shuffle(cells)
    rows = ["".join(cells[at : at + side]) for at in range(0, len(cells), side)]
    if kind == "coins":  # a wall all round, with one door
        rows = ["#" * (side + 2), *(f"#{row}#" for row in rows), "#" * side + ".#"]
    return _level_file(kind, rows, "ladders = 3\n" if kind == "escape" else "")


def _lanes(lane: str) -> list[str]:
    side = len(lane)
    lanes = (lane, "#" * (side - 1) + ".", lane, "." + "#" * (side - 1))
    return [lanes[row % 4] for row in range(side - 3)]


def _corridor(side: int, behind: str = "") -> str:
    """Its key lies behind the start, and its door before the exit."""
    rows = _lanes("." * (side // 2) + "~~" + "." * (side - side // 2 - 2))
    rows[0] = behind + "a" + rows[0][len(behind) + 1 :]
    rows[100] = "S" + rows[100][1:]
    rows[-1] = rows[-1][:-2] + "AX"
    return _level_file("escape", rows)


def _chase(side: int) -> str:
    """The fire follows the walker all the way, as the only ice is at the end."""
    rows = _lanes("." * side)
    rows[0] = "*........S" + rows[0][10:]
    rows[-1] = rows[-1][:-5] + "~~..X"
    return _level_file("escape", rows)


WORKS = (
    ("4 coins, 12×12, ice and one-ways", _level("coins", 10, "~>v", "@ooo", 6)),
    ("6 marbles, 16×16, sand", _level("marbles", 16, ":", "RRRBBBO", 1)),
    ("knight, 50×50, 8 flags", _level("knight", 50, "", "NXXXXXXXX", 1)),
    ("escape, 60×60, ice, flags, keys, ladders", _level("escape", 60, "~>", "SX!!!!abAB", 1)),
    ("escape, 30×30, 12 cracks, flags, ladders", _level("escape", 30, "", "SX!!!" + "%" * 12, 1)),
    ("escape, 400×400, a fire, ice, a key, ladders", _level("escape", 400, "~>", "SX*!aA", 5)),
    ("escape, a corridor on 1,000×1,000, ice and a key", _corridor(1000)),
    ("escape, that corridor with a fire", _corridor(1000, "*" + "." * 20)),
    ("escape, a fire that runs the whole corridor", _chase(1000)),
)


def _as_words(text: str) -> str:
    [puzzle] = tomllib.loads(text)["puzzle"]
    rows = puzzle["board"].split()
    return " ".join([puzzle["kind"], str(puzzle.get("ladders", 0)), str(len(rows)), *rows])


def table(folder: Path, rounds: int, works: Iterable[tuple[str, str]] = WORKS) -> Iterator[str]:
    yield "| Work | Ours | Against C++ | Spare time | Later hint | Peak MB: ours, C++ |"
    yield "|---" * 6 + "|"
    cpp = compile_baselines(folder, "painted")
    for name, text in works if cpp else ():
        mine = []
        theirs = []
        for _ in range(rounds):
            mine.append(run((*CONTENDER, "ours", *modules_for(name)), text))
            theirs.append(run((cpp,), _as_words(text)))
        if len({each[1] for each in mine + theirs}) > 1:
            sys.exit(f"{name}: the answers differ")
        seconds, _, peak, hint, spare = map(median, zip(*mine, strict=True))
        ratio = median(a[0] / b[0] for a, b in zip(theirs, mine, strict=True))
        peaks = f"{peak / 1024:.0f}, {theirs[0][2] / 1024:.0f}"
        cells = [name, f"{seconds * 1000:,.0f} ms", speed(ratio), f"{spare * 1000:,.0f} ms"]
        cells += [f"{hint * 1000:.1f} ms", peaks]
        yield f"| {' | '.join(cells)} |"
