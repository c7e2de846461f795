"""Solutions as students keep them, under the judges' limits."""

import json
import shutil
import subprocess
import sys

import pytest

from puzzles import loads
from puzzles.registry import all_kinds, find_judge
from solvers import Solver
from solvers.stress import processes
from solvers.stress.calls import CALLERS
from solvers.stress.languages import allowance_of
from solvers.stress.lesson import fooled_by_place
from solvers.stress.limits import JVM, NATIVE, NODE, PYTHON, Limits, limits_for
from solvers.stress.suite import suite_for
from solvers.stress.trials import fault_in_route
from solvers.textbook.method import Method
from solvers.textbook.searches import Textbook
from tests.stress.running import SOLUTIONS, stress, verdict, written
from tests.tui.terminal import needs_posix

pytestmark = needs_posix
TOOLS = {".c": "gcc", ".cpp": "g++", ".js": "node", ".java": "javac", ".py": "python3"}


def on_one_board(folder, name, text, *flags, problem="16197", case="1 2\noo"):
    """The board's answer is 1, which is also its first number."""
    if not shutil.which(tool := TOOLS[name[name.rindex(".") :]]):
        pytest.skip(f"there is no {tool}")
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return verdict(problem, folder / name, "--input", written(folder, "case", case), *flags)


def test_the_limits_go_by_problem_and_language():
    assert limits_for(find_judge("2206"), NATIVE)[:2] == (2, 192)
    assert limits_for(find_judge("2206"), JVM)[:2] == (5, 400)
    assert limits_for(find_judge("7562"), PYTHON)[:2] == (5, 544)
    assert limits_for(find_judge("1194"), NODE)[:2] == (8, 256)
    assert limits_for(find_judge("81304"), PYTHON).cpu == 10
    assert allowance_of(sys.executable) == allowance_of("sh") == PYTHON


def test_only_the_problems_of_programmers_state_no_limits():
    judges = [judge for kind in all_kinds() for judge in kind.judges]
    assert {j.problem for j in judges if not j.resources} == {"81304", "1844", "159993"}


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("while True: pass", ["--cpu-limit", 0.3], "timeout"),
        ("import time; time.sleep(1); print(1)", ["--cpu-limit", 0.5], "passed"),
        ("import time; time.sleep(9); print(1)", ["--time-limit", 0.5], "timeout"),
        ("a = b'x' * (150 << 20); print(1)", ["--memory-limit", 100], "memory"),
        ("a = []\nwhile True: a.append(b'x' * 9999)", ["--memory-limit", 100], "memory"),
        ("print(1)", ["--memory-limit", 30], "passed"),  # less than the hunt itself takes
    ],
)
def test_time_is_the_processors_and_memory_is_the_programs(text, flags, expected, tmp_path):
    report = on_one_board(tmp_path, "a.py", text, *flags)
    assert report["verdict"] == expected
    assert (report["memory_mb"] > report["memory_limit"]) == (expected == "memory")


def test_a_program_that_only_waits_is_stopped(monkeypatch):
    monkeypatch.setattr(processes, "_PATIENCE", 0.2)
    runner = processes.Runner()
    run = runner.run(processes.Command(["sleep", "60"]), "", Limits(2, 100))
    runner.close()
    assert run.overrun is processes.Overrun.WAITING


DEEP = "int deep(int n) { volatile char pad[64]; pad[0] = 1; return n ? deep(n - 1) * pad[0] : 1; }"
AS_THE_JUDGE = {
    "a.cpp": "#include <bits/stdc++.h>\n#if defined(BOJ) && defined(ONLINE_JUDGE)\n"
    f"{DEEP}\nint main() {{ std::cout << deep(1000000); }}\n#endif",
    "Main.java": "class Main { static int deep(int n) { return n > 0 ? deep(n - 1) : 1; }"
    ' public static void main(String[] a) { if (System.getProperty("BOJ") != null)'
    " System.out.println(deep(1000000)); } } // 주석".encode("cp949"),
    "a.js": "const deep = (n) => (n ? deep(n - 1) * 1 : 1); console.log(deep(1000000))",
    "a.py": "# -*- coding: cp949 -*-\nprint(len('똠'))".encode("cp949"),
}


@pytest.mark.parametrize("name", AS_THE_JUDGE)
def test_the_judges_defines_a_deep_stack_and_cp949(name, tmp_path):
    assert on_one_board(tmp_path, name, AS_THE_JUDGE[name])["verdict"] == "passed"


def test_our_own_header_stands_in_for_gccs(tmp_path):
    if not shutil.which("g++"):
        pytest.skip("there is no g++")
    path = written(
        tmp_path, "a.cpp", "#include <bits/stdc++.h>\nstd::deque<std::tuple<int>> queue;"
    )
    assert subprocess.run(["g++", "-fsyntax-only", "-I", CALLERS / "include", path]).returncode == 0


