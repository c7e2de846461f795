"""Slow, plain solvers that share no code with the product. Each gives the par, or None."""

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def coins(board):
    start = tuple(
        (symbol, r, c)
        for r, row in enumerate(board)
        for c, symbol in enumerate(row)
        if symbol in "o@"
    )
    winner = "@" if any("@" in row for row in board) else "o"
    layer, seen, presses = {start}, {start}, 0
    while layer:
        presses += 1
        following = set()
        for position in layer:
            for dr, dc in DIRECTIONS:
                left = []
                for symbol, r, c in position:
                    if 0 <= r + dr < len(board) and 0 <= c + dc < len(board[0]):
                        blocked = board[r + dr][c + dc] == "#"
                        left.append((symbol, r, c) if blocked else (symbol, r + dr, c + dc))
                if len(left) == 1 and left[0][0] == winner:
                    return presses
                if len(left) > 1:
                    following.add(tuple(left))
        layer = following - seen
        seen |= layer
    return None


def knight(board, leap=(1, 2)):
    cells = {(r, c): symbol for r, row in enumerate(board) for c, symbol in enumerate(row)}
    free = [cell for cell, symbol in cells.items() if symbol != "#"]
    reached, jumps = {cell for cell in free if cells[cell] == "N"}, 0
    while not any(cells[cell] == "X" for cell in reached):
        more = {
            (r, c)
            for r, c in free
            for r0, c0 in reached
            if sorted([abs(r - r0), abs(c - c0)]) == sorted(leap)
        }
        if more <= reached:
            return None
        reached |= more
        jumps += 1
    return jumps


def traps(start, end, roads, trap_rooms):
    """Keeps the roads themselves as the state, and turns them round as the puzzle tells it."""
    best = {(start, tuple(map(tuple, roads))): 0}
    waiting = list(best)
    while waiting:
        room, now = state = waiting.pop(0)
        for tail, head, cost in now if room != end else ():
            if tail == room:
                after = tuple(
                    (b, a, c) if head in trap_rooms and head in (a, b) else (a, b, c)
                    for a, b, c in now
                )
                if best[state] + cost < best.get((head, after), float("inf")):
                    best[head, after] = best[state] + cost
                    waiting.append((head, after))
    return min((cost for (room, _), cost in best.items() if room == end), default=None)


def marbles(board):
    """Rolls both marbles a cell at a time."""
    cells = {(r, c): s for r, row in enumerate(board) for c, s in enumerate(row) if s != "#"}
    start = tuple(next(cell for cell in cells if cells[cell] == symbol) for symbol in "RB")
    layer, seen, tilts = {start}, {start}, 0
    while layer:
        tilts += 1
        following = set()
        for position in layer:
            for dr, dc in DIRECTIONS:
                pair = list(position)
                for which in [0, 1] * (len(board) + len(board[0])):
                    ahead = pair[which] and (pair[which][0] + dr, pair[which][1] + dc)
                    if ahead in cells and ahead not in pair:
                        pair[which] = None if cells[ahead] == "O" else ahead
                if pair[1] and not pair[0]:
                    return tilts
                if pair[1]:
                    following.add(tuple(pair))
        layer = following - seen
        seen |= layer
    return None
