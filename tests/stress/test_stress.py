import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from puzzles import loads
from puzzles.registry import all_kinds, find_kind
from solvers.generate.mutators import Dice
from solvers.stress.suite import suite_for
from solvers.stress.trials import par_within
from tests.stress.running import SOLUTIONS, stress, verdict, written
from tests.tui.terminal import FEWEST, needs_posix

pytestmark = needs_posix
STRESSED = [kind for kind in all_kinds() if kind.judges and not kind.judge.answer]
TOWARD = "down * (goal[0] - row) >= 0 or across * (goal[1] - column) >= 0"
# Each is one change to a right solution, with the guess to expect and the most input allowed.
FAULTS = [
    ("coins", "presses >= 10", "presses > 10", "off by one", 50),
    ("coins", "after.count(None) == 1", "None in after", "both coins", 12),
    ("coins", "mark = after", "mark = after[0]", "visited set", 30),
    ("coins", "0 <= r < rows and", "0 <= r < rows - (rows == 20) and", "too small", 110),
    ("coins", "0)]), set()", "0)]), {(start[0][::-1], start[1])}", "wrong index", 50),
    ("marbles", '"")]), set()', '"")]), {(cells.index("B"), cells.index("R"))}', "wrong index", 60),
    ("knight", "if 0 <= r", f"if ({TOWARD}) and 0 <= r", "toward the target", 12),
    ("knight", "seen.clear()", "pass", "one case to the next", 22),
    ("knight", "== goal:", "== goal and jumps:", "start on the target", 12),
    ("traps", "min(cost, costs.get((tail, head), cost))", "cost", "parallel", 40),
    ("traps", "room]) ^ bool", "room]) | bool", "two sprung traps", 70),
    ("traps", "mark = (room, mask)", "mark = room", "visited set", 60),
    ("traps", "mark = (room, mask)", "mark = (room, mask & bit[room])", "visited set", 100),
    ("marbles", "tilts >= 10", "tilts >= 9", "off by one", 100),
    ("marbles", ' and cells[b] != "O"', "", "both marbles", 24),
    ("marbles", "mark = (r, b)", "mark = r", "visited set", 50),
]
if not os.environ.get("FEWEST_ALL_PROBLEMS"):
    FAULTS = FAULTS[::2]


def faulty(folder, kind, right, wrong):
    text = (SOLUTIONS / f"{kind}.py").read_text()
    assert right in text
    return written(folder, "main.py", text.replace(right, wrong))


@pytest.mark.parametrize(("kind", "right", "wrong", "guess", "longest"), FAULTS)
def test_a_fault_is_caught_shrunk_and_named(kind, right, wrong, guess, longest, tmp_path):
    report = verdict(kind, faulty(tmp_path, kind, right, wrong))
    assert (report["verdict"], len(report["input"]) <= longest) == ("wrong-answer", True), report
    assert guess in (report["guess"] or ""), report
    puzzles, judge = [level.puzzle for level in loads(report["input"])], find_kind(kind).judge
    pars = [par_within(puzzle, judge.limit) for puzzle in puzzles]
    assert not any(map(judge.out_of_bounds, puzzles))
    assert (
        report["got"].split()
        != report["expected"].split()
        == [str(-1 if p is None else p) for p in pars]
    )
    assert loads(shlex.split(report["replay"])[2])[0].puzzle in puzzles


@pytest.mark.parametrize("kind", [kind.name for kind in STRESSED])
def test_a_right_solution_passes(kind):
    done = stress(kind, SOLUTIONS / f"{kind}.py", "--seconds", 3, "--time-limit", 30)
    assert (done.returncode, done.stdout[:6], "no proof" in done.stdout) == (0, "Passed", True)


@pytest.mark.parametrize("kind", STRESSED, ids=lambda kind: kind.name)
def test_inputs_keep_the_judges_bounds_and_meet_its_limit(kind):
    suite, dice = suite_for(kind.judge), Dice(0)
    trials = [
        *suite.edges(),
        *suite.largest(dice),
        *(suite.random(dice, n / 99) for n in range(100)),
    ]
    assert not any(
        kind.judge.cannot_hold(p) or kind.judge.out_of_bounds(p) for t in trials for p in t
    )
    if kind.judge.limit:
        assert {10, 11} <= {par_within(trial[0], None) for trial in suite.edges()}


LANGUAGES = {
    "a.c": (
        "gcc",
        '#include <stdio.h>\nint main() { puts("1"); }',
        "#include <stddef.h>\nint solution(int n, int s, int e, int** r, size_t m, size_t w,"
        " int t[], size_t k) { return k ? r[0][2] + r[m - 1][2] + t[0] - 2 : 0; }\nint main() {}",
    ),
    "a b.cpp": (
        "g++",
        '#include <cstdio>\nint main() { std::puts("1"); }',
        "#include <vector>\nusing namespace std;\nint solution(int n, int s, int e,"
        " vector<vector<int>> r, vector<int> t) { return r[0][2] + r.back()[2] + t[0] - 2; }",
    ),
    "1234.java": (
        "javac",
        "package boj; class A {} public class B { static class C {} // class D {\n"
        "public static void main(String[] a) { System.out.println(1); } }",
        "class Solution { public int solution(int n, int s, int e, int[][] r, int[] t) {"
        " return r[0][2] + r[r.length - 1][2] + t[0] - 2; } }",
    ),
    "a.js": (
        "node",
        "require('fs').readFileSync('/dev/stdin'); console.log(1)",
        "const fs = 1; function solution(n, s, e, r, t) { return r[0][2] + r[1][2] + t[0] - 2 }",
    ),
    "a.rs": (
        "rustc",
        'fn main() { println!("1"); }',
        "fn solution(n: i32, s: i32, e: usize, r: &[Vec<i32>], t: Vec<i32>) -> i32 {"
        " r[0][2] + r[1][2] + t[0] - 2 }\nfn main() {}",
    ),
    "두 동전.kt": (
        "kotlinc",
        "package boj\nfun main() { println(1) }",
        "class Solution { fun solution(n: Int, s: Int, e: Int, r: Array<IntArray>, t: IntArray) ="
        " r[0][2] + r[1][2] + t[0] - 2 }",
    ),
    "a.py": (
        "python3",
        "print(1)",
        "class Solution:\n def solution(self, n, s, e, r, t): return r[0][2] + r[1][2] + t[0] - 2",
    ),
}


