import os
from contextlib import suppress
from random import Random

import pytest

from puzzles import InputError, load, loads
from puzzles.formats.encoding import decode
from puzzles.formats.level_rewriter import rewrite_table
from puzzles.formats.level_writer import write_levels
from puzzles.formats.share_code import write_code
from puzzles.readers.judges.junk import is_junk
from puzzles.registry import built_in_kinds
from puzzles.text import plain, with_plain_line_ends
from solvers import Solver
from tests.puzzles.layouts import damaged, paste

SCALE = int(os.environ.get("FEWEST_TEST_SCALE", "1"))  # for a longer hunt
MAZE = "3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]"
ROADS = "[[1, 2, 2], [3, 2, 3]]"
BRACED = "{{1, 2, 2}, {3, 2, 3}}"
VARIABLES = f"n = 3\nstart = 1\nend = 3\nroads = {ROADS}\ntraps = [2]\n"
PROGRAM = """\
import heapq
def solution(n, start, end, roads, traps):
    traps = {t: i for i, t in enumerate(traps)}
    roads = [[] for _ in range(n + 1)]
    moves = [[0, 1], [1, 0]]
    if board[y][x] == '#' or cell == "o":
        start = 0
        print("-1")
"""

LAYOUTS = {
    "a page with prose": (
        "두 동전\n2 초\t512 MB\t100\no: 동전\n.: 빈 칸\n#: 벽\nNo.\n'o', '#' and 'o'\n...\n"
        "예제 입력 1\n1 3\n.oo\n예제 출력 1\n1\n##########",
        [1],
    ),
    "a glued fence": ("```\n2 3\n#oo\n###```\n```2 3\n#oo\n###\n```", [1, 1]),
    "hash comments": ("# 2 4\n# #oo.\n# ####\n#\n#2 4\n##oo.\n#####\n# 2", [2, 2]),
    "spaced cells under a hash": ("# 1 3\n# . o o\n1 4\n# . o o", [1, 1]),
    "a commented size line only": ("# 1 4\n#oo.", [2]),
    "trailing comments": ("1 4 // n m\n#oo. // row\n1 # t\n8\n0 0 # from\n7 0", [2, 5]),
    "answers before": ("5\n\n1\n8\n0 0\n7 0\n0\n1\n8\n1 1\n1 1", [5, 0]),
    "answers after, then coordinates": (
        "2\n8\n0 0\n7 0\n8\n0 0\n1 2\n5\n1\n1\n4\n0 0\n0 3",
        [5, 1, 5],
    ),
    "a label on the first line": ("Input: 1\n8\n0 0\n7 0\nOutput: 5", [5]),
    "a listing's line numbers": ("1\n2\n3\n4\ncode\n1\n8\n0 0\n7 0", [5]),
    "a case on a line": ("2\n8 0 0 7 0\n8 0 0 1 2", [5, 1]),
    "a number on a line": ("1\n8\n0\n0\n7\n0", [5]),
    "no count": ("8\n0 0\n7 0", [5]),
    "squares among their answers": (
        "In\ne2 e4\nOut\nTo get from e2 to e4 takes 2 knight moves.",
        [2],
    ),
    "no size lines": ("Case 1\n#oo.\n####\n\n#R.O\n#B##\nCase 3\noo", [2, 1, 1]),
    "double spacing": ("####\n\n#oo.\n\n####\n\n", [2]),
    "remarks after rows": ('echo "2 4\n#oo.  <- start\n####" | ./a\n; 1 2\n; oo => 1', [2, 1]),
    "a table with line breaks": ("| 2 4<br>#oo.<br>#### | 2 |\n| 1 2<br/>oo | 1 |", [2, 1]),
    "a program's arrays": ("int dx[] = {\n1, 2, 2, 1,\n-1, -2\n};\n/*\n1\n8\n0 0\n7 0\n*/", [5]),
    "answers on one line": ("2\n8\n0 0\n7 0\n8\n0 0\n1 2\n\n5 1", [5, 1]),
    "one line": ("2 4 #oo. ####", [2]),
    "smart punctuation": ("2 5\n#oo.．\n##…", [2]),
    "string arrays": ('f(["#oo.", "####"]); f({"#.oo",\n"####"})', [2, 1]),
    "character arrays": ("{{'#', 'o', 'o', '.'},\n {'#', '#', '#', '#'}};", [2]),
    "joined strings": ('s = "2 4\\n#o" + "o.\\n" "####"', [2]),
    "a template string": ("const s = `1 4\n#oo.`;", [2]),
    "several kinds": (f"1 2\noo\n{MAZE}\n1\n8\n0 0\n7 0", [1, 5, 5]),
    "a program and its test": (
        f"{PROGRAM}{VARIABLES}print(solution(n, start, end, roads, traps))",
        [5],
    ),
    "two sets of variables": (VARIABLES + VARIABLES.replace("2, 3]", "2, 9]"), [5, 11]),
    "a commented twin": ("# n = 9\n" + VARIABLES + "// roads = [[1, 3, 1]]", [5]),
    "a commented twin call": (f"# f(3, 1, 3, [[1, 3, 1]], [2])\nf({MAZE})", [5]),
    "a commented other call": (f"# f(2, 1, 2, [[1, 2, 1]], [])\nf({MAZE})", [1, 5]),
    "a commented road": ("f(3, 1, 3, [\n[1, 2, 2],\n# [1, 3, 1],\n[3, 2, 3], # x\n], [2])", [5]),
    "java": (
        f"int n = 3, start = 1, end = 3;\nint[][] roads = {BRACED};\nint traps[] = {{2}};",
        [5],
    ),
    "java without traps": ("solution(2, 1, 2, new int[][]{{1, 2, 4}}, new int[0])", [4]),
    "c++": (
        f"vector<vector<int>> roads{BRACED};\nvector<int> traps({{2}});\n"
        "solution(3, 1, 3, roads, traps);",
        [5],
    ),
    "javascript": (f"const t = {{n: 3, start: 1, end: 3, roads: {ROADS}, traps: [2,]}};", [5]),
    "tuples and types": (
        "n, start, end = 3, 1, 3\nroads: list[int] = ((1, 2, 2), (3, 2, 3))\ntraps = (2,)",
        [5],
    ),
    "mixed keywords": (f"solution(3, 1, 3, traps=[2], roads={ROADS})", [5]),
    "kotlin": ("f(2, 1, 2, arrayOf(intArrayOf(1, 2, 4)), intArrayOf())", [4]),
    "typographic JSON": (f"{{“n”: 3, “start”: 1, “end”: 3, “roads”: {ROADS}, “traps”: [2]}}", [5]),
    "a level file from a chat": (
        "Try it:\n```toml\nformat\xa0= 1\n[[puzzle]]\nkind = “coins”\n"
        "board = ”””\n# O O .\n”””\n```\nHi",
        [2],
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(name):
    text, pars = LAYOUTS[name]
    assert [Solver(level.puzzle).solve().cost for level in loads(text)] == pars


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1 2\noo\nnext\n3 3", 4, "no board under it"),
        ("1 2\noo\n3 2\no.\n.o\nOutput\n4", 6, "has 2 before 'Output'"),
        ("2 3\n#oo.\n####", 2, "has 4 cells"),
        ("oo\n\n#o.#\n#xy#\n#.o#", 4, "'x'"),
        ("oo\n\n#o.#\nabcd\n#oo#", 4, "'a'"),
        ("oo\n\n#o.#\n#o\n####", 4, "has 2 cells"),
        ('["#o.#",\n"#?o#"]', 2, "'?'"),
        ("oo\n\n####\n#..#", 3, "0 coins"),
        ("1\n8\n0 0\n7 0\n8\n1 1\n2 2", 5, "another case follows"),
        ("2\n8\n0 0\n7 0\nOutput\n5\nInput\n1\n8\n0 0\n7 0", 8, "not what case 2 needs"),
        ("1\n8\n0 0\n7 0\nInput 2\n1\n8", 6, "not a whole input"),
        ("1\n8\n0 x\n7 0", 3, "'x' is not a whole number"),
        ("1\n8\n0\n7 0", 2, "ends after 0"),
        ("2\n?1\n6 10\n7 2\n8\n5 6\n0 6", 6, "no count and side"),
        ("1\n8\n0 0\n7 0\nNext\n1\n8\n0?0\n7 0", 6, "not a whole input"),
        ("1 8 0 0 7 0\nNext\n1 8 0 ? 7 0", 3, "'?' is not a whole number"),
        ("2\n4\n3 3\n3 3\n9\n4 1\n5 2\n\n1\n6?\n0 1\n2 3", 11, "part of a broken case"),
        (f"{MAZE}\n# n = 3\n# roads = [[, 2, 1]]", 3, "the rest of 'roads'"),
        ("e2 e4\ne2 e9", 2, "not two squares"),
        (f"NaN\t1\t3\t{ROADS}\t[2]\n{MAZE}", 1, "expected n, start"),
        (f"{MAZE}\n4, 1", 2, "cut off"),
        (f"{MAZE}\nsolution(4, 1, 4)", 2, "expected n, start"),
        (f"{MAZE}\n1, 3, {ROADS}, [2]", 2, "expected n, start"),
        (f"3\t1\t3\t{ROADS}\t[2]\t5\n1\t3\t{ROADS}\t[2]", 2, "expected n, start"),
        (f"{MAZE}\n3, 1, 3, {ROADS}", 2, "before 'traps'"),
        (f"{MAZE}\n# 3, 1, 3, [[1, 2", 2, "the rest of 'roads'"),
        (f"# {MAZE}\n# 3, 1, 3, [[1, 2", 2, "the rest of 'roads'"),
        (VARIABLES + VARIABLES.replace("traps", "trap"), 10, "did you mean 'traps'"),
        (VARIABLES.replace("[2]", "list(range(9))"), 5, "must be a list"),
        ("3, 1, 3, [[1, 2, __import__('os')]], [2]", 1, "__import__"),
        ('[[puzzle]]\nknid = "coins"', 2, "did you mean 'kind'"),
        ('format = 1\n[[puzzel]]\nkind = "coins"', 2, "did you mean 'puzzle'"),
    ],
)
def test_what_starts_as_a_puzzle_and_is_broken_is_never_skipped(text, line, cause):
    with pytest.raises(InputError) as caught:
        loads(text)
    assert (caught.value.line, cause in caught.value.cause) == (line, True), caught.value


