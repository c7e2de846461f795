from collections import deque

rows, columns = map(int, input().split())
cells = "".join(input() for _ in range(rows))


def roll(at, stride):
    while cells[at] != "O" and cells[at + stride] != "#":
        at += stride
    return at


def solve():
    queue, seen = deque([(cells.index("R"), cells.index("B"), 0)]), set()
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts >= 10:
            break
        for stride in (1, -1, columns, -columns):
            r, b = roll(red, stride), roll(blue, stride)
            if cells[r] == "O" and cells[b] != "O":
                return tilts + 1
            if cells[b] == "O":
                continue
            if r == b:
                r, b = (r - stride, b) if abs(r - red) > abs(b - blue) else (r, b - stride)
            mark = (r, b)
            if mark not in seen:
                seen.add(mark)
                queue.append((r, b, tilts + 1))
    return -1


print(solve())