@pytest.mark.parametrize("name", LANGUAGES)
def test_each_language_as_a_program_a_function_and_a_compile_error(name, tmp_path):
    tool, program, function = LANGUAGES[name]
    if not shutil.which(tool):
        pytest.skip(f"there is no {tool}")
    for kind, text, case in (("coins", program, "1 2\noo"), ("traps", function, "traps/01")):
        own = written(tmp_path, "in.txt", case) if "\n" in case else case
        report = verdict(kind, written(tmp_path, name, text), "--input", own, "--time-limit", 30)
        assert (report["verdict"], report["tests"]) == ("passed", 1), report
    assert verdict("coins", written(tmp_path, name, "} int ("))["verdict"] == "compile-error"


def test_a_command_gets_a_maze_as_json_and_no_shell(tmp_path):
    code = "import json, sys; print(json.loads(input())['roads'][1][2] + len(sys.argv[1]))"
    report = verdict("81304", "--input", "traps/01", "--", sys.executable, "-c", code, "$(")
    assert report["verdict"] == "passed"


def test_a_crash_shows_the_end_of_its_errors_as_text(tmp_path):
    done = stress("coins", written(tmp_path, "a.py", "raise ValueError('\\x1b[2J boom')"))
    assert (done.stdout[:5], "boom" in done.stdout, "\x1b" in done.stdout) == ("Crash", True, False)
    assert all(part in done.stdout for part in ("  1 2\n  oo", "Route:", "fewest replay fewest:"))


def test_an_earlier_failure_runs_first(tmp_path):
    path = faulty(tmp_path, "coins", "presses >= 10", "presses > 10")
    assert verdict("coins", path)["tests"] > 1
    assert verdict("coins", path)["tests"] == 1


FORKING = """\
import os, sys, time
for leaves_the_group in (False, True):
    if not os.fork():
        leaves_the_group and os.setsid()
        open(f"{folder}/{{os.getpid()}}.pid", "w").close()
        time.sleep(60)
        os._exit(0)
time.sleep(0.1)
{rest}
"""


def assert_all_ended(folder):
    def is_running(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
        except OSError:
            return False

    pids = [path.stem for path in folder.glob("*.pid")]
    deadline = time.monotonic() + 10
    while any(map(is_running, pids)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert pids
    assert not any(map(is_running, pids))


@pytest.mark.parametrize(
    ("rest", "limit", "expected"),
    [
        ("while True: pass", 1, "timeout"),
        ("while True: print('x' * 9999)", 30, "wrong-answer"),
        ("print(1)", 30, "passed"),
    ],
)
def test_loops_floods_and_children_are_stopped(rest, limit, expected, tmp_path):
    path = written(tmp_path, "a.py", FORKING.format(folder=tmp_path, rest=rest))
    own = written(tmp_path, "in.txt", "1 2\noo")
    assert verdict("coins", path, "--input", own, "--time-limit", limit)["verdict"] == expected
    assert_all_ended(tmp_path)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_hunt_cleans_up(ending, tmp_path):
    path = written(tmp_path, "a.py", FORKING.format(folder=tmp_path, rest="time.sleep(60)"))
    command = [FEWEST, "stress", "coins", path, "--time-limit", "60"]
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=restore) as process:
        while not list(tmp_path.glob("*.pid")) and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(ending)
        assert (process.communicate()[1], process.returncode) == (b"", 130)
    assert_all_ended(tmp_path)


def test_what_is_missing_is_named(tmp_path):
    without_tools = os.environ | {"PATH": str(tmp_path)}
    for arguments, cause in [
        ((written(tmp_path, "a.java", ""),), "javac"),
        (("--", "absent"), "no such program"),
        (("absent.py",), "no such file"),
        (("a.go",), "after --"),
        ((), "either"),
        (("a.py", "--input", "coins/03"), "keeper"),
    ]:
        done = stress("coins", *arguments, env=without_tools)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_a_solution_without_its_problem_is_asked_for_one(fewest, tmp_path):
    assert "number first" in fewest("stress", written(tmp_path, "a.py", "")).err


def test_pieces_are_moved_together_to_reach_the_smallest_board(tmp_path):
    report = verdict("marbles", written(tmp_path, "a.py", "raise SystemExit(1)"))
    # Three pieces inside a wall can spare no line of either.
    assert sorted(report["input"].split()[:2]) in (["3", "5"], ["4", "4"])
