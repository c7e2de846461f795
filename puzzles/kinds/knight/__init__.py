"""Knight: reach the target in the fewest jumps."""

from puzzles.kind import BoardForm, Kind
from puzzles.kinds.knight.art import FLAG, HORSE
from puzzles.kinds.knight.rules import LONGEST_OPEN_SIDE, LONGEST_SIDE, PIECES, USUAL_LEAP, Knight
from puzzles.kinds.knight.text import JUDGE, from_fields, to_fields
from puzzles.paste.counted_cases import find_counted_cases
from puzzles.paste.square_pairs import find_square_pairs
from puzzles.spec import GridSpec, PieceSpec

KNIGHT = Kind(
    name=Knight.kind,
    title="Knight",
    problem="7562",
    origin="Baekjoon 7562, POJ 1915 and UVa 439",
    summary="Jump to the flag. The short way often starts by going the wrong way.",
    rules=(
        "The knight jumps two cells one way and one across, unless the level names another leap.",
        "It jumps over anything, but can't land on a blocked cell or off the board.",
        "You win when it stands on the flag.",
    ),
    example="a count, then a side, start and target for each case; or lines like 'e2 e4'",
    keys=("board", "size", "start", "target", "leap"),
    from_fields=from_fields,
    to_fields=to_fields,
    spec=GridSpec(
        (PieceSpec(HORSE, key="start"), PieceSpec(FLAG, is_goal=True, key="target")),
        LONGEST_SIDE,
        LONGEST_OPEN_SIDE,
        sides=(6, 7, 9, 10),
        settings=(("leap", USUAL_LEAP),),
    ),
    unordered=(("leap", USUAL_LEAP),),
    judge=JUDGE,
    board=BoardForm(PIECES, Knight.from_board),
    finders=(find_square_pairs, find_counted_cases),
)