def test_a_leading_hash_without_a_size_line_is_settled_by_the_flag():
    text = "# . o o .\n# . # # ."
    with pytest.raises(InputError, match=r"--comments yes\|no"):
        loads(text)
    boards = [loads(text, comments=choice)[0].puzzle.board[0] for choice in (True, False)]
    assert boards == [".oo.", "#.oo."]


def test_a_titles_own_typography_is_kept():
    text = '[[puzzle]]\nkind = “coins”\ntitle = “It’s “x”…”\nnote = "a\xa0b"\nboard = "oo"'
    assert (loads(text)[0].title, loads(text)[0].note) == ("It’s “x”…", "a\xa0b")


def test_random_mixes_of_layouts_give_back_the_puzzles():
    for seed in range(1500 * SCALE):
        puzzles, data = paste(Random(seed))
        try:
            found = [level.puzzle for level in loads(decode(data))]
        except InputError as error:
            found = error
        assert found == puzzles, (seed, decode(data))


def test_damage_gives_puzzles_or_our_own_error():
    levels = [load(kind)[3] for kind in ("coins", "knight", "traps", "marbles")]
    stored = [write_levels(levels).encode(), write_code(levels[0]).encode()]
    for seed in range(3000 * SCALE):
        random = Random(seed)
        data = random.choice(stored) if seed % 4 == 0 else paste(random)[1]
        with suppress(InputError):
            assert loads(decode(damaged(random, data)))


