from collections import deque

PROBLEM = globals().get("PROBLEM")  # a test may put the number above
rows, columns = map(int, input().split())
cells = "".join(input() for _ in range(rows))


def roll(at, stride):
    while cells[at] != "O" and cells[at + stride] != "#":
        at += stride
    return at


def solve():
    queue, seen = deque([(cells.index("R"), cells.index("B"), "")]), set()
    while queue:
        red, blue, route = queue.popleft()
        tilts = len(route)
        if tilts >= 10 and PROBLEM != "15653":
            break
        for stride, letter in ((-columns, "U"), (1, "R"), (-1, "L"), (columns, "D")):
            r, b = roll(red, stride), roll(blue, stride)
            if cells[r] == "O" and cells[b] != "O":
                return route + letter
            if cells[b] == "O":
                continue
            if r == b:
                r, b = (r - stride, b) if abs(r - red) > abs(b - blue) else (r, b - stride)
            mark = (r, b)
            if mark not in seen:
                seen.add(mark)
                queue.append((r, b, route + letter))
    return ""


won = solve()
print(int(bool(won)) if PROBLEM == "13459" else len(won) or -1)
if PROBLEM == "15644":
    print(won)
