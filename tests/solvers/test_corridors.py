"""The compiled search for corridors, and a knight's tour of flags, against the generic search."""

from random import Random

import pytest

from puzzles import loads
from solvers.arrays import compiled
from solvers.budget import Meter
from solvers.fast import escape, escape_layout, knight
from solvers.oracle import oracle_for
from solvers.search import tabulate
from tests.samples import level_text


@pytest.fixture(autouse=True)
def short_chains(monkeypatch):
    """So that some searches outrun their first chain."""
    monkeypatch.setattr(compiled, "_FAR", 4)


def boards(kind, pieces, **choices):
    for seed in range(40):
        random = Random(seed)
        height, width = random.randint(2, 7), random.randint(4, 7)
        cells = [*pieces, *random.choices("..#", k=height * width - len(pieces))]
        random.shuffle(cells)
        rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
        fields = {key: random.choice(values) for key, values in choices.items()}
        yield loads(level_text(kind, board=rows, **fields))[0].puzzle


def agreeing_oracle(puzzle):
    oracle = oracle_for(puzzle)
    for state, cost in tabulate(puzzle, Meter(None)).items():
        assert oracle.cost_to_win(state, Meter(None)) == cost, (puzzle, state)
        assert cost is None or len(list(oracle.route(state))) == cost
    return oracle


@pytest.mark.parametrize("allowance", ["ladders", "jumps"])
def test_a_walker_in_a_corridor(allowance, monkeypatch):
    monkeypatch.setattr(escape_layout, "_WORTH_SCIPY", range(10**6))
    monkeypatch.setattr(escape, "_CORRIDOR", 0)
    oracles = map(agreeing_oracle, boards("escape", "SXXA", **{allowance: [0, 1, 3]}))
    assert sum(bool(oracle._table) for oracle in oracles) > 20


def test_a_knight_in_a_corridor(monkeypatch):
    monkeypatch.setattr(knight, "_WORTH_SCIPY", 0)
    monkeypatch.setattr(knight, "_CORRIDOR", 0)
    oracles = map(agreeing_oracle, boards("knight", "NX#", leap=[[1, 2], [0, 1], [1, 3]]))
    assert sum(bool(oracle._corridors) for oracle in oracles) > 15


def test_a_knight_with_several_flags():
    for puzzle in boards("knight", "NXXXX", leap=[[1, 2], [0, 1]]):
        assert type(agreeing_oracle(puzzle)).__name__ == "FlagTour"
