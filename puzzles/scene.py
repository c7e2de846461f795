"""What a position looks like, as data. The interface draws these and never asks for the kind."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.text import plural, printable

Cell = tuple[int, int]  # row, column
Place = Cell | int  # a cell or a room
Bitmap = tuple[str, ...]

WALL = "#"
FLOOR = "."


def cell_text(cell: Cell) -> str:
    """As people read and type it, such as "2,1"."""
    return f"{cell[0]},{cell[1]}"


def steps_apart(one: Cell, other: Cell) -> int:
    """Along rows and columns, walls aside."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def offset_between(origin: Cell, destination: Cell) -> Cell:
    """The rows down and the columns across."""
    return destination[0] - origin[0], destination[1] - origin[1]


def along(offset: Cell, heading: Cell) -> int:
    """How far this offset goes that way."""
    return offset[0] * heading[0] + offset[1] * heading[1]


class Tint(Enum):
    """A figure's colour. The theme picks its shade."""

    GOLD = auto()
    BLUE = auto()
    GREEN = auto()
    RED = auto()
    IVORY = auto()
    PURPLE = auto()
    ORANGE = auto()
    TEAL = auto()
    PINK = auto()
    BROWN = auto()
    GREY = auto()


class Shape(Enum):
    """Art that is drawn to any size."""

    DISC = auto()
    PIERCED_DISC = auto()
    BALL = auto()  # it turns as it moves
    STRIPED_BALL = auto()
    PIT = auto()
    RING = auto()
    BLOCK = auto()
    DIAMOND = auto()
    STAR = auto()
    PATCH = auto()  # a texture over the whole cell
    SLAB = auto()  # it fills all the cells of its body, as one solid
    OUTLINE = auto()  # where a slab belongs
    EXIT = auto()  # an arrow, just off the board's right edge


class Figure(NamedTuple):
    """How a piece or a goal looks.

    `art` is a shape, or bitmaps from small to large. A bitmap has two pixels a character
    each way, so a cell `h` lines high takes one of 4h by 2h. Its pixels are `.` (clear),
    `#` (the tint), `+` (lighter) and `-` (darker).
    """

    name: str
    symbol: str  # in board text
    glyph: str  # in a cell too small for the art
    tint: Tint
    art: Shape | tuple[Bitmap, ...]
    is_labelled: bool = False  # its glyph is written on its art
    body: tuple[Cell, ...] = ((0, 0),)  # its cells, from the first in reading order

    @property
    def title(self) -> str:
        """Its name; and for a slab, the mark that tells it from the others."""
        return f"{self.name} {self.glyph}" if self.art is Shape.SLAB else self.name

    def cells_from(self, first: Cell) -> list[Cell]:
        """Those that it covers when it stands there."""
        return [(first[0] + down, first[1] + right) for down, right in self.body]


