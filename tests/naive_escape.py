"""Plain rules for escape, sharing no code with the product.

A position is the whole ground as it now is, the walker's cell, and what is in the walker's hands.
"""

from tests.naive_tiles import WAYS

LEAPS = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]


def start(board, ladders, jumps):
    ground = {(r, c): symbol for r, row in enumerate(board) for c, symbol in enumerate(row)}
    [walker] = [cell for cell in ground if ground[cell] == "S"]
    return tuple((ground | {walker: "."}).items()), walker, frozenset(), ladders, jumps


def is_won(now):
    ground = dict(now[0])
    return "!" not in ground.values() and ground.get(now[1], "X") == "X"


def moves(now, edge):
    ground, (r, c), keys, ladders, jumps = dict(now[0]), *now[1:]
    if is_won(now) or ground[r, c] == "*":
        return {}

    def is_open(cell, arrow):
        if cell not in ground:
            return arrow and edge and "!" not in ground.values()
        symbol = ground[cell]
        is_locked = symbol in "ABCDEF" and symbol.lower() not in keys
        return not (is_locked or symbol in "#=&" or (symbol in "^v<>" and symbol != arrow))

    ends = {}
    for move, (dr, dc, arrow) in WAYS.items():
        cell = r + dr, c + dc
        if is_open(cell, arrow):
            while ground.get(cell) == "~" and is_open((cell[0] + dr, cell[1] + dc), arrow):
                cell = cell[0] + dr, cell[1] + dc
            ends[move] = cell, ladders, jumps
        elif ground.get(cell) == "#" and ladders:
            ends[move] = cell, ladders - 1, jumps
    for cell in [(r + dr, c + dc) for dr, dc in LEAPS]:
        if jumps and is_open(cell, None):
            ends["{},{}".format(*cell)] = cell, ladders, jumps - 1
    return {move: after(dict(ground), (r, c), keys, *end) for move, end in ends.items()}


def after(ground, left, keys, cell, ladders, jumps):
    here = ground.get(cell, " ")
    if ground[left] == "%":
        ground[left] = "&"
    if here == "!":
        ground[cell] = "taken"
    for at, symbol in list(ground.items()):
        if here == "+" and symbol in ("=", "-"):
            ground[at] = "=-"[symbol == "="]
        for dr, dc, _ in WAYS.values() if symbol == "*" else ():
            if ground.get(beside := (at[0] + dr, at[1] + dc)) == ".":
                ground[beside] = "*"
    return tuple(ground.items()), cell, keys | ({here} & {*"abcdef"}), ladders, jumps


def par(board, ladders=0, jumps=0, edge=False):
    layer = {start(board, ladders, jumps)}
    seen, depth = set(layer), 0
    while layer:
        if any(map(is_won, layer)):
            return depth
        layer = {then for now in layer for then in moves(now, edge).values()} - seen
        seen, depth = seen | layer, depth + 1
    return None
