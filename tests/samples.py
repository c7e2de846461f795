"""Seeded random puzzles of every kind, each as a level file with its par from naive code."""

import json
from pathlib import Path
from random import Random
from typing import NamedTuple

from puzzles import loads
from puzzles.registry import built_in_kinds
from tests import naive, naive_classics, naive_escape

WITH_LEVELS = [kind for kind in built_in_kinds() if kind.levels]


class Sample(NamedTuple):
    text: str
    par: int | None

    @property
    def level(self):
        return loads(self.text)[0]


def level_text(kind, **fields):
    for key in fields.keys() & {"board", "goal"}:
        fields[key] = "\n".join(fields[key])
    lines = [f"{key} = {json.dumps(value)}" for key, value in {"kind": kind, **fields}.items()]
    return "\n".join(["format = 1", "[[puzzle]]", *lines, ""])


def random_board(random, pieces, longest, walls=(0, 0.2, 0.4)):
    rows, columns = 1, 1
    while rows * columns < len(pieces):
        rows, columns = random.randint(1, longest), random.randint(1, longest)
    density = random.choice(walls)
    cells = [".#"[random.random() < density] for _ in range(rows * columns - len(pieces))]
    cells += pieces
    random.shuffle(cells)
    return ["".join(cells[row * columns : (row + 1) * columns]) for row in range(rows)]


def coins(random):
    pieces = random.choice(["oo", "oo", "o@", "o@", "ooo", "oo@", "oooo", "ooo@"])
    board = random_board(random, pieces, 6 if len(pieces) == 2 else 4)
    return Sample(level_text("coins", board=board), naive.coins(board))


def knight(random):
    board = random_board(random, "NX", 7)
    leap = random.choice([(1, 2), (1, 2), (2, 1), (1, 3), (2, 3), (0, 1), (1, 1)])
    return Sample(level_text("knight", board=board, leap=leap), naive.knight(board, leap))


def traps(random):
    rooms = random.randint(2, 7)
    numbers = range(1, rooms + 1)
    dearest = random.choice([1, 9, 10**9])
    roads = [
        [*random.sample(numbers, 2), random.randint(1, dearest)]
        for _ in range(random.randint(0, 12))
    ]
    trap_rooms = random.sample(numbers, random.randint(0, min(rooms, 4)))
    start, end = random.choice(numbers), random.choice(numbers)
    text = level_text("traps", rooms=rooms, start=start, end=end, roads=roads, traps=trap_rooms)
    return Sample(text, naive.traps(start, end, roads, trap_rooms))


def marbles(random):
    board = random_board(random, "RBO", 7)
    return Sample(level_text("marbles", board=board), naive.marbles(board))


