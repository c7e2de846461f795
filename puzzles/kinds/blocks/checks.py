"""Finds the blocks of a board and of its goal, and refuses those that make no puzzle."""

from collections.abc import Mapping, Sequence

from puzzles.errors import InvalidPuzzleError
from puzzles.grids.board import check_board, flood
from puzzles.kinds.blocks.art import HERO, SYMBOLS
from puzzles.scene import FLOOR, WALL, Cell, body_of
from puzzles.text import quote

LONGEST_SIDE = 20


def blocks_in(rows: Sequence[str], field: str) -> dict[str, list[Cell]]:
    """The cells of each symbol, in reading order. `field` is the rows' key in a level file."""
    blocks: dict[str, list[Cell]] = {}
    for row, text in enumerate(rows):
        for column, symbol in enumerate(text):
            if symbol in SYMBOLS:
                blocks.setdefault(symbol, []).append((row, column))
            elif symbol not in FLOOR + WALL:
                cause = f"{quote(symbol)} in {quote(text)} is not . # or a block's letter or digit"
                raise InvalidPuzzleError(cause, field, row)
    return blocks


def check_blocks(board: Sequence[str], goal: Sequence[str], lanes: bool) -> None:
    blocks = blocks_in(board[: LONGEST_SIDE + 1], "board")
    check_board(board, SYMBOLS, LONGEST_SIDE)
    if FLOOR not in "".join(board) and (gaps := blocks.keys() & {"0", "o"}):
        cause = f"the board has no floor, and {min(gaps)} is a block; write an empty cell as ."
        raise InvalidPuzzleError(cause, "board")
    for symbol, cells in blocks.items():
        last_row = cells[-1][0]
        if len(flood(cells[0], cells.__contains__)) < len(cells):
            cause = f"the cells of block {symbol} are not joined"
            raise InvalidPuzzleError(cause, "board", last_row)
        if lanes and lane_of(cells) is None:
            cause = f"block {symbol} is not a straight line of two or more cells, as lanes need"
            raise InvalidPuzzleError(cause, "board", last_row)
    if goal:
        _check_goal(board, goal, blocks)
    elif HERO not in blocks:
        raise InvalidPuzzleError(f"the board has no block {HERO} to get out, and no goal", "board")


def lane_of(cells: Sequence[Cell]) -> int | None:
    """0 for a line across and 1 for a line down: the part of its cells that they share."""
    shared = [axis for axis in (0, 1) if len({cell[axis] for cell in cells}) == 1]
    return shared[0] if len(shared) == 1 else None


def _check_goal(
    board: Sequence[str], goal: Sequence[str], blocks: Mapping[str, list[Cell]]
) -> None:
    for index, row in enumerate(goal):
        if len(row) != len(board[0]) or len(goal) != len(board):
            cause = f"the goal must have the board's size, {len(board)}x{len(board[0])}"
            raise InvalidPuzzleError(cause, "goal", index)
    homes = blocks_in(goal, "goal")
    if not homes:
        raise InvalidPuzzleError("the goal shows no block", "goal")
    for symbol, cells in homes.items():
        if symbol not in blocks:
            cause = f"the goal has a block {symbol}, and the board has none"
        elif body_of(cells) != body_of(blocks[symbol]):
            cause = f"block {symbol} has another shape in the goal"
        elif any(board[row][column] == WALL for row, column in cells):
            cause = f"the goal has block {symbol} on a wall"
        else:
            continue
        raise InvalidPuzzleError(cause, "goal", cells[0][0])