MAPS = {
    "a.cpp": '#include <string>\n#include <vector>\n#define endl "\\n"\n#define int long long\n'
    "int solution(std::vector<std::string> &maps) { return maps[4][4] == 'E' ? 8 : 0; }",
    "a.c": "#include <stddef.h>\n"
    "int solution(const char *maps[], size_t n) { return maps[n - 1][4] == 'E' ? 8 : 0; }",
    "a.java": "class Solution { int solution(String[] maps) { return maps[4].length() + 3; } }",
}


@pytest.mark.parametrize("name", MAPS)
def test_a_function_gets_its_maze_whatever_its_macros(name, tmp_path):
    case = json.dumps(["SOOOL", *["XXXXO"] * 3, "XXXXE"])
    report = on_one_board(tmp_path, name, MAPS[name], problem="159993", case=case)
    assert report["verdict"] == "passed", report


FIRST = "console.log(require('fs').readFileSync({}, 'utf8')[0])"
HABITS = [
    ("a.py", "import sys\nsys.stdin = open('input.txt')\nprint(input()[0])", True),
    ("a.py", r"print(open('C:\\Users\\me\\in.txt').read(1))", True),
    ("a.py", "import sys\nsys.stdout = open('{folder}/output.txt', 'w')\nprint(1)", True),
    ("a.py", "import os\nf = 'a.txt'\nprint(open(f if os.path.exists(f) else 0).read(1))", False),
    ("a.c", '#include <stdio.h>\nint main() { freopen("../in/1.txt", "r", stdin);'
        " putchar(getchar()); }", True),
    ("a.js", FIRST.format("'./dev/stdin'"), True),
    ("a.js", FIRST.format("__dirname + '/input.txt'"), True),
    ("a.js", FIRST.format("process.platform === 'win32' ? './input.txt' : '/dev/stdin'"), False),
    ("a.js", "console.log(require('./one'))", True),
    ("a.py", "from one import ONE\nprint(ONE)", True),
]  # fmt: skip


@pytest.mark.parametrize(("name", "text", "warns"), HABITS)
def test_local_files_are_supplied_and_the_users_are_untouched(name, text, warns, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    theirs = {
        "input.txt": "9",
        "output.txt": "9",
        "one.js": "module.exports = 1",
        "one.py": "ONE = 1",
    }
    for each, content in theirs.items():
        written(folder, each, content)
    report = on_one_board(folder, name, text.replace("{folder}", str(folder)))
    assert (report["verdict"], "warnings" in report) == ("passed", warns), report
    left = {path.name: path.read_text() for path in folder.iterdir()}
    assert {key: left[key] for key in left.keys() - {name, "case"}} == theirs


@pytest.mark.parametrize(
    ("change", "guess"),
    [("print(1)", "ignores the input"), ("print(board); print(solve())", "debugging lines")],
)
def test_output_that_is_not_about_the_answer_is_named(change, guess, tmp_path):
    text = (SOLUTIONS / "coins.py").read_text().replace("print(solve())", change)
    assert guess in verdict("coins", written(tmp_path, "a.py", text))["guess"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "def f():\n    return [][0]\nf()"),
        ("a.js", "\nnull.x"),
        ("a.c", "int a[9], far = 1 << 28;\nint main() { return a[far]; }"),
        ("a.cpp", "#include <vector>\nint main() { std::vector<int> a(2); return !(a[2] | 1); }"),
    ],
)
def test_a_fault_is_placed_on_the_users_line(name, text, tmp_path):
    report = on_one_board(tmp_path, name, text)
    assert report["line"].startswith(f"{tmp_path / name}, line 2: {text.splitlines()[1].strip()}")


TWO_WAYS = "5 6\n######\n#R.#B#\n#.O###\n######\n######"


@pytest.mark.parametrize("route", ["DR", "RD"])
def test_any_optimal_route_will_do(route, tmp_path):
    text = f"print(2); print('{route}')"
    assert (
        on_one_board(tmp_path, "a.py", text, problem="15644", case=TWO_WAYS)["verdict"] == "passed"
    )


@pytest.mark.parametrize(
    ("answer", "fault"),
    [("2 RL", "does not win"), ("2 LD", "at move 1"), ("2 rd", "capital"), ("2 RLRD", "has 4")],
)
def test_a_route_that_will_not_do(answer, fault):
    assert fault in fault_in_route(loads(TWO_WAYS)[0].puzzle, answer)


def test_a_wrong_answer_is_told_why(tmp_path):
    report = on_one_board(tmp_path, "a.py", "print(2)", problem="2178", case="2 2\n11\n01")
    assert report["why"].endswith(
        "wins with 2 moves, over 3 cells, and every cheaper way was tried."
    )


