"""`python -m benchmarks.maze_contender ours|python PROBLEM < INPUT` prints as `mazes.cpp` does."""

import sys
from collections import deque
from importlib import import_module
from time import perf_counter

from benchmarks.contender import peak_memory
from benchmarks.textbook import JUMPS, STEPS


def corners(board: list[str], allowed: int, jumps: bool) -> int:
    rows, columns = len(board), len(board[0])
    seen = [[[False] * columns for _ in board] for _ in range(allowed + 1)]
    waiting = deque([(0, 0, 0, 0)])
    while waiting:
        row, column, used, cost = waiting.popleft()
        if row == rows - 1 and column == columns - 1:
            return cost + (not jumps)
        for down, right in STEPS:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns:
                spent = used if board[r][c] == "0" else allowed + 1 if jumps else used + 1
                if spent <= allowed and not seen[spent][r][c]:
                    seen[spent][r][c] = True
                    waiting.append((r, c, spent, cost + 1))
        for down, right in JUMPS if jumps and used < allowed else ():
            r, c = row + down, column + right
            if (
                0 <= r < rows
                and 0 <= c < columns
                and board[r][c] == "0"
                and not seen[used + 1][r][c]
            ):
                seen[used + 1][r][c] = True
                waiting.append((r, c, used + 1, cost + 1))
    return -1


def fire(board: list[str]) -> int:
    """One queue, with the fire ahead of the walker in each layer."""
    cells = [list(row) for row in board]
    found = [(s, r, c) for r, row in enumerate(board) for c, s in enumerate(row) if s in "FJ"]
    waiting = deque((symbol, r, c, 0) for symbol, r, c in sorted(found))
    while waiting:
        symbol, row, column, cost = waiting.popleft()
        for down, right in STEPS:
            r, c = row + down, column + right
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                if symbol == "J":
                    return cost + 1
            elif cells[r][c] == ".":
                cells[r][c] = symbol
                waiting.append((symbol, r, c, cost + 1))
    return -1


def textbook(problem: str, text: str) -> tuple[float, int]:
    lines = text.splitlines()
    numbers = [*map(int, lines[0].split()), 1]
    board = [line.replace(" ", "") for line in lines[1 + (problem == "1600") :]]
    began = perf_counter()
    if problem == "4179":
        answer = fire(board)
    else:
        answer = corners(board, numbers[0 if problem == "1600" else 2], jumps=problem == "1600")
    return perf_counter() - began, answer


def ours(problem: str, text: str) -> tuple[float, int]:
    from puzzles import loads
    from solvers import Solver

    for module in ("solvers.fast.escape", "solvers.fast.wide_flood", *sys.argv[3:]):
        import_module(module)
    [level] = loads(text, kind=problem)
    began = perf_counter()
    cost = Solver(level.puzzle).solve().cost
    return perf_counter() - began, -1 if cost is None else int(level.judge_answer(cost))


if __name__ == "__main__":
    solve = ours if sys.argv[1] == "ours" else textbook
    print(*solve(sys.argv[2], sys.stdin.read()), peak_memory())
