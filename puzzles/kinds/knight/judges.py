"""Knight puzzles as their judges set them."""

from collections.abc import Sequence

from puzzles.costs import Cost
from puzzles.grids.board import check_board, only_cell_with, outside
from puzzles.grids.notation import CHESS_BOARD
from puzzles.kind import BoardForm, CountedForm, Judge, Plugin, SquaresForm
from puzzles.kinds.knight.art import FLAG, HORSE
from puzzles.kinds.knight.rules import LONGEST_OPEN_SIDE, LONGEST_SIDE, PIECES, USUAL_LEAP, Knight
from puzzles.scene import WALL


def _write_cases(puzzles: Sequence[Knight]) -> str:
    cases = ("{}\n{} {}\n{} {}\n".format(p.size[0], *p.origin, *p.target) for p in puzzles)
    return f"{len(puzzles)}\n{''.join(cases)}"


def _cannot_hold(puzzle: Knight) -> str | None:
    if not puzzle.is_plain:
        return "it has tiles" if puzzle.tiles else "it has several flags"
    if puzzle.terrain:
        return "it has blocked cells"
    if sorted(puzzle.leap) != list(USUAL_LEAP):
        return "it has another leap"
    return None if puzzle.size[0] == puzzle.size[1] else "its board is not square"


def _pasted(rows: tuple[str, ...]) -> Knight:
    """In loose text, a tile's symbol or a second flag is a slip."""
    check_board(rows, PIECES, LONGEST_SIDE if WALL in "".join(rows) else LONGEST_OPEN_SIDE)
    for figure in (HORSE, FLAG):
        only_cell_with(rows, figure.symbol, figure.name)
    return Knight.from_board(rows)


def _squares(puzzle: Knight) -> list[str]:
    return [f"{'abcdefgh'[column]}{8 - row}" for row, column in (puzzle.origin, puzzle.target)]


def _sentence(puzzle: Knight, cost: Cost | None, moves: Sequence[str]) -> str:
    if _not_on_chess_board(puzzle):
        return str(-1 if cost is None else cost)
    return _SQUARES.sentence.format(route=" to ".join(_squares(puzzle)), cost=cost)


def _not_on_chess_board(puzzle: Knight) -> str | None:
    return _cannot_hold(puzzle) or (None if puzzle.size == CHESS_BOARD else "its board is not 8x8")


_SQUARES = SquaresForm(Knight, "To get from {route} takes {cost} knight moves.")
JUDGE = Judge(
    problem="7562",
    example="a count, then a side, start and target for each case; or lines like 'e2 e4'",
    forms=(
        BoardForm(PIECES, _pasted),
        _SQUARES,
        CountedForm(Knight),
    ),
    write=_write_cases,
    out_of_bounds=lambda puzzle: outside("the side", puzzle.size[0], 4, 300),
    cannot_hold=_cannot_hold,
    stress=Plugin("solvers.stress.kinds.knight", "suite"),
    resources=(1, 256),  # 1915 and 439 are this problem at other judges, and borrow them
)
JUDGES = (
    JUDGE,
    JUDGE._replace(problem="1915"),
    Judge(
        problem="439",
        example="lines like 'e2 e4'",
        forms=(_SQUARES,),
        write=lambda puzzles: "".join(" ".join(_squares(each)) + "\n" for each in puzzles),
        out_of_bounds=lambda puzzle: None,
        cannot_hold=_not_on_chess_board,
        answer=_sentence,
        stress=JUDGE.stress,
        resources=JUDGE.resources,
    ),
)
