"""Random puzzles, wrapped in random mixes of the layouts that people paste."""

import json

from puzzles.kinds.coins.rules import Coins
from puzzles.kinds.knight.rules import Knight
from puzzles.kinds.marbles.rules import Marbles
from puzzles.kinds.traps.rules import Traps
from puzzles.scene import Road
from tests.samples import random_board

HEADINGS = [
    "예제 입력 {}  복사",
    "Sample Input {}",
    "## Case {}",
    "入力例 {}",
    "Ejemplo {}:",
    "[{}]",
]
ANSWERS = ["{}", "\n{}", "ans : {}", "예제 출력 1\n{}", "Output\n\n{}", "=> {}"]


def board_case(random):
    rules, pieces = random.choice([(Coins, "oo"), (Coins, "o@o"), (Marbles, "RBO")])
    rows = random_board(random, list(pieces), 6)
    puzzle, size = rules(tuple(rows)), f"{len(rows)} {len(rows[0])}"
    if pieces == "oo" and random.random() < 0.2:
        rows = [row.replace("o", "O") for row in rows]
    if random.random() < 0.2:
        rows = [" ".join(row) for row in rows]
    return [puzzle], [size, *rows]


def knight_case(random):
    puzzles, lines = [], []
    for _ in range(random.randint(1, 3)):
        side = random.randint(4, 12)
        origin, target = ((random.randrange(side), random.randrange(side)) for _ in "ab")
        puzzles.append(Knight((side, side), origin, target))
        lines += [str(side), "{} {}".format(*origin), "{} {}".format(*target)]
    lines = [str(len(puzzles)), *lines]
    return puzzles, [" ".join(lines)] if random.random() < 0.2 else lines


def as_literal(random, lines):
    escaped = "\\n".join(lines)
    joined = " +\n    ".join(f'"{line}\\n"' for line in lines)
    forms = [f'run("{escaped}");', f"text = '{escaped}\\n'", f"String s = {joined};"]
    forms += ['data = """\n' + "\n".join(lines) + '"""', json.dumps(lines, indent=1)]
    return random.choice(forms).split("\n")


def maze_case(random):
    rooms = random.randint(2, 9)
    roads = [[*random.sample(range(1, rooms + 1), 2), random.randint(1, 99)] for _ in range(rooms)]
    traps = random.sample(range(1, rooms + 1), random.randint(0, 2))
    values = {"n": rooms, "start": 1, "end": rooms, "roads": roads, "traps": traps}
    shuffled = random.sample(list(values.items()), 5)
    listed = ", ".join(map(str, values.values()))
    braced = [str(part).translate({91: "{", 93: "}"}) for part in (roads, traps)]
    text = random.choice(
        [
            listed,
            f"입력값 〉\t{listed}\n기댓값 〉\t7",
            "n\tstart\tend\troads\ttraps\tresult\n" + "\t".join(map(str, [*values.values(), 5])),
            "| " + " | ".join(map(str, values.values())) + " | 5 |",
            f"def solution(n, start, end, roads, traps):\n    pass\nprint(solution({listed}))",
            f"console.log(solution({listed}), 5);",
            "s.solution({0}, 1, {0}, new int[][]{1}, new int[] {2});".format(rooms, *braced),
            "cout << solution({0}, 1, {0}, {1}, {2});".format(rooms, *braced),
            "solution(\n" + "".join(f"  {key}={value},\n" for key, value in shuffled) + ")",
            json.dumps(dict(shuffled) | {"result": 5}, indent=random.choice([None, 2])),
        ]
    )
    return [Traps(rooms, 1, rooms, tuple(Road(*r) for r in roads), tuple(traps))], text.split("\n")


def wrapped(random, lines):
    return random.choice(
        [
            lines,
            lines,
            ["```text", *lines, "```"],
            ["```", *lines[:-1], lines[-1] + "```"],
            ["/*", *lines, "*/"],
            ["/**", *(f" * {line}" for line in lines), " */"],
            *([mark + line for line in lines] for mark in ("# ", "//", "// ", "    ", "\t", "> ")),
        ]
    )


def paste(random):
    """The puzzles, and the bytes of a text that holds them."""
    make = random.choice([board_case, board_case, knight_case, maze_case])
    heading, answer = random.choice(HEADINGS), random.choice(ANSWERS)
    puzzles, lines = [], []
    for number in range(1, random.randint(2, 4)):
        more, body = make(random)
        if make is not maze_case and random.random() < 0.25:
            body = as_literal(random, body)
        lines += [heading.format(number)] * (random.random() < 0.7) + wrapped(random, body)
        lines += [answer.format(random.randint(-1, 9))] * (random.random() < 0.6)
        lines += [""] * random.randint(0, 2)
        puzzles += more
    text = "\n".join(lines).replace("\n", random.choice(["\n", "\r\n", "\r", " \n"]))
    if random.random() < 0.3:
        text = text.replace(" ", "\xa0").replace("#", "#\u200b").replace('"', "”")
    encoding = random.choice(["utf-8", "utf-8-sig", "utf-16", "cp949"])
    try:
        return puzzles, text.encode(encoding)
    except UnicodeEncodeError:
        return puzzles, text.encode()


def damaged(random, data):
    data = bytearray(data)
    scraps = [b"9" * 30, b"[" * 50, b"\n", b"-", b'"', b"#", b"=", b"\xc2\xb2", b"fewest:", b"{"]
    for _ in range(random.randint(1, 4)):
        at, other = sorted(random.randint(0, len(data)) for _ in "ab")
        pieces = [b"", bytes([random.randrange(256)]), data[at:other], random.choice(scraps)]
        data[at : random.choice([at, at + 1, other])] = random.choice(pieces)
    return bytes(data)