def test_a_folder_gives_a_row_for_each_solution(tmp_path):
    (folder := tmp_path / "반").mkdir()
    for name, text in {"right.py": "print(1)", "wrong.py": "print(2)", "notes.md": ""}.items():
        written(folder, name, text)
    arguments = "coins", folder, "absent.py", "--input", written(tmp_path, "case", "1 2\noo")
    done = stress(*arguments)
    verdicts = [row.split()[1] for row in done.stdout.splitlines()[1:4]]
    assert (done.returncode, verdicts) == (1, ["passed", "wrong-answer", "not"])
    rows = map(json.loads, stress(*arguments, "--json").stdout.splitlines())
    assert [row["verdict"] for row in rows] == ["passed", "wrong-answer", None]


_CORNERS = """
import sys
h, w = map(int, input().split())
g = [input() for _ in range(h)]
d, q = {(0, 0): 1}, [(0, 0)]
for r, c in q:
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < h and 0 <= x < w and g[y][x] == "1" and (y, x) not in d:
            d[y, x] = d[r, c] + 1
            q.append((y, x))
"""
_SMALLEST = "2 2\n11\n11\n"


def on_one_input(tmp_path, problem, name, text, given=_SMALLEST):
    return verdict(
        problem, written(tmp_path, name, text), "--input", written(tmp_path, "in", given)
    )


def test_each_sort_of_fault_is_reported(tmp_path):
    text = _CORNERS + "assert h < 3\nprint(d[h - 1, w - 1] + (w > 2))"
    report = verdict("2178", written(tmp_path, "a.py", text), "--seconds", 60)
    assert {report["verdict"], report["others"][0]["verdict"]} == {"crash", "wrong-answer"}


def test_a_bad_status_is_not_called_a_wrong_answer_and_the_board_is_the_judges(tmp_path):
    path = written(tmp_path, "a.py", _CORNERS + "print(d[h - 1, w - 1]); sys.exit(1)")
    text = stress("2178", path).stdout
    assert "Its answer was right" in text
    assert "Expected" not in text
    assert "0 1 1\n1 1 1" in text


def test_output_is_shown_as_it_was_printed(tmp_path):
    assert (
        on_one_input(tmp_path, "2178", "a.py", "print('ans = 3'); print(3)")["got"] == "ans = 3\n3"
    )


def test_a_large_input_that_times_out_is_named_and_not_shown(tmp_path):
    path = written(tmp_path, "a.py", "while True: pass")
    large = written(tmp_path, "in", "90 90\n" + ("1" * 90 + "\n") * 90)
    text = stress("2178", path, "--input", large, "--cpu-limit", 0.3).stdout
    assert ("90x90" in text, "All of it is in" in text, "1111" in text) == (True, True, False)


def test_the_users_environment_does_not_reach_a_solution(tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    text = "import os; print(3 + ('FORCE_COLOR' in os.environ))"
    assert on_one_input(tmp_path, "2178", "a.py", text)["verdict"] == "passed"


_OTHER_MAIN = "class Test { public static void main(String[] a) {} }\n"
_JAVA_MAIN = " Main { public static void main(String[] a) { System.out.println(3); } }"


@pytest.mark.parametrize(
    ("tool", "name", "text"),
    [
        ("gcc", "a.c", 'int main() { printf("%d", (int) strlen("abc")); }'),
        ("node", "a.mjs", "console.log(await Promise.resolve(3))"),
        ("javac", "a.java", f"{_OTHER_MAIN}public abstract class{_JAVA_MAIN}"),
        ("javac", "a.java", f"{_OTHER_MAIN}interface{_JAVA_MAIN}"),
    ],
)
def test_a_right_program_of_an_odd_shape_passes(tool, name, text, tmp_path):
    if not shutil.which(tool):
        pytest.skip(f"it needs {tool}")
    assert on_one_input(tmp_path, "2178", name, text)["verdict"] == "passed"


def test_pypy_has_its_own_memory():
    assert limits_for(find_judge("2178"), allowance_of("pypy3")).megabytes == 512


def test_a_problem_that_we_lack_lists_those_that_we_have(tmp_path):
    assert "2178, 2206" in stress("7576", written(tmp_path, "a.py", "")).stderr


@pytest.mark.parametrize("problem", ["2206", "1600", "1194", "159993", "81304", "16197", "13460"])
def test_the_puzzle_to_watch_fools_our_own_search(problem):
    judge = find_judge(problem)
    puzzle = fooled_by_place(judge, next(suite_for(judge).edges())[0])
    *_, last = Textbook(puzzle, puzzle.start, Method(visited="place").settled_for(puzzle))
    assert (last.cost if last.is_win else None) != Solver(puzzle).solve().cost
