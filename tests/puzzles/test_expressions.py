"""Nothing is evaluated, so code that changes a puzzle is refused."""

import pytest

from puzzles import InputError, loads
from tests.puzzles.test_pasted import MAZE, PROGRAM, ROADS, VARIABLES

TAILS = [" + [4]", "+more", " * 2", "[::-1]", "[0]", " [1:]", ".concat([4])", "\n  .slice(1)"]
TAILS += [" if big else []", " or []", " \\\n + [4]", "\n  + [4]", ".copy().pop()", " - listOf[2]"]
BOARD = "#oo.\n####"


def refused_line(text):
    with pytest.raises(InputError) as caught:
        loads(text)
    return caught.value.line


@pytest.mark.parametrize("tail", TAILS)
def test_an_operator_after_a_list(tail):
    first = f"{MAZE}\n"  # so that passing over the other would not be noticed
    assert refused_line(first + VARIABLES.replace(ROADS, ROADS + tail)) == 5
    assert refused_line(first + VARIABLES.replace("= [2]", f"= [2]{tail}")) == 6
    assert refused_line(f"{first}f({MAZE}{tail})") == 2
    assert refused_line(f"{first}f(3, 1, 3, {ROADS}{tail}, [2])") == 2
    assert refused_line(f"{first}f(n=3, start=1, end=3, roads={ROADS}, traps=[2]{tail})") == 2


@pytest.mark.parametrize(
    "number",
    ["3 + 1", "2*3", "7 % 4", "7 // 2", "1 << 2", "9 - 3", "2 ** 3", "3 if a else 4", "a ? 4 : 3"],
)
def test_a_number_that_is_an_expression(number):
    assert refused_line(f"{MAZE}\n" + VARIABLES.replace("n = 3", f"n = {number}")) == 2
    assert refused_line(f"{MAZE}\n" + VARIABLES.replace("end = 3", f"end = {number}")) == 4
    assert refused_line(f"{MAZE}\nf({number}, 1, 3, {ROADS}, [2])") == 2
    assert refused_line(f"{MAZE}\nn, start, end = 9, 1, {number}\nroads = {ROADS}\ntraps = []") == 2


@pytest.mark.parametrize(
    "statement",
    [
        "roads.append([1, 3, 1])",
        "roads += [[1, 3, 1]]",
        "roads[0][2] = 5",
        "roads[0][2] -= 1",
        "roads = roads[:1]",
        "roads = more + roads",
        "traps.push(3);",
        "traps.push_back(3);",
        "traps = []",
        "del traps[0]",
        "n += 1",
        "n++;",
        "start, end = end, start",
        "for a in range(2): traps.append(a)",
        "if big:\n    traps.pop()",
        f"{PROGRAM}end -= 1",
        "print(solution(n, start, end, roads + [[1, 3, 1]], traps))",
        "print(solution(n, start, end - 1, roads, traps))",
    ],
)
def test_a_later_change_to_a_variable(statement):
    assert refused_line(VARIABLES + statement) == 6 + statement.count("\n")


@pytest.mark.parametrize(
    "code",
    [
        PROGRAM + "    n += 1\n    roads.append([1, 2])\n    traps = [0] * n\n",
        "function solution(n, start, end, roads, traps) {\n  traps.push(3);\n  n++;\n}\n",
        "int solution(int n, int start, int end, int roads[][3], int traps[])\n{\n  n--;\n}\n",
        "const f = (traps) => { traps.pop() }\n",
        "def solution(n, start, end, roads, traps):\nn += 1\n",
        "# traps.append(3)\n",
        "n = number of rooms\n",
        "print(len(roads) + 1, roads[0], n == 3)\n",
        "print(solution(n, start, end, roads, traps) + 1)\n",
    ],
)
def test_code_that_leaves_the_variables_alone(code):
    assert loads(VARIABLES + code) == loads(code + "\n" + VARIABLES) == loads(MAZE)


@pytest.mark.parametrize(
    "form",
    ["{} -> 5", "{} - 5", "**{}** is it", "Case 1 - {}", "{} (five)", "{}. Why?", "f({}.copy())"],
)
def test_prose_around_a_maze_is_no_expression(form):
    assert loads(form.format(MAZE)) == loads(MAZE)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('["#oo."] * 2', 1),
        ('rows = 2 * ["#oo."]', 1),
        ('["#o."] * 2', 1),
        ('["#oo.", "." * 4]', 1),
        ('["#oo."] + ["####"]', 1),
        ('["#o" + "o."]', 1),
        ('["#oo.", "####"][::-1]', 1),
        ('listOf("#oo.", "####").reversed()', 1),
        ('[\n"#" * 4,\n"#oo.",\n]', 2),
        ('[\n"#oo.",\n"." * 4,\n]', 3),
        ('[\n"#oo.",\n"####",\n] * 2', 4),
        ('["#oo.", "####"]\n  .reverse()', 2),
        ('s = "1 4\\n#oo.".replace(".", "#")', 1),
        ('s = """\n1 4\n#oo.\n""".replace(".", "#")', 4),
        ('s = "#oo." if easy else other', 1),
        ('run("1\\n8\\n0 0\\n7 0".replace("8", "9"))', 1),
        ('s = """\n1\n8\n0 0\n7 0\n""".replace("8", "9")', 6),
        ('rows = ["#oo.", "####"]\n\nrows.append("....")', 3),
        ('rows = [\n  "#oo.",\n  "####",\n]\nrows[0] = rows[1]', 5),
        ('rows = ["#oo.", "####"]\nrows = rows[::-1]', 2),
    ],
)
def test_code_that_changes_a_board(text, line):
    assert refused_line(f"1 2\noo\n\n{text}") == line + 3


