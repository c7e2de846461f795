"""Coins: every press moves them all, and exactly one must stay on the board."""

from puzzles.kind import BoardForm, Kind
from puzzles.kinds.coins.rules import COIN, KEEPER, LONGEST_SIDE, MOST_COINS, PIECES, Coins
from puzzles.kinds.coins.text import JUDGE, to_fields
from puzzles.spec import GridSpec, PieceSpec

_ALIASES = ("O", COIN.symbol)


def _shortfall(coins: str) -> str | None:
    if len(coins) > MOST_COINS:
        return f"remove a coin: {MOST_COINS} is the most"
    return {0: "place two coins (o)", 1: "place a second coin (o)"}.get(len(coins))


COINS = Kind(
    name=Coins.kind,
    title="Coins",
    problem="16197",
    origin="Baekjoon 16197, first set as TopCoder SRM 563 CoinsGameEasy",
    summary="One press moves every coin. Use the walls to part them.",
    rules=(
        "A press moves every coin one cell. A wall stops only the coin that meets it.",
        "A coin that leaves the board falls. You win when exactly one is left.",
        "The blue coin with a hole is the keeper: it must be the one that stays.",
        "A coin can land on another. They then move together for good, and count as two.",
    ),
    example="a line 'rows columns', then rows of . # o @",
    keys=("board",),
    from_fields=lambda fields: Coins(fields.board(*_ALIASES)),
    to_fields=to_fields,
    spec=GridSpec(
        (PieceSpec(COIN, MOST_COINS, required=False), PieceSpec(KEEPER, required=False)),
        LONGEST_SIDE,
        shortfall=_shortfall,
        sides=(5, 5, 6, 6),
        casts=("oo", "o@", "o@", "o@"),
    ),
    judge=JUDGE,
    board=BoardForm(PIECES, lambda rows: Coins(tuple(rows)), _ALIASES),
)
