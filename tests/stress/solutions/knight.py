from collections import deque

JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
seen = set()


def solve(side, start, goal):
    seen.clear()
    queue = deque([(start, 0)])
    while queue:
        (row, column), jumps = queue.popleft()
        if (row, column) == goal:
            return jumps
        for down, across in JUMPS:
            r, c = row + down, column + across
            if 0 <= r < side and 0 <= c < side and (r, c) not in seen:
                seen.add((r, c))
                queue.append(((r, c), jumps + 1))
    return -1


for _ in range(int(input())):
    print(solve(int(input()), *(tuple(map(int, input().split())) for _ in range(2))))
