"""Escape: its rules against naive ones, and the ten problems that it reads and writes."""

from random import Random

import pytest

from puzzles import InputError, Outcome, loads
from puzzles.errors import AmbiguousProblemError
from puzzles.formats.judge_writer import write_judge_input
from puzzles.registry import find_kind
from solvers import Solver
from tests import naive_escape
from tests.samples import escape_fields, level_text

# Each problem's input, with what its judge would print.
INPUTS = {
    "2178": ("3 4\n1101\n0101\n0111\n", ["6"]),
    "2206": ("3 4\n0100\n1110\n0010\n", ["6"]),
    "14442": ("2 4 2\n0110\n1110\n", ["5"]),
    "1600": ("1\n4 3\n0 1 0 0\n1 1 0 0\n0 0 1 0\n", ["3"]),
    "1194": ("2 4\na.0A\n###1\n", ["6"]),
    "3055": ("2 4\nS..D\nXX*X\n", ["KAKTUS"]),
    "4179": ("3 5\n#####\n#FJ..\n#####\n", ["3"]),
    "5427": ("2\n4 3\n*###\n*@..\n####\n3 3\n###\n#@#\n###\n", ["3", "IMPOSSIBLE"]),
    "1844": ("[[1, 0, 1], [1, 1, 1]]\n", ["4"]),
    "159993": ('["SOOOL", "XXXXO", "EOOOO"]\n', ["10"]),
}
WRAPPERS = {
    "page": lambda text: (
        f"문제\n미로를 탈출하라.\n\n예제 입력 1 복사\n{text}예제 출력 1 복사\n15\n"
    ),
    "fence": lambda text: f"Try this one:\n```\n{text}```\nthanks",
    "slashes": lambda text: "".join(f"// {line}\n" for line in text.splitlines()) + "int main() {}",
    "hashes": lambda text: "".join(f"# {line}\n" for line in text.splitlines()) + "import sys",
    "javadoc": lambda text: "/**\n" + "".join(f" * {line}\n" for line in text.splitlines()) + " */",
    "docstring": lambda text: f"'''\n{text}'''\nimport sys\n",
    "string": lambda text: f's = io.StringIO("""{text}""")' if text[0] != "[" else text,
    "windows": lambda text: "\ufeff" + text.replace("\n", " \r\n"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
}


def answers(text, kind=None):
    return [each.judge_answer(Solver(each.puzzle).solve().cost) for each in loads(text, kind=kind)]


def test_the_rules_agree_with_naive_ones_at_every_position():
    for seed in range(150):
        fields = escape_fields(Random(seed), 5, "^v<>~~~%%++==-" if seed % 3 else "")
        puzzle = loads(level_text("escape", **fields))[0].puzzle
        first = naive_escape.start(fields["board"], fields["ladders"], fields["jumps"])
        pairs, seen = [(puzzle.start, first)], {(puzzle.start, first)}
        for state, now in pairs:
            theirs = naive_escape.moves(now, fields["edge"])
            ours = {step.move: step.state for step in puzzle.steps(state)}
            assert (ours.keys(), state[:2]) == (theirs.keys(), now[1]), fields
            ending = Outcome.WON if naive_escape.is_won(now) else Outcome.LOST
            assert puzzle.outcome(state) is (Outcome.PLAYING if theirs else ending)
            fresh = {(ours[move], theirs[move]) for move in ours} - seen
            pairs += fresh if len(seen) < 400 else []
            seen |= fresh


def test_every_problem_is_here():
    assert [judge.problem for judge in find_kind("escape").judges] == list(INPUTS)


@pytest.mark.parametrize("problem", INPUTS)
def test_an_input_is_answered_written_back_and_found_among_other_text(problem):
    text, expected = INPUTS[problem]
    assert answers(text, problem) == expected
    assert write_judge_input(loads(text, kind=problem)) == text
    for name, wrap in WRAPPERS.items():
        assert loads(wrap(text), kind=problem) == loads(text, kind=problem), name
        if problem not in ("2178", "2206"):
            assert loads(wrap(text)) == loads(text, kind=problem), name


@pytest.mark.parametrize("problem", ["2178", "2206"])
@pytest.mark.parametrize("kind", [None, "escape"])
def test_zeros_and_ones_are_never_guessed(problem, kind):
    with pytest.raises(AmbiguousProblemError, match=r"2178: 1 for floor.*2206: 0 for floor"):
        loads(INPUTS[problem][0], kind=kind)


@pytest.mark.parametrize(
    "text",
    [
        "print(solution([[1,0,1],[1,1,1]]))  # 4",
        "int[][] maps = new int[][]{{1, 0, 1},\n {1, 1, 1}};\nint[][] way = {{0, 1}, {-1, 0}};",
        "def solution(maps):\n    seen = [[0] * 3 for _ in maps]\n    queue = deque([(0, 0, 1)])\n"
        "    ways = [[1, 0], [0, 1]]\n    for way in [[1, 0], [0, 1]]:\n        q = [[0, 0, 1]]\n"
        "grid = [\n    [1, 0, 1],\n    [1, 1, 1],\n]\nprint(solution(grid))",
        "assertEquals(4, s.solution(\n    new int[][]{{1, 0, 1}, {1, 1, 1}}));",
        "val maps: Array<IntArray> = arrayOf(intArrayOf(1, 0, 1), intArrayOf(1, 1, 1))",
        "| maps | answer |\n|---|---|\n| [[1,0,1],[1,1,1]] | 4 |",
    ],
)
def test_a_call_is_read(text):
    assert answers(text) == ["4"]


@pytest.mark.parametrize(
    ("text", "kind", "line", "cause"),
    [
        ("4 3\n0100\n1110\n0010", "2206", 1, "swapped: it should be 'rows columns'"),
        ("1\n2 3\n0 1 0\n1 0 0", "1600", 2, "swapped: it should be 'columns rows'"),
        ("5 3\n#####\n#FJ..\n#####", None, 1, "swapped"),
        ("5 3\n#####\n#RBO#\n#####", None, 1, "swapped"),
        ("3 4\n0100\n1110", "2206", 1, "the board has 2"),
        ("2 4\n0100\n1110\n0010", "2206", 4, "follows them"),
        ("3 4\n0100\n110\n0010", "2206", 3, "has 3 cells"),
        ("3 4\n0100\n1120\n0010", "2206", 3, "'2' in '1120'"),
        ("3 4\n0100\n1110\n0010", "2178", 2, "in 2178, 1 is floor"),
        ("3 5\n#####\n#JJ..\n#####", None, 3, "second start (J)"),
        ("3 5\n#####\n#xJ..\n#####", None, 3, "'x' in"),
        ("2\n3 1\n.@.", None, 1, "the count says 2 cases, but there are 1"),
        ("2 2 101\n00\n00", "14442", 1, "ladders run from 0 to 100"),
        ("2001 3\n000\n000", "2206", 1, "a side runs from 1 to 2,000"),
        ("1 3\n.J.\n2 3\n#o.", None, 3, ""),
        ("[[1,0,1],[1,1,1]] * 2", "1844", 1, "nothing is evaluated"),
        ("maps = [[1,0,1],[1,1,1]]\nmaps[1][1] = 0", "1844", 2, "nothing is evaluated"),
        ('["SOOOL", "XXXO", "EOOOO"]', None, 1, "has 4 cells"),
        (level_text("escape", board=["S."]), None, 4, "no exit"),
        (level_text("escape", board=["SX"], edge="yes"), None, 5, "true or false"),
    ],
)
def test_a_fault_is_refused_with_its_line(text, kind, line, cause):
    with pytest.raises(InputError) as caught:
        loads(text, kind=kind)
    assert cause in caught.value.cause
    assert caught.value.line == line or not cause


def test_one_cell_is_its_own_exit_unless_the_edge_is():
    assert (answers("1 1\n0", "2206"), answers("1 1\nJ", "4179")) == (["1"], ["1"])


def test_a_form_refuses_what_it_cannot_hold():
    text = level_text("escape", board=["S#", ".X"], ladders=2)
    assert write_judge_input(loads(text)) == "2 2 2\n01\n00\n"
    for problem in INPUTS.keys() - {"14442"}:
        with pytest.raises(InputError, match=f"the form of {problem} can't hold"):
            write_judge_input(loads(text, kind=problem))
