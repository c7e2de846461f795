from collections import deque

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
start = tuple((r, c) for r in range(rows) for c in range(columns) if board[r][c] == "o")


def push(cell, down, across):
    r, c = cell[0] + down, cell[1] + across
    if not (0 <= r < rows and 0 <= c < columns):
        return None
    return cell if board[r][c] == "#" else (r, c)


def solve():
    queue, seen = deque([(start, 0)]), set()
    while queue:
        pair, presses = queue.popleft()
        if presses >= 10:
            break
        for way in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            after = tuple(push(cell, *way) for cell in pair)
            if after.count(None) == 1:
                return presses + 1
            mark = after
            if None not in after and mark not in seen:
                seen.add(mark)
                queue.append((after, presses + 1))
    return -1


print(solve())