def escape_fields(random, longest=4, tiles=""):
    """With a random mix of the ideas."""
    edge = random.random() < 0.3
    ideas = random.sample(["X", "!", "!!", "aA", "aAA", "bBb", "C", "*", "*"], random.randint(0, 3))
    pieces = (
        "S" + "X" * (not edge) + "".join(ideas) + "".join(random.sample(tiles, len(tiles) // 2))
    )
    ladders, jumps = (random.choice([0, 0, 1, 3]) for _ in "ab")
    return {
        "board": random_board(random, pieces, longest),
        "ladders": ladders,
        "jumps": jumps,
        "edge": edge,
    }


def escape(random):
    fields = escape_fields(random)
    return Sample(level_text("escape", **fields), naive_escape.par(**fields))


def boxes_fields(random):
    """Boxes keep off the edge more often than not, or few boards could be won."""
    height, width = random.randint(3, 4), random.randint(4, 5)
    every = [(row, column) for row in range(height) for column in range(width)]
    inner = [(r, c) for r, c in every if 0 < r < height - 1 and 0 < c < width - 1]
    count = random.choice([1, 2, 2])
    crates = random.sample(random.choice([inner, inner, every]), count)
    goals = random.sample(every, count)
    porter = random.choice([cell for cell in every if cell not in crates])
    density = random.choice([0, 0.15, 0.3])

    def symbol(cell):
        if cell in crates or cell == porter:
            return ("@+" if cell == porter else "$*")[cell in goals]
        return "o" if cell in goals else ".#"[random.random() < density]

    return {"board": ["".join(symbol((r, c)) for c in range(width)) for r in range(height)]}


def boxes(random):
    fields = boxes_fields(random)
    return Sample(level_text("boxes", **fields), naive_classics.boxes(**fields))


def blocks_fields(random):
    lanes = random.random() < 0.4
    height, width = random.choice([(4, 4), (4, 5)] if lanes else [(2, 3), (3, 3), (2, 4)])
    shapes = [[(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, 1), (0, 2)]]
    if not lanes:
        shapes += [[(0, 0)], [(0, 0)], [(0, 0), (1, -1), (1, 0)]]
    every = [(row, column) for row in range(height) for column in range(width)]

    def place(grid, symbol, shape):
        for row, column in random.sample(every, len(every)):
            body = [(row + down, column + right) for down, right in shape]
            if all(grid.get(cell) == "." for cell in body):
                grid |= dict.fromkeys(body, symbol)
                return

    def rows(grid):
        return ["".join(grid[row, column] for column in range(width)) for row in range(height)]

    grid = dict.fromkeys(every, ".")
    own = {symbol: random.choice(shapes) for symbol in "ABCD1e"[: 6 if lanes else 4]}
    for symbol, shape in own.items():
        if list(grid.values()).count(".") > len(shape) + 1:
            place(grid, symbol, shape)
    if random.random() < 0.3:
        place(grid, "#", [(0, 0)])
    fields = {"board": rows(grid), "lanes": lanes}
    goal = {cell: symbol if symbol == "#" else "." for cell, symbol in grid.items()}
    for symbol in random.choice(["", "A", "AB"]):
        if symbol in grid.values():
            place(goal, symbol, own[symbol])
    if set(goal.values()) - set(".#"):
        fields["goal"] = [row.replace("#", ".") for row in rows(goal)]
    return fields


def blocks(random):
    fields = blocks_fields(random)
    return Sample(level_text("blocks", **fields), naive_classics.blocks(**fields))


MAKERS = {each.__name__: each for each in (escape, marbles, coins, knight, traps, boxes, blocks)}


def samples(kind, count, seed=0):
    random = Random(f"{kind} {seed}")
    return [MAKERS[kind](random) for _ in range(count)]


def reachable(puzzle):
    states, seen = [puzzle.start], {puzzle.start}
    for state in states:
        for step in puzzle.steps(state):
            if step.state not in seen:
                seen.add(step.state)
                states.append(step.state)
    return states


def costs_to_win(puzzle):
    """Every state's cost to win, by relaxing the rules' steps until nothing changes."""
    states = reachable(puzzle)
    steps = {state: puzzle.steps(state) for state in states}
    costs = {state: 0 for state in states if puzzle.outcome(state) == "won"}
    changed = True
    while changed:
        changed = False
        for state in reversed(states):
            options = [
                step.cost + costs[step.state] for step in steps[state] if step.state in costs
            ]
            if options and min(options) != costs.get(state):
                costs[state], changed = min(options), True
    return {state: costs.get(state) for state in states}


def endless_coins():
    """Four coins in a large room with one door: far too many positions to search."""
    random = Random(1)
    rows = [[random.choice("....#") for _ in range(40)] for _ in range(40)]
    for place in (5, 15, 25, 35):
        rows[place][place - 1 : place + 2] = ".o."
    rows[0][17:22] = "....."
    walled = ["#" + "".join(row) + "#" for row in rows]
    return "\n".join(["#" * 20 + "." + "#" * 21, *walled, "#" * 42])


EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"


def example_file(name):
    """One of the docs' examples, or a game that only the tests keep, such as `eight.py`."""
    return EXAMPLES / name if (EXAMPLES / name).exists() else Path(__file__).parent / "rules" / name


WALK = '''\
from puzzles import GridRules

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Walk(GridRules):
    """Get to the star."""

    kind = "walk"
    legend = {"@": "walker", "*": "star", "m": "mud"}

    def begin(self):
        return self.find("@")[0]

    def moves(self, state):
        for move, step in STEPS.items():
            if self.at(cell := (state[0] + step[0], state[1] + step[1])) != "#":
                yield move, cell, 3 if self.at(cell) == "m" else 1

    def won(self, state):
        return self.at(state) == "*"

    def pieces(self, state):
        return [*((cell, self.at(cell)) for cell in self.find("m*")), (state, "@")]
'''


def rules_file(folder, text=WALK, name="walk"):
    (path := folder / f"{name}.py").write_text(text, "utf-8")
    return str(path)
