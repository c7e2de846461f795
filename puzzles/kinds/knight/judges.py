"""Knight puzzles as their judges set them."""

from collections.abc import Sequence

from puzzles.board import outside
from puzzles.kind import BoardForm, CountedForm, Judge, Plugin, SquaresForm
from puzzles.kinds.knight.rules import PIECES, USUAL_LEAP, Knight


def _write_cases(puzzles: Sequence[Knight]) -> str:
    cases = ("{}\n{} {}\n{} {}\n".format(p.size[0], *p.origin, *p.target) for p in puzzles)
    return f"{len(puzzles)}\n{''.join(cases)}"


def _cannot_hold(puzzle: Knight) -> str | None:
    if puzzle.terrain:
        return "it has blocked cells"
    if sorted(puzzle.leap) != list(USUAL_LEAP):
        return "it has another leap"
    return None if puzzle.size[0] == puzzle.size[1] else "its board is not square"


JUDGE = Judge(
    problem="7562",
    example="a count, then a side, start and target for each case; or lines like 'e2 e4'",
    forms=(
        BoardForm(PIECES, Knight.from_board),
        SquaresForm(Knight, "To get from {route} takes {cost} knight moves."),
        CountedForm(Knight),
    ),
    write=_write_cases,
    out_of_bounds=lambda puzzle: outside("the side", puzzle.size[0], 4, 300),
    cannot_hold=_cannot_hold,
    stress=Plugin("solvers.stress.kinds.knight", "SUITE"),
)
