"""Plain rules for boards with tiles, sharing no code with the product.

A position is the ground as it now is, and the pieces. Each function gives what every move leads to.
"""

WAYS = {"U": (-1, 0, "^"), "D": (1, 0, "v"), "L": (0, -1, "<"), "R": (0, 1, ">")}


def position(board, movers):
    cells = {(r, c): symbol for r, row in enumerate(board) for c, symbol in enumerate(row)}
    ground = {cell: "." if symbol in movers else symbol for cell, symbol in cells.items()}
    return frozen(ground, [(symbol, cell) for cell, symbol in cells.items() if symbol in movers])


def frozen(ground, pieces):
    return tuple(sorted(ground.items())), tuple(sorted(pieces))


def is_closed(symbol, arrow):
    return symbol in "#=&" or (symbol in "^v<>" and symbol != arrow)


def settled(ground, before, after):
    """The gates swap if a piece is on a plate that it was not on."""
    if any(
        now and now != was and ground[now[1]] == "+" for was, now in zip(before, after, strict=True)
    ):
        ground = {cell: {"=": "-", "-": "="}.get(symbol, symbol) for cell, symbol in ground.items()}
    return frozen(ground, filter(None, after))


def coins(now):
    ground, results = dict(now[0]), {}
    for move, (dr, dc, arrow) in WAYS.items():
        after = []
        for symbol, (r, c) in now[1]:
            while not is_closed(ground.get((r + dr, c + dc), "_"), arrow):
                r, c = r + dr, c + dc
                if ground.get((r, c)) != "~":
                    break
            after.append(None if ground.get((r, c), "_") == "_" else (symbol, (r, c)))
        results[move] = settled(ground, now[1], after)
    return results


def coins_outcome(start, now):
    left, keepers = [symbol for symbol, _ in now[1]], [s for s, _ in start[1] if s == "@"]
    if not left or (keepers and "@" not in left):
        return "lost"
    return "won" if len(left) == 1 else "playing"


def marbles(now):
    """They creep a cell at a time, in any order, until none can."""
    ground, results = dict(now[0]), {}
    for move, (dr, dc, arrow) in WAYS.items():
        after, stuck = list(now[1]), set()
        for at in list(range(len(after))) * 9:
            if after[at] and at not in stuck:
                symbol, (r, c) = after[at]
                ahead = r + dr, c + dc
                is_taken = any(other and other[1] == ahead for other in after)
                if not is_taken and not is_closed(ground.get(ahead, "#"), arrow):
                    after[at] = None if ground[ahead] == "O" else (symbol, ahead)
                    stuck |= {at} if ground[ahead] == ":" else set()
        results[move] = settled(ground, now[1], after)
    return results


def marbles_outcome(start, now):
    had, left = ([symbol for symbol, _ in each[1]] for each in (start, now))
    return "lost" if left.count("B") < had.count("B") else "playing" if "R" in left else "won"


def knight(now, leap=(1, 2)):
    [(_, (r, c))], results = now[1], {}
    for (to_r, to_c), symbol in now[0]:
        if sorted([abs(to_r - r), abs(to_c - c)]) == sorted(leap) and not is_closed(symbol, ""):
            ground = dict(now[0])
            ground[r, c] = ground[r, c].replace("%", "&")
            ground[to_r, to_c] = symbol.replace("X", ".")
            results[f"{to_r},{to_c}"] = settled(ground, now[1], [("N", (to_r, to_c))])
    return results


def knight_outcome(start, now):
    return "playing" if "X" in dict(now[0]).values() else "won"


def par(kind, board, **settings):
    """By a breadth-first search."""
    start = position(board, {"coins": "o@", "marbles": "RB", "knight": "N"}[kind])
    moves, outcome = globals()[kind], globals()[f"{kind}_outcome"]
    layer, seen, depth = {start}, {start}, 0
    while layer:
        if any(outcome(start, now) == "won" for now in layer):
            return depth
        playing = [now for now in layer if outcome(start, now) == "playing"]
        layer = {then for now in playing for then in moves(now, **settings).values()} - seen
        seen, depth = seen | layer, depth + 1
    return None
