import sys

for line in sys.stdin:
    first, second = line.split()
    start, goal = ((ord(name[0]) - ord("a"), int(name[1]) - 1) for name in (first, second))
    reached, jumps = {start}, 0
    while goal not in reached:
        reached = {
            (r + down, c + across)
            for r, c in reached
            for down in (-2, -1, 1, 2)
            for across in (3 - abs(down), abs(down) - 3)
            if 0 <= r + down < 8 and 0 <= c + across < 8
        }
        jumps += 1
    print(f"To get from {first} to {second} takes {jumps} knight moves.")
