"""The textbook searches in Python and through scipy. Each takes its input's words."""

from collections import deque
from heapq import heappop, heappush

JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
Cell = tuple[int, int]


def _find(board: list[str], symbol: str) -> list[Cell]:
    rows = [(r, row) for r, row in enumerate(board) if symbol in row]
    return [(r, c) for r, row in rows for c, cell in enumerate(row) if cell == symbol]


def _jumps(board: list[str], origin: Cell, goal: Cell, whole: bool) -> int:
    rows, columns = len(board), len(board[0])
    cost = [[-1] * columns for _ in board]
    cost[origin[0]][origin[1]] = 0
    waiting = deque([origin])
    while waiting and (whole or waiting[0] != goal):
        row, column = waiting.popleft()
        for down, across in JUMPS:
            r, c = row + down, column + across
            if 0 <= r < rows and 0 <= c < columns and cost[r][c] < 0 and board[r][c] != "#":
                cost[r][c] = cost[row][column] + 1
                waiting.append((r, c))
    return cost[goal[0]][goal[1]]


def queries(words: list[str]) -> int:
    cases = zip(*[map(int, words[1:])] * 5, strict=True)
    return sum(_jumps(["." * side] * side, (a, b), (c, d), False) for side, a, b, c, d in cases)


def jumps(board: list[str]) -> int:
    return _jumps(board, *_find(board, "X"), *_find(board, "N"), whole=True)


def scipy_jumps(board: list[str]) -> int:
    """Building the sparse graph is part of the work."""
    import numpy as np
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import dijkstra

    cells = np.frombuffer("".join(board).encode(), np.uint8).reshape(len(board), -1)
    free, width = np.pad(cells != ord("#"), 2).ravel(), cells.shape[1] + 4
    offsets = np.array([r * width + c for r, c in JUMPS], np.int32)
    legal = np.stack([free & np.roll(free, -offset) for offset in offsets], axis=1)
    landings = (np.arange(len(free), dtype=np.int32)[:, None] + offsets)[legal]
    starts = np.concatenate([[0], np.cumsum(legal.sum(axis=1))]).astype(np.int32)
    graph = csr_array((np.ones(len(landings)), landings, starts), shape=(len(free),) * 2)
    origin, goal = ((r + 2) * width + c + 2 for s in "XN" for r, c in _find(board, s))
    return int(dijkstra(graph, indices=origin, unweighted=True)[goal])


def _presses(board: list[str]) -> list[dict[int, int]]:
    rows, columns = len(board), len(board[0])

    def pushed(row: int, column: int, r: int, c: int) -> int:
        if not (0 <= r < rows and 0 <= c < columns):
            return -1
        return row * columns + column if board[r][c] == "#" else r * columns + c

    floor = [(r, c) for r in range(rows) for c in range(columns) if board[r][c] != "#"]
    return [{r * columns + c: pushed(r, c, r + y, c + x) for r, c in floor} for y, x in STEPS]


def pairs(board: list[str]) -> int:
    cells, presses = "".join(board), _presses(board)
    start = (cells.find("o"), cells.rfind("o"))
    cost, waiting = {start: 0}, deque([start])
    while waiting:
        pair = waiting.popleft()
        for to in presses:
            one, other = after = to[pair[0]], to[pair[1]]
            if (one < 0) != (other < 0):
                return cost[pair] + 1
            if one >= 0 and after not in cost:
                cost[after] = cost[pair] + 1
                waiting.append(after)
    return -1


def keeper(board: list[str]) -> int:
    cells, size = "".join(board), len(board) * len(board[0])
    cost, waiting, backwards = [-1] * size * size, deque(), []
    for to in _presses(board):
        sources: list[list[int]] = [[] for _ in range(size + 1)]
        for cell, after in to.items():
            sources[after].append(cell)
        backwards.append(sources)
        for kept, fallen in ((k, f) for f in sources[-1] for k in to if to[k] >= 0):
            cost[kept * size + fallen] = 1
            waiting.append((kept, fallen))
    while waiting:
        kept, coin = waiting.popleft()
        for sources in backwards:
            for one in sources[kept]:
                for other in sources[coin]:
                    if cost[one * size + other] < 0:
                        cost[one * size + other] = cost[kept * size + coin] + 1
                        waiting.append((one, other))
    return cost[cells.find("@") * size + cells.find("o")]


def maze(words: list[str]) -> int:
    rooms, start, end, count, *rest = map(int, words)
    bit, ways = [0] * (rooms + 1), [[] for _ in range(rooms + 1)]
    for index, trap in enumerate(rest[:count]):
        bit[trap] = 1 << index
    for tail, head, price in zip(*[iter(rest[count:])] * 3, strict=True):
        ways[tail].append((head, price, False))
        ways[head].append((tail, price, True))
    cost = [[1 << 60] * (1 << count) for _ in bit]
    waiting = [(0, start, 0)]
    while waiting:
        spent, room, mask = heappop(waiting)
        if room == end:
            return spent
        for other, price, backward in ways[room] if spent <= cost[room][mask] else ():
            flipped = bool(mask & bit[room]) != bool(mask & bit[other])
            if flipped == backward and spent + price < cost[other][mask ^ bit[other]]:
                cost[other][mask ^ bit[other]] = spent + price
                heappush(waiting, (spent + price, other, mask ^ bit[other]))
    return -1
