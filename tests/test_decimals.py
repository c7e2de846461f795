"""Decimal costs are added exactly, wherever they go."""

import json
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from puzzles import Game, InputError, load, loads
from puzzles.costs import exact
from puzzles.formats.json_text import json_text
from puzzles.formats.level_writer import write_levels
from puzzles.formats.share_code import write_code
from puzzles.kinds.traps.rules import Traps
from puzzles.scene import Road
from solvers import Solver
from solvers.fast import traps as fast_traps
from tests import naive
from tests.tui.driver import editing, running
from tests.tui.harness import drafting, playing
from tui.storage.progress import key_of

STORED = Path(__file__).parent / "stored"
LEVEL = (STORED / "level-1-decimals.toml").read_text("utf-8")


@pytest.mark.parametrize("is_fast", [False, True])
def test_pars_agree_with_a_naive_search_over_fractions(is_fast, monkeypatch):
    monkeypatch.setattr(fast_traps, "_WORTH_SHORTCUTS", 0 if is_fast else 10**9)
    for seed in range(150):
        random = Random(seed)
        places = random.randint(1, 4)
        costs = [Decimal(random.randint(1, 40)).scaleb(-places) for _ in range(12)]
        roads = [Road(*random.sample(range(1, 8), 2), exact(cost)) for cost in costs]
        traps = tuple(random.sample(range(2, 7), random.randint(0, 3)))
        wanted = naive.traps(1, 7, [(a, b, Fraction(cost)) for a, b, cost in roads], traps)
        solver = Solver(Traps(7, 1, 7, tuple(roads), traps))
        solution = solver.solve()
        assert solution.cost == wanted, seed
        if wanted:
            assert sum(step.cost for step in solution.steps) == wanted
            assert solver.par_within(solution.cost) == wanted
            assert Solver(solver.puzzle).par_within(solution.cost - Decimal("0.0001")) is None


def test_a_sum_is_shown_in_its_shortest_form():
    half, quarter = exact(Decimal("0.50")), exact(Decimal("0.25"))
    sums = [half + half, quarter + quarter, 100 - half - half, sum([half] * 200), half - quarter]
    assert list(map(str, sums)) == ["1", "0.5", "99", "100", "0.25"]


def test_json_keeps_more_digits_than_a_float():
    assert json_text({"a": [Decimal("9000000000000.0001")]}) == '{"a": [9000000000000.0001]}'


def test_the_commands_answer_in_decimals(fewest):
    def answer(*arguments):
        return json.loads(fewest(*arguments, "--json", text=LEVEL).out.splitlines()[-1])

    assert (answer("solve", "-")["cost"], answer("solve", "-")["status"]) == (0.3, "solved")
    assert answer("solve", "-", "--limit", "0.2999")["status"] == "over-limit"
    assert [each["to_win"] for each in answer("hint", "-")["options"]] == [0.3, 0.3001]
    assert answer("check", "-", "3")["first_mistake"] == 1
    assert answer("analyse", "-")["routes"] == 1
    assert answer("trace", "-", "--search", "astar")["cost"] == 0.3
    assert "+0.0001" in fewest("check", "-", "3", text=LEVEL).out
    refusal = fewest("convert", "-", "--to", "judge", text=LEVEL)
    assert (refusal.status, "0.1, which is not whole" in refusal.err) == (2, True)


def test_files_and_codes_keep_them():
    [level] = loads(LEVEL)
    assert level.limit == level.par == Decimal("0.3")
    assert loads(write_levels([level])) == [level]
    assert loads(write_code(level)) == load(STORED / "codes-1-decimals.txt")
    assert loads(write_code(level)) == [replace(level, par=None)]


@pytest.mark.parametrize("cost", ["0.00001", "nan", "inf", "1e999", "0.0", "-0.5", '"0.1"'])
def test_a_level_file_refuses_what_is_no_cost(cost):
    with pytest.raises(InputError) as caught:
        loads(LEVEL.replace("0.1]", f"{cost}]"))
    assert caught.value.line == 11


def test_a_whole_cost_is_the_same_puzzle_however_it_is_written():
    one, other = (loads(LEVEL.replace("0.1]", f"{cost}]"))[0] for cost in ("2", "2.00"))
    assert key_of(one) == key_of(other)
    assert Game(other.puzzle).play("2").cost == 2


def test_the_best_result_is_stored_and_earns_its_stars():
    text = LEVEL.replace("limit = 0.3\n", "")
    for moves in (["3"], ["2", "3"]):
        controller = playing(text=text, moves=moves).controller
    record = controller._data.progress.result(key_of(controller.level))
    assert (str(record.best), record.stars) == ("0.3", 3)


async def test_the_screens_show_them():
    async with running(text=LEVEL) as driver:
        await driver.until("par 0.3")
        await driver.press("2", "3")
        await driver.until("Solved")
        assert "Cost 0.3 of 0.3 1 to room 2 +0.1" in driver.said


async def test_a_decimal_is_typed_in_the_editor():
    async with editing(text=LEVEL, size=(120, 36)) as driver:
        await driver.press(".", *"0.05", "enter")
        await driver.until("Par 0.25")


def test_a_decimal_is_searched_for_and_kept_in_a_draft():
    editor = drafting(text=LEVEL).each(("search", "3 1 2.5"), "choose_row")
    [kept] = editor.controller._data.drafts.all()
    assert kept.pack.level.draft.roads[-1] == (3, 1, Decimal("2.5"))
    assert kept.pack == editor.controller.document.pack