def body_of(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """Each as its offset from the first in reading order."""
    ordered = sorted(cells)
    return tuple(offset_between(ordered[0], cell) for cell in ordered)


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

    def laid_out_as(self, other: "Scene") -> "GridScene":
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


class Road(NamedTuple):
    """It runs from `tail` to `head`, until it is reversed."""

    tail: int
    head: int
    cost: Cost


def twins_among(roads: Sequence[Road]) -> dict[int, int]:
    """The two-way roads: for each index, that of the road which runs back at the same cost."""
    twins: dict[int, int] = {}
    single: dict[tuple[int, int, Cost], list[int]] = {}
    for index, (tail, head, cost) in enumerate(roads):
        if waiting := single.get((head, tail, cost)):
            twins[index] = waiting.pop()
            twins[twins[index]] = index
        else:
            single.setdefault((tail, head, cost), []).append(index)
    return twins


def count_lines(roads: Sequence[Road]) -> int:
    """How many roads a map shows, where a two-way road is one line."""
    return len(roads) - len(twins_among(roads)) // 2


def as_move(name: str) -> str:
    """A room's name as one word."""
    return "_".join(printable(name).split())


class Graph(NamedTuple):
    """The part of a graph puzzle that no move changes. Rooms count from 1."""

    rooms: int
    roads: tuple[Road, ...]
    start: int
    places: tuple[Cell, ...]  # each room's slot on the map; empty leaves it to the interface
    names: tuple[str, ...] = ()  # empty where the rooms go by their numbers

    @property
    def is_numbered(self) -> bool:
        """Whether every room goes by digits."""
        return not self.names or ((digits := "".join(self.names)).isascii() and digits.isdigit())

    def name(self, room: int) -> str:
        """What the player knows it by, safe to show."""
        return printable(self.names[room - 1]) if self.names else str(room)

    def title(self, room: int) -> str:
        """Such as "room 3", or "Seoul"."""
        return f"room {name}" if (name := self.name(room)).isdigit() else name

    def move_to(self, room: int) -> str:
        """The move that goes there."""
        return as_move(self.names[room - 1]) if self.names else str(room)


class Role(Enum):
    """Why a room has a badge."""

    START = auto()
    GOAL = auto()
    SWITCH_OFF = auto()
    SWITCH_ON = auto()


class Badge(NamedTuple):
    """What a room is marked with."""

    role: Role
    label: str  # at most six characters


class Link(NamedTuple):
    """The cheapest road that now runs between the player's room and another."""

    room: int
    cost: Cost
    road: int  # its index in the graph


class Exit(NamedTuple):
    """A move out of the player's room."""

    move: str
    link: Link
    onward: tuple[Link, ...]  # the roads out of that room, once it is entered


class GraphScene(NamedTuple):
    """A position among rooms and roads."""

    graph: Graph
    here: int
    badges: Mapping[int, Badge]
    reversed_roads: frozenset[int]
    exits: tuple[Exit, ...]
    entrances: tuple[Link, ...]

    @property
    def size(self) -> str:
        roads = count_lines(self.graph.roads)
        return f"{plural(self.graph.rooms, 'room')}, {plural(roads, 'road')}"

    @property
    def holdings(self) -> tuple[tuple[str, str], ...]:
        """Nothing is carried among rooms."""
        return ()

    @property
    def landings(self) -> Sequence[GridMove]:
        """Nor is any move a jump."""
        return ()

    @property
    def focus(self) -> Cell | None:
        """The slot of the player's room, if the rooms have their places."""
        return self.graph.places[self.here - 1] if self.graph.places else None

    @property
    def switch_moves(self) -> set[str]:
        """The moves that enter a room with a badge."""
        return set(map(self.graph.move_to, self.badges))

    def place_beside(self, place: Place, heading: Cell) -> Place:
        """Where an arrow takes a cursor: to the room before this one, or after."""
        assert isinstance(place, int)
        return (place - 1 + sum(heading)) % self.graph.rooms + 1

    def place_under(self, cell: Cell | None, room: int | None) -> Place | None:
        """Which of its places a pointer is on."""
        return room

    def laid_out_as(self, other: "Scene") -> "GraphScene":
        """This position, on the map that another scene of the same puzzle has."""
        assert isinstance(other, GraphScene)
        return self._replace(graph=other.graph)

    @property
    def switched_on(self) -> dict[int, str]:
        """The rooms that now reverse their roads, each with the word for that."""
        badges = sorted(self.badges.items())
        return {room: badge.label.lower() for room, badge in badges if badge.role is Role.SWITCH_ON}

    def describe(self, in_full: bool) -> str:
        """The player's room, and the switches that are on."""
        here = self.graph.title(self.here)
        if not (on := self.switched_on):
            return here
        rooms = f"{(', ' if in_full else ',').join(map(self.graph.name, on))} {on[min(on)]}"
        return f"{here} with {rooms}" if in_full else f"{here} ({rooms})"

    def link(self, move: str | None) -> Link | None:
        return next((way.link for way in self.exits if way.move == move), None)


Scene = GridScene | GraphScene
