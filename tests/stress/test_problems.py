"""For each problem, a right solution and two faulty ones. `make stress` runs them all."""

import os
import subprocess
import sys
from random import Random

import pytest

from puzzles.registry import all_kinds
from solvers.generate.mutators import Dice
from solvers.stress.suite import suite_for
from tests.stress.running import SOLUTIONS, verdict, written
from tests.tui.terminal import needs_posix

pytestmark = needs_posix

# Each is one change, with the guess to expect.
BY_CELL = ("best[r][c] < after", "best[r][c] < 0", "only the cell")
BY_CELL_AND_KEYS = ("mark = (r, c, after)", "mark = (r, c)", "only the cell")
MOVES = ("first=1", "first=0", "off by one")
LATE = (
    'flames = spread(flames, "." + start, fire)',
    'flames = spread(flames, "." + start, fire) if moves > 1 else flames',
    "a move late",
)
SWAPPED = ("rows, columns = columns, rows", "pass", "swapped")
ONE_CELL = ("columns - 1):\n", "columns - 1) and count > first:\n", "one cell")
BOTH = (' and cells[b] != "O"', "", "both marbles")
FAULTS = {
    "2178": (
        "mazes",
        MOVES,
        ("len(grid), len(grid[0])\n    best", "len(grid[0]), len(grid)\n    best", "swapped"),
    ),
    "2206": ("mazes", BY_CELL, ONE_CELL),
    "14442": (
        "mazes",
        BY_CELL,
        (
            "0 <= r < rows and 0 <= c < columns and",
            "0 <= r < min(rows, 999) and 0 <= c < columns and",
            "too small",
        ),
    ),
    "1600": ("mazes", BY_CELL, SWAPPED),
    "1194": ("mazes", BY_CELL_AND_KEYS, ('"", 0)]', '"", 1)]', "off by one")),
    "3055": ("mazes", LATE, ("fire), 0", "fire), 1", "off by one")),
    "4179": ("mazes", LATE, ("fire), 0", "fire), -1", "off by one")),
    "5427": ("mazes", LATE, SWAPPED),
    "1844": ("mazes", MOVES, ("    return -1\n\n\ndef cells", "    return 0\n\n\ndef cells", "")),
    "159993": ("mazes", BY_CELL_AND_KEYS, (" and needed in held", "", "before the lever")),
    "13459": ("marbles", BOTH, ("tilts >= 10", "tilts >= 11", "off by one")),
    "15644": ("marbles", BOTH, ('(1, "R"), (-1, "L")', '(1, "L"), (-1, "R")', "")),
    "15653": ("marbles", BOTH, (' and PROBLEM != "15653"', "", "no limit")),
    "439": ("squares", ("< 8 and", "< 7 + (goal[0] == 7) and", ""), ("knight moves", "moves", "")),
}
CASES = [(problem, fault) for problem in FAULTS for fault in range(3)]
if not os.environ.get("FEWEST_ALL_PROBLEMS"):
    CASES = Random(3).sample(CASES, 6)


@pytest.mark.parametrize(("problem", "fault"), CASES)
def test_the_verdict_and_the_guess(problem, fault, tmp_path):
    name, *faults = FAULTS[problem]
    right, wrong, guess = faults[fault - 1] if fault else ("", "", "")
    text = (SOLUTIONS / f"{name}.py").read_text()
    assert right in text
    path = written(tmp_path, "main.py", f"PROBLEM = '{problem}'\n{text.replace(right, wrong, 1)}")
    report = verdict(problem, path, "--seconds", 20 if fault else 3, "--cpu-limit", 60)
    assert (report["verdict"] in ("wrong-answer", "crash"), report["verdict"] == "passed") == (
        bool(fault),
        not fault,
    ), report
    assert guess in (report.get("guess") or ""), report


@pytest.mark.parametrize(
    "judge", [judge for kind in all_kinds() for judge in kind.judges], ids=lambda j: j.problem
)
def test_every_problem_has_inputs_within_its_bounds(judge):
    suite, dice = suite_for(judge), Dice(0)
    randoms = [suite.random(dice, size / 19) for size in range(20)]
    for puzzle in (puzzle for trial in (*randoms, next(suite.largest(dice))) for puzzle in trial):
        assert (judge.cannot_hold(puzzle), judge.out_of_bounds(puzzle)) == (None, None)
    legal = [trial for trial in suite.edges() if not any(map(judge.out_of_bounds, trial))]
    assert sum(map(len, legal)) >= 15


@pytest.mark.skipif(not os.environ.get("FEWEST_ALL_PROBLEMS"), reason="it takes every core")
def test_a_right_solution_passes_on_a_busy_machine(tmp_path):
    text = (SOLUTIONS / "mazes.py").read_text()
    path, spin = written(tmp_path, "a.py", f"PROBLEM = '4179'\n{text}"), "while True: pass"
    busy = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(3 * os.cpu_count())]
    try:
        assert verdict("4179", path, "--seconds", 10)["verdict"] == "passed"
    finally:
        for process in busy:
            with process:
                process.kill()
