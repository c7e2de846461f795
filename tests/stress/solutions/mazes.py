"""A plain solution to each of the ten maze problems. A test puts the problem's number above it."""

import sys
from collections import deque

PROBLEM = globals().get("PROBLEM")
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
JUMPS = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]


def corners(grid, wall, ladders=0, jumps=0, first=1):
    """With more left, a cell is worth another visit."""
    rows, columns = len(grid), len(grid[0])
    best = [[-1] * columns for _ in range(rows)]
    queue = deque([(0, 0, ladders + jumps, first)])
    while queue:
        row, column, left, count = queue.popleft()
        if (row, column) == (rows - 1, columns - 1):
            return count
        for down, across in STEPS + JUMPS if jumps else STEPS:
            r, c = row + down, column + across
            if 0 <= r < rows and 0 <= c < columns and (ladders or grid[r][c] != wall):
                after = left - (grid[r][c] == wall) - bool(down and across)
                if after >= 0 and best[r][c] < after:
                    best[r][c] = after
                    queue.append((r, c, after, count + 1))
    return -1


def cells(grid, symbol):
    return [(r, c) for r, row in enumerate(grid) for c, at in enumerate(row) if at == symbol]


def keys(grid, start, goal, wall, needed=""):
    queue, seen = deque([(*cells(grid, start)[0], "", 0)]), set()
    while queue:
        row, column, held, moves = queue.popleft()
        if grid[row][column] == goal and needed in held:
            return moves
        for r, c in ((row + down, column + across) for down, across in STEPS):
            at = grid[r][c] if 0 <= r < len(grid) and 0 <= c < len(grid[0]) else wall
            if at != wall and (needed or at not in "ABCDEF" or at.lower() in held):
                after = "".join(sorted({*held, at})) if at in "abcdefL" else held
                mark = (r, c, after)
                if mark not in seen:
                    seen.add(mark)
                    queue.append((r, c, after, moves + 1))
    return -1


def outrun(grid, start, fire, den=None):
    grid, rows, columns = [*map(list, grid)], len(grid), len(grid[0])
    walkers, flames, moves = cells(grid, start), cells(grid, fire), 0

    def spread(front, onto, mark):
        reached = []
        for row, column in front:
            for r, c in (
                (row, column + 1),
                (row + 1, column),
                (row, column - 1),
                (row - 1, column),
            ):
                if not (0 <= r < rows and 0 <= c < columns):
                    if mark == start and not den:
                        return None
                elif mark == start and grid[r][c] == den:
                    return None
                elif grid[r][c] in onto:
                    grid[r][c] = mark
                    reached.append((r, c))
        return reached

    while walkers:
        moves += 1
        flames = spread(flames, "." + start, fire)
        walkers = spread(walkers, ".", start)
        if walkers is None:
            return moves
    return "KAKTUS" if den else "IMPOSSIBLE"


def solution(maps):
    return corners(maps, 0) if PROBLEM == "1844" else keys(maps, "S", "E", "X", "L")


def main():
    words = iter(sys.stdin.read().split())
    count = int(next(words)) if PROBLEM in ("1600", "5427") else 1
    for _ in range(count if PROBLEM == "5427" else 1):
        rows, columns = int(next(words)), int(next(words))
        if PROBLEM in ("1600", "5427"):
            rows, columns = columns, rows
        ladders = int(next(words)) if PROBLEM == "14442" else int(PROBLEM == "2206")
        if PROBLEM == "1600":
            grid = [[next(words) for _ in range(columns)] for _ in range(rows)]
            print(corners(grid, "1", jumps=count, first=0))
            continue
        grid = [next(words) for _ in range(rows)]
        if PROBLEM == "1194":
            print(keys(grid, "0", "1", "#"))
        elif PROBLEM in ("3055", "4179", "5427"):
            print(outrun(grid, *{"3055": "S*D", "4179": "JF", "5427": "@*"}[PROBLEM]))
        else:
            print(corners(grid, "0" if PROBLEM == "2178" else "1", ladders))


if PROBLEM not in ("1844", "159993"):
    main()
