"""Works out what moved where, from the pieces before and after a move."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from puzzles.scene import Cell, GridMove, Motion, Piece, along, offset_between

_MOST_CHANGES = 200  # past that, the board simply changes


def motions_between(
    before: Sequence[Piece], after: Sequence[Piece], move: GridMove
) -> tuple[Motion, ...]:
    """A motion for each piece of `before`, in its order.

    A piece that is new came from behind it, along the move's heading, even if it has changed its
    symbol on the way; or from the only place that its like has left. Otherwise it just appears.
    """
    gone = list((Counter(before) - Counter(after)).elements())
    new = list((Counter(after) - Counter(before)).elements())
    if len(gone) + len(new) > _MOST_CHANGES:
        gone = new = []
    ends: dict[Piece, list[Cell]] = {}

    def pair(old: Piece, fresh: Piece) -> None:
        ends.setdefault(old, []).append(fresh.cell)
        gone.remove(old)
        new.remove(fresh)

    def pair_in_line(is_alike: bool) -> None:
        for fresh in sorted(new, key=lambda piece: along(piece.cell, move.heading)):
            behind = [
                old
                for old in gone
                if (old.figure == fresh.figure) == is_alike
                and _is_behind(old.cell, fresh.cell, move.heading)
            ]
            if behind:
                behind.sort(key=lambda old: (old.cell == move.cell, along(old.cell, move.heading)))
                pair(behind[-1], fresh)

    if move.is_drag:
        for old, fresh in _dragged(gone, new, move)[:1]:
            pair(old, fresh)
    pair_in_line(is_alike=True)
    for fresh in list(new):
        alike = [old for old in gone if old.figure == fresh.figure]
        if len(alike) == 1 == sum(other.figure == fresh.figure for other in new):
            pair(alike[0], fresh)
    for fresh in list(new):  # it has turned into something else, where it stands
        if standing := [old for old in gone if old.cell == fresh.cell]:
            pair(standing[0], fresh)
    pair_in_line(is_alike=False)

    motions = []
    for piece in before:
        if ends.get(piece):
            motions.append(Motion(*piece, ends[piece].pop()))
        else:
            motions.append(Motion(*piece, piece.cell, vanishes=piece in gone))
    return tuple(motions)


def _dragged(gone: list[Piece], new: list[Piece], move: GridMove) -> list[tuple[Piece, Piece]]:
    """The piece that the move names, before and after."""
    return [
        (old, fresh)
        for old, fresh in product(gone, new)
        if move.cell in old.cells and offset_between(old.cell, fresh.cell) == move.heading
    ]


def _is_behind(cell: Cell, other: Cell, heading: Cell) -> bool:
    steps = along(other, heading) - along(cell, heading)
    return steps > 0 and (cell[0] + steps * heading[0], cell[1] + steps * heading[1]) == other
