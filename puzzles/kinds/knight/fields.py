"""Knight puzzles as level files hold them."""

from puzzles.errors import InvalidPuzzleError
from puzzles.fields import Fields
from puzzles.grids.board import with_symbols
from puzzles.kinds.knight.art import FLAG, HORSE
from puzzles.kinds.knight.rules import USUAL_LEAP, Knight


def from_fields(fields: Fields) -> Knight:
    leap = fields.pair("leap") if "leap" in fields else USUAL_LEAP
    if "board" not in fields:
        return Knight(fields.pair("size"), fields.pair("start"), fields.pair("target"), leap)
    for key in ("size", "start", "target"):
        if key in fields:
            raise InvalidPuzzleError(f"give either a board or '{key}', not both", key)
    return Knight.from_board(fields.board(), leap)


def to_fields(puzzle: Knight) -> dict[str, object]:
    leap: dict[str, object] = {} if puzzle.leap == USUAL_LEAP else {"leap": list(puzzle.leap)}
    if not puzzle.terrain:
        pairs = {"size": puzzle.size, "start": puzzle.origin, "target": puzzle.target}
        return leap | {key: list(pair) for key, pair in pairs.items()}
    rows = with_symbols(puzzle.terrain, {puzzle.origin: HORSE.symbol, puzzle.target: FLAG.symbol})
    return leap | {"board": "\n".join(rows)}
