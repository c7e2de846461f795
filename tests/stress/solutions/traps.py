from heapq import heappop, heappush

seen = set()  # global, as in many accepted solutions


def solution(n, start, end, roads, traps):
    bit = [1 << traps.index(room) if room in traps else 0 for room in range(n + 1)]
    costs, ways = {}, [[] for _ in bit]
    for tail, head, cost in roads:
        costs[tail, head] = min(cost, costs.get((tail, head), cost))
    for (tail, head), cost in costs.items():
        ways[tail].append((head, cost, False))
        ways[head].append((tail, cost, True))
    queue = [(0, start, 0)]
    print("debugging output is allowed")
    while queue:
        spent, room, mask = heappop(queue)
        if room == end:
            return spent
        mark = (room, mask)
        if mark not in seen:
            seen.add(mark)
            for other, cost, backward in ways[room]:
                if (bool(mask & bit[room]) ^ bool(mask & bit[other])) == backward:
                    heappush(queue, (spent + cost, other, mask ^ bit[other]))
    return None
