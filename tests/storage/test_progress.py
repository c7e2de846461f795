import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from puzzles import load, loads
from puzzles.readers.sources import Source, open_source
from solvers import Solver
from tests.samples import WITH_LEVELS
from tests.tui.driver import running
from tests.tui.terminal import Terminal
from tui.storage import database
from tui.storage.progress import ProgressStore, key_of
from tui.storage.records import Record

STORED = Path(__file__).parent.parent / "stored"
LEVEL, SOURCE = load("coins/01")[0], open_source("coins")


def opened(notices=None):
    return ProgressStore(pytest.fail if notices is None else notices.append)


def play(progress, moves, saved_game=None, source=SOURCE):
    saved_game = saved_game or progress.open_game(LEVEL)
    for move in moves:
        saved_game.game.play(move)
        progress.save(saved_game, source, 0, 3)
    return saved_game


@pytest.fixture
def stored(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "progress.db")) as file:
        file.executescript((STORED / "progress-1.sql").read_text())
    return home / "progress.db"


def assert_stored_sample_is_whole(progress):
    assert progress.results()[key_of(LEVEL)] == Record(3, 3, 3)
    dailies = progress.dailies()
    assert (dailies.records[date(2027, 1, 4)].stars, dailies.on_time) == (3, {date(2027, 1, 4)})
    level, place = progress.latest()
    saved_game = progress.open_game(level)
    assert (place.name, saved_game.helped) == ("Traps", True)
    assert saved_game.game.record() == (["2", "1", "!", "2", "3"], 4)


def test_version_1_opens(stored):
    assert_stored_sample_is_whole(opened())


@pytest.mark.parametrize("version", [2, 3])
def test_later_versions_open(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "progress.db")) as file:
        file.executescript((STORED / f"progress-{version}.sql").read_text())
    assert_stored_sample_is_whole(progress := opened())
    assert progress.run() == ("5eed", 7, 95, key_of(LEVEL))
    assert progress.dailies().kinds == {date(2027, 1, 4): "knight", date(2026, 11, 2): "traps"}


def test_a_migration_runs_once_and_a_failing_one_changes_nothing(stored, monkeypatch):
    step = "ALTER TABLE results ADD COLUMN later INTEGER"
    first, clash = database.MIGRATIONS, "INSERT INTO results SELECT * FROM results"
    monkeypatch.setattr(database, "MIGRATIONS", [*first, (step, clash)])
    notices = []
    opened(notices).close()
    assert "not being saved" in notices[0]
    monkeypatch.setattr(database, "MIGRATIONS", [*first, (step,)])
    opened().close()
    assert_stored_sample_is_whole(opened())


def test_the_key_is_the_content_and_the_limit():
    maze = load("traps/02")[0]
    reordered = loads("4, 1, 4, [[2, 4, 1], [1, 2, 1], [3, 2, 1]], [3, 2]")[0]
    assert key_of(maze) == key_of(reordered) != key_of(replace(maze, limit=9))


def test_two_copies_keep_each_others_games_and_best_results():
    one, other = opened(), opened()
    play(one, "R")
    first, second = one.open_game(LEVEL), other.open_game(LEVEL)
    play(one, "L", first)
    second.helped = True
    play(other, "RR", second)
    assert opened().open_game(LEVEL).game.moves == ["R", "L"]
    play(one, "RRR", first)
    assert opened().results() == {key_of(LEVEL): Record(3, 5, 3)}


@pytest.mark.parametrize("damage", ["garbage", "cut short", "a page lost"])
def test_a_damaged_file_is_set_aside(stored, damage):
    whole = stored.read_bytes()
    content = {"garbage": b"x" * 999, "cut short": whole[:6000]}.get(damage)
    stored.write_bytes(content := content or whole[:8192] + b"\xff" * 4096 + whole[12288:])
    notices = []
    play(opened(notices), "RRR")
    [aside] = stored.parent.glob("*.damaged-*")
    assert (aside.read_bytes(), aside.name in notices[0]) == (content, True)
    assert len(opened().results()) == 1


def test_a_newer_file_is_left_untouched(stored, fewest):
    with closing(sqlite3.connect(stored)) as file:
        file.execute("PRAGMA user_version = 99")
    content, notices = stored.read_bytes(), []
    play(progress := opened(notices), "RRR")
    assert (len(progress.results()), "newer" in notices[0]) == (1, True)
    assert "newer" in fewest("levels").err
    assert (stored.read_bytes(), len(list(stored.parent.iterdir()))) == (content, 1)


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("query_only = 1", "query_only = 0", "readonly"),
        ("max_page_count = 1", "max_page_count = 9999", "full"),
    ],
)
def test_a_read_only_or_full_disk_is_reported_once_and_caught_up_on(fault, cure, cause):
    notices, long_note = [], replace(LEVEL, note="n" * 9000)
    progress = opened(notices)
    progress._database.execute(f"PRAGMA {fault}")
    saved_game = play(progress, "RL", progress.open_game(long_note))
    assert (len(notices), cause in notices[0]) == (1, True)
    progress._database.execute(f"PRAGMA {cure}")
    play(progress, "R", saved_game)
    assert opened().open_game(LEVEL).game.moves == ["R", "L", "R"]


