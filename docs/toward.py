"""A wrong solution to the knight problem, for trying `fewest stress`."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

for _ in range(int(input())):
    side = int(input())
    start, goal = (tuple(map(int, input().split())) for _ in range(2))
    jumps, queue = {start: 0}, deque([start])
    while queue and goal not in jumps:
        row, column = queue.popleft()
        for down, across in JUMPS:
            cell = (row + down, column + across)
            goes_away = down * (goal[0] - row) < 0 and across * (goal[1] - column) < 0
            if min(cell) >= 0 and max(cell) < side and cell not in jumps and not goes_away:
                jumps[cell] = jumps[row, column] + 1
                queue.append(cell)
    print(jumps.get(goal, -1))
