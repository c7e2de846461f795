"""Pictures of mazes in every form, against a naive search."""

import json
from random import Random

import pytest

from puzzles import InputError, loads
from puzzles.readers.flags import Flags
from puzzles.readers.table import read_levels
from solvers import Solver

SMALL = "#####\n#S..#\n###.#\n#E..#\n#####"
SMALL_BOARD = tuple(SMALL.replace("E", "X").split())


def read(text, **flags):
    [level] = read_levels(text, Flags(**flags))
    return level


def random_maze(random):
    """Rooms at odd places, with some of the walls between them open."""
    height, width = 2 * random.randint(2, 6) + 1, 2 * random.randint(3, 7) + 1
    rows = [["#"] * width for _ in range(height)]
    for row in range(1, height - 1):
        for column in range(1, width - 1):
            odds = row % 2 + column % 2
            if odds == 2 or (odds == 1 and random.random() < 0.65):
                rows[row][column] = "."
    rooms = [(row, column) for row in range(1, height, 2) for column in range(1, width, 2)]
    start, end = random.sample(rooms, 2)
    rows[start[0]][start[1]] = "S"
    rows[end[0]][end[1]] = "E"
    return ["".join(row) for row in rows], start, end


def naive_par(rows, start, end):
    seen, steps = {start}, 0
    while end not in seen:
        near = {(r + a, c + b) for r, c in seen for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        more = {(r, c) for r, c in near if rows[r][c] != "#"} - seen
        if not more:
            return None
        seen, steps = seen | more, steps + 1
    return steps


def drawn(symbols, between="", head="", margin="", end="\n"):
    def write(rows):
        top = head.format(len(rows), len(rows[0]))
        table = str.maketrans("#.SE", symbols)
        return top + "".join(margin + between.join(row.translate(table)) + end for row in rows)

    return write


def thin(post, width, dash="-", bar="|"):
    def cell(symbol, row, column):
        if column % 2:
            return dash * width if symbol == "#" else symbol.replace(".", " ").center(width)
        if row % 2:
            return bar if symbol == "#" else " "
        return post

    return lambda rows: "\n".join(
        "".join(cell(symbol, r, c) for c, symbol in enumerate(row)) for r, row in enumerate(rows)
    )


def digits(rows):
    return [[int(cell == "#") for cell in row] for row in rows]


MAZE = {"kind": "maze"}
PLACED = {"placed": True}
FORMS = {
    "plain": (drawn("#.SE"), {}),
    "spaces and CRLF": (drawn("# AB", end="\r\n"), {}),
    "blocks under a size": (drawn("█ SG", head="{} {}\n"), {}),
    "width first": (drawn("#.SF", head="\n{1} {0}\n\n"), {}),
    "lower case": (drawn("#.st"), {}),
    "indented": (drawn("# SX", margin="    ", end="  \n"), {}),
    "double spaced": (drawn("# SE", end="\n\n"), {}),
    "spaced": (drawn("#.SE", " ", margin=" "), {}),
    "spaced with spaces": (drawn("# SE", " "), {}),
    "titled": (drawn("#.SE", head="Maze number 7\n\n"), MAZE),
    "stars": (drawn("* SE"), MAZE),
    "X for wall": (drawn("X SE"), MAZE),
    "tabs": (drawn("#.SE", "\t"), MAZE),
    "semicolons": (drawn("# SE", ";"), MAZE),
    "its own marks": (drawn("% P."), {"walls": "%", "start": "P", "end": "."}),
    "squares": (drawn("⬛⬜🐭🧀"), {"walls": "⬛", "start": "🐭", "end": "🧀"}),
    "digits with commas": (drawn("1000", ", "), {"walls": "1"} | PLACED),
    "zeros under a size": (drawn("0111", " ", "{} {}\n"), {"walls": "0"} | PLACED),
    "marked digits": (drawn("1023"), {"walls": "1", "start": "2", "end": "3"}),
    "plus posts": (thin("+", 2), MAZE),
    "narrow": (thin("+", 1), MAZE),
    "o posts": (thin("o", 3), MAZE),
    "box lines": (thin("┼", 3, "─", "│"), MAZE),
    "lists": (lambda rows: json.dumps(digits(rows)), {"walls": "1"} | PLACED),
    "a program": (lambda rows: f"maze = {digits(rows)}\nprint(bfs(maze))", {"walls": "1"} | PLACED),
    "strings": (lambda rows: json.dumps(rows, indent=1), MAZE),
    "lists of symbols": (lambda rows: repr([list(row) for row in rows]), MAZE),
    "MovingAI": (drawn("T.GS", head="type octile\nheight {}\nwidth {}\nmap\n"), PLACED),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_back_to_the_naive_par(form):
    write, flags = FORMS[form]
    random = Random(form)
    for _ in range(12):
        rows, start, end = random_maze(random)
        given = dict(flags)
        if given.pop("placed", False):
            given |= {"start": "{},{}".format(*start), "end": "{},{}".format(*end)}
        level = read(write(rows), **given)
        assert (len(level.puzzle.board), len(level.puzzle.board[0])) == (len(rows), len(rows[0]))
        assert Solver(level.puzzle).solve().cost == naive_par(rows, start, end), write(rows)


@pytest.mark.parametrize(
    ("text", "flags", "board"),
    [
        ("# ###\n#   #\n### #", MAZE, "#S### #...# ###X#"),
        ("#####\n    #\n#\n#####", MAZE, "##### S...# #...X #####"),
        ("..#\n#..\n#..", MAZE, "S.# #.. #.X"),
        ("S ##\n\n## E", {}, "S.## .... ##.X"),
        ("#S.#\n#GG#", {}, "#S.# #XX#"),
        ("#S.E#\n#####", {"start": "0,2"}, "#.SX# #####"),
        ("#S~E#\n#####", {"walls": "#~"}, "#S#X# #####"),
        ("#S-E#\n##-##", MAZE, "#S.X# ##.##"),
        ("S.a\n#AX", {"kind": "escape"}, "S.a #AX"),
        (SMALL.replace("\n###", "\n\n###", 1).replace(".", " "), {}, " ".join(SMALL_BOARD)),
        (f"```\n{SMALL}\n```", {}, " ".join(SMALL_BOARD)),
        (
            "┌─┬───┐\n│S│ E │\n│ ╵   │\n│     │\n└─────┘",
            MAZE,
            "####### #S#.X.# #.#...# #.....# #######",
        ),
        (
            "+--+--+\n|S |  |\n|  | E|\n+  +  +\n|     |\n|     |\n+--+--+",
            MAZE,
            "##### #S#X# #.#.# #...# #####",
        ),
        ("m = [1 0 1; 1 0 1; 1 0 1]", {"walls": "1"}, "#S# #.# #X#"),
    ],
)
def test_the_board_is_the_one_that_was_drawn(text, flags, board):
    assert " ".join(read(text, **flags).puzzle.board) == board


@pytest.mark.parametrize(
    ("text", "flags", "cause", "line"),
    [
        (SMALL.replace("###.#", "###."), {}, "has 4 cells", 3),
        (SMALL.replace("###.#", "###~#"), MAZE, "'~' may be wall or floor", 3),
        (SMALL.replace("###.#", "###S#"), {}, "give one start", None),
        (SMALL.replace("###.#", "###G#"), MAZE, "'E' or 'G'", None),
        (SMALL.replace("E", "."), MAZE, "where to end", None),
        (f"4 5\n{SMALL}", {}, "the size is given as 4x5", 1),
        (f"{SMALL}\n\n{SMALL}", {}, "a second maze", 7),
        (SMALL.replace(".", " ") + "\n1 1", {"walls": "#"}, "neither a row", 6),
        (f"Start: 1,2\n{SMALL}", MAZE, "--start", 1),
        (SMALL, {"start": "0,0"}, "in a wall", None),
        (SMALL, {"end": "5,1"}, "outside", None),
        (SMALL, {"end": "1,1"}, "one cell", None),
        (SMALL, {"walls": "%"}, "there is no '%'", None),
        (SMALL, {"walls": "#", "undirected": True}, "only for a graph", None),
        ("0 0 1\n1 0 1\n1 0 0", MAZE, "--walls", None),
        ("+--+--+\n|S   |E |\n+--+--+", MAZE, "does not line up", 2),
        ("m = [[0, 0, 0], [1, 1, 0]]\nm[0][1] = 1", {"walls": "1"}, "code changes 'm'", 2),
        ("0,0,1\n1,,0", {"walls": "1"}, "a cell is empty", 2),
        ("0,0,10\n1,0,0", {"walls": "1"}, "'10' is more than one symbol", 1),
    ],
)
def test_a_doubt_is_refused_with_its_cause(text, flags, cause, line):
    with pytest.raises(InputError) as refused:
        read(text, **flags)
    assert cause in str(refused.value)
    assert refused.value.line == line


@pytest.mark.parametrize(
    "text",
    [
        "# ###\n#   #\n### #",
        "#.###\n#...#\n###.#",
        "3 5\n#.###\n#...#\n###.#",
        "* ***\n*   *\n*** *",
        "+--+--+\n   |  |\n+  +  +\n|      \n+--+--+",
        SMALL.replace("###.#", "###~#"),
    ],
)
def test_a_maze_that_was_not_asked_for_names_its_flag_and_no_other_puzzle(text):
    with pytest.raises(InputError, match="--kind maze") as refused:
        loads(text)
    assert "coin" not in str(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        "0 1 1\n0 0 1\n1 0 0",
        "[[0, 1, 1], [0, 0, 1], [1, 0, 0]]",
        "[[1,1,1,1,1], [1,0,0,0,1], [1,0,1,0,1], [1,0,1,0,1], [1,1,1,1,1]]",
    ],
)
def test_a_grid_of_digits_offers_a_maze_before_a_graph(text):
    with pytest.raises(InputError, match=r"--walls.*number.*--kind graph"):
        loads(text)


def test_one_case_of_5427_needs_no_count():
    case = "4 3\n####\n#*@.\n####"
    assert loads(case) == loads(case, kind="5427") == loads(f"1\n{case}")


@pytest.mark.parametrize(
    ("text", "flags", "board"),
    [
        ("S,#,E\n,#,\n,,", MAZE, "S#X .#. ..."),
        (",,\nS,#,E\n,#,", MAZE, "... S#X .#."),
        ("S#E\n # \n   ", {}, "S#X .#. ..."),
        (",,,\n,#,#,#\n,S,,E\n,#,#,#\n,,,", MAZE, "### S.X ###"),
        ("A,B,C\n0,0,1\n1,0,0", {"walls": "1"}, "S.# #.X"),
        (",0,1,2\n0,0,0,1\n1,1,0,1\n2,1,0,0", {"walls": "1"}, "S.# #.# #.X"),
        ("My maze,,\n,,\n0.0,0.0,1.0\n1.0,0.0,0.00E+00", {"walls": "1"}, "S.# #.X"),
        ("3\n0 0 1\n1 0 1\n1 0 0", {"walls": "1"}, "S.# #.# #.X"),
        ("| S | # |\n|---|---|\n| . | E |", MAZE, "S# .X"),
        (" ___\n|S| |\n|__E|", MAZE, "##### #S#.# #.#.# #..X# #####"),
        (f'maze = """\n{SMALL}\n"""\nprint(maze)', MAZE, " ".join(SMALL_BOARD)),
        (f"Sure!\n```text\n{SMALL}\n```\n## R R D D", MAZE, " ".join(SMALL_BOARD)),
    ],
)
def test_what_stands_around_a_picture_is_told_from_its_rows(text, flags, board):
    assert " ".join(read(text, **flags).puzzle.board) == board


def test_ends_that_a_program_states_are_not_passed_over():
    text = "maze = [[0, 0, 0], [0, 1, 0]]\nend = (1, 0)"
    with pytest.raises(InputError, match=r"line 2.*--end"):
        read(text, walls="1")
    assert read(text, walls="1", end="1,0").puzzle.board == ("S..", "X#.")
