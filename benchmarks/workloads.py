"""Seeded hard inputs. `share` scales the number of states."""

import json
from random import Random


def far_queries(share: float) -> str:
    random, side = Random(1), round(300 * share**0.5)
    cases = [
        (side, *random.choices(range(4), k=2), *random.choices(range(side - 4, side), k=2))
        for _ in range(100)
    ]
    return "100\n" + "\n".join(" ".join(map(str, case)) for case in cases)


def room(share: float, coins: str = "oo", side: int = 50) -> str:
    """A fifth of it is wall, it has one door, and the coins start farthest from that."""
    random, side = Random(1), round(side * share**0.25)
    inside = range(1, side - 1)
    floor = {(r, c) for r in inside for c in inside if r + c < 7 or random.random() > 0.2}
    reached = [(0, 1)]
    for row, column in reached:
        for cell in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
            if cell in floor:
                floor.remove(cell)
                reached.append(cell)
    symbols = dict.fromkeys(reached, ".") | dict(zip(reversed(reached), coins, strict=False))
    return "\n".join("".join(symbols.get((r, c), "#") for c in range(side)) for r in range(side))


def keeper_room(share: float) -> str:
    return room(share, "o@")


def _corner_to_corner(rows: list[str]) -> str:
    return "N" + "\n".join(rows)[1:-1] + "X"


def scattered(share: float) -> str:
    random, side = Random(1), round(2000 * share**0.5)
    rows = ["".join(random.choices(".#", (4, 1), k=side)) for _ in range(side)]
    rows[:4] = ["...." + row[4:] for row in rows[:4]]
    rows[-4:] = [row[:-4] + "...." for row in rows[-4:]]
    return _corner_to_corner(rows)


def corridors(share: float) -> str:
    """One lane, three cells wide, that winds between walls too thick to jump."""
    side = round(400 * share**0.5) * 5
    wall, rows = "#" * (side - 3) + "...", []
    while len(rows) < side - 5:
        rows += ["." * side] * 3 + [wall] * 2
        wall = wall[::-1]
    return _corner_to_corner(rows + ["." * side] * 5)


def _maze(trap_count: int, gated: bool) -> str:
    """A core in which any set of traps can be sprung, and a dear chain from it to the end."""
    random, rooms, chain = Random(1), 1000, range(901, 1001)
    core, traps = range(1, 901 - trap_count), list(range(901 - trap_count, 901))
    roads = [[room, room % len(core) + 1, random.randint(1, 3000)] for room in core]
    roads += [[room, room + 1, 3000] for room in chain[:-1]]
    if gated:  # the chain lies behind a trap that must be sprung, and one entered twice
        first, second, *free = traps
        roads += [[450, first, 3000], [second, first, 3000], [second, chain[0], 3000]]
    else:  # a shortcut that can never be entered misleads any estimate
        decoy, *free = traps
        roads += [[450, chain[0], 3000], [decoy, 1, 1], [decoy, rooms, 1]]
    for trap in free:
        ends = [(random.choice(core), trap)[::way] for way in (1, -1) * 4]
        ends.append((trap, random.choice([other for other in free if other != trap])))
        roads += [[*pair, random.randint(1, 3000)] for pair in ends]
    while len(roads) < 3000:
        roads.append([*random.sample(core, 2), random.randint(1, 3000)])
    return json.dumps({"n": rooms, "start": 1, "end": rooms, "roads": roads, "traps": traps})


def gate(share: float) -> str:
    return _maze(10 if share == 1 else 7, gated=True)


def decoy(share: float) -> str:
    return _maze(20 if share == 1 else 17, gated=False)