def wide(text):
    return text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})


@pytest.mark.parametrize(
    "part", ["coins", "kind", "limit", "board", "puzzle", "[[", "=", "12", "#oo.", '"', "format"]
)
def test_any_part_of_a_level_file_may_be_in_full_width(part):
    text = 'format = 1\n[[puzzle]]\nkind = "coins"\n"limit" = 12\n"board" = "#oo."\n'
    assert loads(text.replace(part, wide(part))) == loads(wide(text)) == loads(text)


def test_a_table_with_a_key_in_full_width_can_be_rewritten():
    text = f'[[puzzle]]\nkind = "coins"\n"{wide("board")}" = "#oo."\n'
    assert loads(rewrite_table(text, loads("oo")[0])) == loads("oo")


@pytest.mark.parametrize("name", ["coins", "COINS", "16197"])
def test_the_kind_asked_for_may_be_in_full_width(name):
    assert loads("1 2\noo", kind=wide(name)) == loads("1 2\noo")


@pytest.mark.parametrize("line", ["a", "1", "1 2", '"foo"', "//", "x=1", "(", "e2", "가", "#.\n"])
def test_huge_junk_is_refused_unread(line, monkeypatch):
    monkeypatch.delattr("puzzles.readers.judges.detect.bare_lines")
    with pytest.raises(InputError, match=r"line 1: .* does not start a puzzle|looks like a graph"):
        loads(f"{line}\n" * ((1 << 20) // len(line + "\n") + 1))


def test_no_paste_of_puzzles_is_taken_for_junk():
    for seed in range(500 * SCALE):
        text = plain(with_plain_line_ends(decode(paste(Random(seed))[1])))
        assert not is_junk(text, [kind.judge for kind in built_in_kinds() if kind.judges]), text


WORDS = [
    "ROB",
    "ROB.",
    "BOB",
    "NO",
    "OO",
    "XOXO",
    "Ooo",
    "- ROB",
    "# ROB",
    "N.B.",
    "No...",
    "so...",
]
TITLES = ["#### C++", "### C", "##### C#", "# C#", "## ROB", "### O(N)", "## 2.", "#### N"]


@pytest.mark.parametrize("board", ["2 7\n#oo....\n#######", "#######\n#oo....", "oo....."])
@pytest.mark.parametrize("aside", WORDS + TITLES)
def test_words_and_headings_made_of_symbols_are_passed_over(board, aside):
    texts = [f"{board}\nBest,\n{aside}", f"{board}\n\n{aside}", f"{aside}\n\n{board}"]
    if aside not in ("N.B.", "No...", "so..."):  # touching a board, these are its ragged rows
        texts += [f"{board}\n{aside}", f"{aside}\n{board}"]
    for text in texts:
        assert loads(text) == loads(board), text


@pytest.mark.parametrize("text", ["oo", "NX", "ROB", "OO", "```\nROB\n```", "Case 1\nROB\n1"])
def test_a_word_that_is_all_there_is_is_a_board(text):
    assert len(loads(text)) == 1


def test_a_letter_with_only_a_signature_holds_no_puzzle():
    with pytest.raises(InputError, match="does not start a puzzle"):
        loads("I forgot the board\nBest,\nROB")
