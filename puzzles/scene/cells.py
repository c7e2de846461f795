"""The cells of a board, and how they lie to each other."""

Cell = tuple[int, int]  # row, column
Place = Cell | int  # a cell or a room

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