@pytest.mark.parametrize(
    "text",
    [
        's = """\n#oo.\n####\n""".strip().split("\\n")',
        's = """\n#oo.\n####\n"""[1:]',
        'rows = ["#oo.", "####"].map(r => r.split(""))',
        'expect(f(["#oo.", "####"])).toBe(2)',
        'rows = ["#oo.", "####"]\nprint("-" * 9)\nrows = [list(row) for row in rows]',
        'rows = ["#oo.", "####"]\nfor y, x in coins:\n    rows[y][x] = 0',
        's = "#oo.\\n"\ns += "####\\n"',
        f'{BOARD}\n\nedge = "#" * n\nif c in "#.o": pass',
    ],
)
def test_code_that_leaves_a_board_alone(text):
    assert loads(text) == loads(BOARD)


THREE_LINES = "n, start, end = 3, 1, 3\nroads = [[1, 2, 2], [3, 2, 3]]\ntraps = [2]\n"


@pytest.mark.parametrize(
    "arguments",
    ["n, start, 2, roads, traps", "n, end, start, roads, traps", "n,start,end,roads,[]"],
)
def test_a_call_that_passes_something_else_for_a_variable_is_refused(arguments):
    with pytest.raises(InputError, match="line 4: an argument"):
        loads(f"{THREE_LINES}print(solution({arguments}))")


@pytest.mark.parametrize("arguments", ["n, start, end, roads, traps", "n, start, 3, roads[:], [2]"])
def test_a_call_that_passes_the_same_values_is_read(arguments):
    assert loads(f"{THREE_LINES}print(solution({arguments}))") == loads(THREE_LINES)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("minsu: ###\n#o#\n#o#\n###", 1),
        ("###\n#o.\n#o.\n#.# right?", 4),
        ("###\n#o#\n#o#\n\n#.#", 5),
        ("#.#\n\n#o#\n#o#\n###", 1),
    ],
)
def test_a_row_that_may_be_left_out_is_refused(text, line):
    assert refused_line(text) == line


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("def add():\n    roads.append([1, 3, 1])\nadd()\n", 2),
        ("def add(): roads.append([1, 3, 1])\n", 1),
        ("function add() {\n  roads.push([1, 3, 1]);\n}\n", 2),
        ("const add = () => roads.push([1, 3, 1]);\n", 1),
        ("void add() {\n  roads[0][2] = 9;\n}\n", 2),
        ("def move():\n    global end\n    end = 2\n", 3),
        ("function move() {\n  end = 2;\n}\n", 2),
        ("def clear():\n    other = traps\n    other.pop()\n", 2),
    ],
)
def test_a_function_that_could_change_a_variable(code, line):
    assert refused_line(VARIABLES + code) == 5 + line
    assert refused_line(code + VARIABLES) == line


@pytest.mark.parametrize(
    "statement", ["add(roads, 1, 3)", "other = roads", "for road in roads: road[2] = 1"]
)
def test_a_list_that_is_handed_to_other_code(statement):
    assert refused_line(VARIABLES + statement) == 6


def test_a_function_that_changes_a_board():
    assert refused_line("maps = [[1, 1, 1], [0, 0, 1]]\ndef shut():\n    maps[0][1] = 0") == 3


def test_five_numbers_among_prose_are_a_knight_only_if_that_is_asked_for():
    text = "The lucky numbers were\n9 8 0 1 0\nthis week."
    assert refused_line(text) == 2
    assert loads(text, kind="knight") == loads("1\n9\n8 0\n1 0")


def test_boards_in_a_numbered_variable_or_a_list_of_boards_are_read():
    one, other = '"SOOOO", "OOLOE"', '"SLEOO", "OOOOO"'
    both = loads(f"[{one}]") + loads(f"[{other}]")
    assert loads(f"maps1 = [{one}]\nmaps_2 = [{other}]") == both
    assert loads("String[][] maps = {{" + one + "}, {" + other + "}};") == both
