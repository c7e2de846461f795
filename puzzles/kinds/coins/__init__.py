"""Coins: every press moves them all, and exactly one must stay on the board."""

from puzzles.grids.board import board_field
from puzzles.kind import Kind, Plugin, Rule
from puzzles.kinds.coins.judges import ALIASES, JUDGE
from puzzles.kinds.coins.rules import COIN, KEEPER, LONGEST_SIDE, MOST_COINS, Coins
from puzzles.levels import pack_path
from puzzles.spec import GridSpec, PieceSpec


def _shortfall(coins: str) -> str | None:
    if len(coins) > MOST_COINS:
        return f"remove a coin: {MOST_COINS} is the most"
    return {0: "place two coins (o)", 1: "place a second coin (o)"}.get(len(coins))


COINS = Kind(
    name=Coins.kind,
    title="Coins",
    origin="Baekjoon 16197, first set as TopCoder SRM 563 CoinsGameEasy",
    summary="One press moves every coin. Use the walls to part them.",
    rules=(
        Rule("A press moves every coin one cell. A wall stops only the coin that meets it."),
        Rule("A coin that leaves the board falls. You win when exactly one is left."),
        Rule(
            "The blue coin with a hole is the keeper: it must be the one that stays.",
            lambda coins: KEEPER.symbol in "".join(coins.board),
        ),
        Rule("A coin can land on another. They then move together for good, and count as two."),
    ),
    keys=("board",),
    from_fields=lambda fields: Coins(fields.board(*ALIASES)),
    to_fields=board_field,
    spec=GridSpec(
        (PieceSpec(COIN, MOST_COINS, required=False), PieceSpec(KEEPER, required=False)),
        LONGEST_SIDE,
        kind=Coins.kind,
        shortfall=_shortfall,
        sides=(5, 5, 6, 6),
        casts=("oo", "o@", "o@", "o@"),
    ),
    judges=(JUDGE,),
    examples=("fewest generate coins --difficulty hard | fewest", "fewest stress coins -- ./a.out"),
    array_solver=Plugin("solvers.arrays.pushed", "for_coins"),
    levels=pack_path("coins"),
    fast_solver=Plugin("solvers.fast.coins", "choose"),
)