async def test_play_goes_on_without_a_data_folder(home):
    home.write_text("a file in its place")
    async with running("coins/01") as app:
        await app.until("not being saved")
        await app.press("right", "right", "right", "escape")
        await app.until("★★★ par")


def test_a_killed_game_resumes_with_its_undo_history_beside_another_copy():
    with Terminal("coins/01") as one, Terminal("knight/01") as other:
        for terminal, keys in ((one, "llhu"), (other, "1")):
            terminal.until("Hint")
            terminal.send(keys)
        one.until(lambda: opened().open_game(LEVEL).game.record() == (["R", "R", "L"], 2))
        other.until("Moves 1")
    with Terminal("coins/01") as one, Terminal("knight/01") as other:
        other.until("Moves 1")
        one.until("Resumed")
        one.until("r Restart")
        one.send("y")
        one.until("Moves 3")


async def test_marks_totals_continue_and_the_levels_command(fewest):
    async with running("coins/01") as app:
        await app.press("i", "i", "right", "right", "right", "n", *"iiii")
    async with running() as app:
        assert "★★ par" in app.text
        assert "★ 1/255 solved  ★★ 1 at par  ★★★ 0 unaided" in app.text
        await app.click_text("Continue")
        await app.until("Resumed")
        assert "Coins 2/50" in app.lines[0]
    listed = [json.loads(line) for line in fewest("levels", "--json").out.splitlines()]
    assert listed[0] == {
        "id": "coins/01",
        "kind": "coins",
        "title": "Part ways",
        "par": 3,
        "best": 3,
        "chapter": "First presses",
    }
    assert listed[1]["best"] is None
    assert "best 3, at par\n" in fewest("levels").out


async def test_replays_and_playtests_start_fresh_and_record_nothing():
    play(opened(), "R")
    async with running("coins/01", replays=True) as app:
        await app.until("Replay")
        await app.press("end", "enter")
        assert app.controller.game.moves == ["R", "R", "R"]
        await app.press("e", "e")
        assert not app.controller.game.moves
        await app.press("right", "right", "right")
    assert (opened().results(), opened().open_game(LEVEL).game.moves) == ({}, ["R"])


async def test_the_daily_counts_toward_a_streak_and_its_line_spoils_nothing():
    today = date.today()
    for back in (1, 2, 4):
        play(opened(), "RRR", source=Source("Daily", [LEVEL], day=str(today - timedelta(back))))
    opened()._write(("UPDATE dailies SET on_time = 1", []))  # as if each was won on its day
    async with running() as app:
        await app.click_text("Daily, streak 2")
        await app.until("Hint")
        for move in Solver(app.controller.level.puzzle).solve().moves:
            app.screen.send("play", move)
        await app.click_text("Copy the result")
        assert app.app.clipboard == f"fewest daily {today} ★★★ at par, no help, streak 3 days"


async def test_a_new_puzzle_of_a_chosen_kind_and_size():
    async with running() as app:
        await app.press("n")
        await app.press(*["right"] * 3, "down", "left", "down", "right", "enter")
        await app.until("Hint")
        assert app.controller.level.title.startswith("Marbles, easy")
        assert (app.scene.rows, app.scene.columns) == (5, 5)


@pytest.mark.parametrize("kind", [kind.name for kind in WITH_LEVELS])
async def test_every_level_shows_whole_at_80_by_24(kind):
    async with running(kind) as app:
        for _ in load(kind):
            await app.until(lambda: "Laying" not in app.text)
            await app.pilot.pause(0)
            least, (width, height) = app.board.frame.view.least_size(app.scene), app.board.size
            assert (least[0] <= width, least[1] <= height, " more " in app.text) == (1, 1, 0)
            await app.press("n")


def test_generate(fewest):
    status, out, _ = fewest("generate", "13460", "--seed", 5, "--count", 3, "--size", "5x6")
    assert (status, len({level.puzzle for level in loads(out)})) == (0, 3)
    assert fewest("generate", "marbles", "--size", "1x2")[:2] == (1, "")
    assert fewest("generate", "coins", "--rooms", 5).status == 2


@pytest.mark.parametrize("games", [("RRR", "RLRRR"), ("RLRRR", "RRR")])
def test_the_best_unaided_win_stands_in_either_order(games):
    for moves in games:
        play(opened(), moves)
    assert opened().results() == {key_of(LEVEL): Record(3, 3, 3)}
