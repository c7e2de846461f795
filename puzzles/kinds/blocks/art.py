"""How a block and its goal look."""

from puzzles.scene import Cell, Figure, Shape, Tint

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
SYMBOLS = _LETTERS + "1234567890" + _LETTERS.lower()
HERO = "A"  # the block that must get out, where a level has no goal
# Red is the hero's alone, and neighbours in the alphabet are far apart in hue.
_TINTS = (
    Tint.BLUE, Tint.GOLD, Tint.GREEN, Tint.PURPLE, Tint.TEAL, Tint.BROWN, Tint.PINK, Tint.GREY,
)  # fmt: skip


def block_figure(symbol: str, body: tuple[Cell, ...] = ((0, 0),)) -> Figure:
    """It wears its symbol."""
    tint = Tint.RED if symbol == HERO else _TINTS[(SYMBOLS.index(symbol) - 1) % len(_TINTS)]
    return Figure("block", symbol, symbol, tint, Shape.SLAB, is_labelled=True, body=body)


def goal_figure(block: Figure) -> Figure:
    """The outline of where this block belongs."""
    return block._replace(name="goal", art=Shape.OUTLINE)


EXIT = Figure("exit", ">", "►", Tint.RED, Shape.EXIT)
