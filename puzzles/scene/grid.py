"""A position on a board."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzles.scene.cells import FLOOR, WALL, Cell, Place
from puzzles.scene.figures import Figure, Shape


class Piece(NamedTuple):
    """A figure, with the first of its cells on this one."""

    figure: Figure
    cell: Cell

    @property
    def cells(self) -> list[Cell]:
        return self.figure.cells_from(self.cell)


class Motion(NamedTuple):
    """Where one move takes one piece. A piece that stays put has a motion too."""

    figure: Figure
    origin: Cell
    destination: Cell
    vanishes: bool = False
    via: tuple[Cell, ...] = ()  # the cells on its way, if that is not a straight line

    @property
    def path(self) -> tuple[Cell, ...]:
        return self.origin, *self.via, self.destination

    @property
    def is_moving(self) -> bool:
        return self.origin != self.destination


class GridMove(NamedTuple):
    """One of the moves that a grid's controls offer."""

    move: str
    heading: Cell
    motions: tuple[Motion, ...]  # none if it is illegal here, or if its scene finds them
    cell: Cell | None = None  # of the piece that it moves; or, with no heading, the cell to click
    is_jump: bool = False  # among moves that are not
    is_drag: bool = False  # it carries the piece at `cell` by its whole heading


class GridScene(NamedTuple):
    """A position on a board. Goals lie under the pieces, and the first piece is on top."""

    rows: int
    columns: int
    terrain: Sequence[str]  # its walls and tiles as they now are; empty for an open board
    goals: tuple[Piece, ...]
    pieces: tuple[Piece, ...]
    moves: tuple[GridMove, ...]  # a jumper has the same headings in every position
    jumps: bool = False  # a move picks one piece's landing, rather than pushing them all
    fenced: bool = False  # the board's edge stops a push, like a wall
    # Where `moves` lists only the legal ones, which may be many: the motions of one, on request.
    find_motions: Callable[[str], tuple[Motion, ...]] | None = None
    holdings: tuple[tuple[str, str], ...] = ()  # what is held or left, such as ("keys", "ab")
    drops: bool = False  # a piece that is pushed over the board's edge falls
    # Where a click may stand for many moves: those for a drag between two cells, or a click on one.
    find_walk: Callable[[Cell, Cell], list[str]] | None = None

    @property
    def landings(self) -> Sequence[GridMove]:
        """The moves that are jumps, in the order of their digits."""
        return [option for option in self.moves if self.jumps or option.is_jump]

    def is_jump(self, move: str) -> bool:
        return self.jumps or any(option.move == move for option in self.landings)

    @property
    def size(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def focus(self) -> Cell | None:
        """The cell that a view should keep in sight."""
        return self.pieces[0].cell if self.pieces else None

    @property
    def switch_moves(self) -> set[str]:
        """The moves that enter a switch, of which a board has none."""
        return set()

    def place_beside(self, place: Place, heading: Cell) -> Place:
        """Where an arrow takes a cursor from this cell."""
        assert isinstance(place, tuple)
        onward = place[0] + heading[0], place[1] + heading[1]
        return onward if self.holds(onward) else place

    def place_under(self, cell: Cell | None, room: int | None) -> Place | None:
        """Which of its places a pointer is on."""
        return cell if cell is not None and self.holds(cell) else None

    def laid_out_as(self, other: object) -> "GridScene":
        """A board has only one layout."""
        return self

    def describe(self, in_full: bool) -> str:
        """Where its pieces stand, and what is held."""
        if in_full:
            places = [f"{figure.title} at {r},{c}" for figure, (r, c) in self.pieces]
            return ", ".join([*places, *map(" ".join, self.holdings)])
        places = [f"{figure.symbol} {r},{c}" for figure, (r, c) in self.pieces]
        holdings = " ".join(f"{name[0]}:{held}" for name, held in self.holdings)
        return "  ".join(filter(None, [*places, holdings]))

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def ground_at(self, row: int, column: int) -> str:
        """A wall's or a tile's symbol; any other means floor."""
        inside = 0 <= row < len(self.terrain) and 0 <= column < self.columns
        return self.terrain[row][column] if inside else FLOOR

    def is_wall(self, row: int, column: int) -> bool:
        return self.ground_at(row, column) == WALL

    @property
    def goal_plan(self) -> "GridScene | None":
        """The board as it must end, where its goals are outlines, which other pieces may hide."""
        outlines = [goal for goal in self.goals if goal.figure.art is Shape.OUTLINE]
        slabs = tuple(Piece(figure._replace(art=Shape.SLAB), cell) for figure, cell in outlines)
        return GridScene(self.rows, self.columns, self.terrain, (), slabs, ()) if slabs else None

    def piece_at(self, cell: Cell) -> Piece | None:
        """The top one that covers it."""
        return next((piece for piece in self.pieces if cell in piece.cells), None)

    def motions(self, move: str | None) -> tuple[Motion, ...]:
        if self.find_motions and move:
            return self.find_motions(move)
        return next((option.motions for option in self.moves if option.move == move), ())
