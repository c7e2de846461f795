"""The archive of dailies, and the endless run."""

from datetime import date, timedelta
from pathlib import Path

import pytest

from puzzles import load
from puzzles.readers.sources import Source
from puzzles.registry import built_in_kinds
from solvers import Solver
from solvers.analysis.difficulty import score_of
from solvers.generate.daily import daily_source
from solvers.generate.endless import AIMS, EndlessRun
from tests.tui.driver import running
from tests.tui.terminal import Terminal
from tui.control.requests import ShowArchive
from tui.storage.library import ENDLESS
from tui.storage.progress import ProgressStore, key_of
from tui.storage.records import Dailies

STORED = Path(__file__).parent.parent / "stored"


async def win(app):
    await app.until("Hint")
    for move in Solver(app.controller.level.puzzle).solve().moves:
        app.screen.send("play", move)
    await app.until("All three stars")


def test_streaks():
    today = date(2027, 3, 2)
    solved = Dailies(on_time={today - timedelta(back) for back in (1, 2, 4, 5, 6)})
    assert (solved.streak(today), solved.streak(today + timedelta(1))) == (2, 0)
    assert solved.longest_streak == 3


async def test_an_old_daily_earns_stars_in_the_calendar_but_no_streak():
    async with running(first=ShowArchive(date(2024, 2, 7))) as app:
        assert "February 2024" in app.text
        await app.press("left", "enter")
        await win(app)
        assert "Daily 2024-02-06" in app.lines[0]
        await app.press("enter")
        assert "★★★" in app.text
        assert ["Solved", "1"] in [line.split()[-2:] for line in app.lines]
        assert ["Longest", "streak", "0", "days"] in [line.split()[-4:] for line in app.lines]


async def test_the_calendar_stops_at_today_and_at_the_year_1():
    async with running(first=ShowArchive(date.min)) as app:
        await app.press("p", "up", "left")
        assert app.controller.cursor == date.min
        await app.press("d", "n", "down")
        assert app.controller.cursor == date.today()


def test_the_daily_command(fewest):
    with Terminal("daily", "2027-01-04") as terminal:
        terminal.until("Daily 2027-01-04")
    status, _, err = fewest("daily", "2027-02-30")
    assert (status, "is not a date" in err) == (2, True)


def test_a_lap_of_the_endless_run_has_every_idea_of_every_kind():
    wanted = {(kind.name, (idea.name,)) for kind in built_in_kinds() for idea in kind.spec.ideas}
    themes = (EndlessRun("a", number + 1).theme for number in range(len(wanted) + 3))
    assert {(kind.name, ideas) for kind, ideas in themes} == wanted | {
        (name, ()) for name in ("traps", "boxes", "blocks")
    }


def test_the_aim_follows_the_player():
    run = EndlessRun("a", aim=100)
    assert [run.after(success).aim for success in range(4)] == [90, 96, 100, 106]
    assert EndlessRun("a", aim=AIMS[0]).after(0).aim == AIMS[0]
    assert score_of(EndlessRun("a", aim=60).level().puzzle) < score_of(run.level().puzzle)


async def test_the_endless_run_goes_on_where_it_was_left():
    async with running() as app:
        app.app.data.progress.save_run("a", 1, 60, "")
        await app.press("x")
        await win(app)
    async with running() as app:
        await app.press("x")
        await app.until("Round 2")
        await app.press("n")
        await app.until("Round 3")
        assert app.app.data.progress.run()[1:3] == (3, 60)


def begun_in_an_earlier_release(progress, source):
    """A level that no seed of today's gives, with one move played."""
    level = load(STORED / "dailies.toml")[0]
    saved_game = progress.open_game(level)
    saved_game.game.play(Solver(level.puzzle).solve().moves[0])
    progress.save(saved_game, source._replace(levels=[level]), 0, level.par)
    return level


async def test_a_round_and_a_daily_that_were_begun_go_on_as_they_were():
    for key, source in (("x", Source(ENDLESS, [])), ("d", daily_source(date.today()))):
        async with running() as app:
            level = begun_in_an_earlier_release(app.app.data.progress, source)
            app.app.data.progress.save_run("a", 7, 90, key_of(level))
            await app.press(key)
            await app.until("Resumed")
            assert app.controller.level.puzzle == level.puzzle
            app.screen.send("restart")


def test_a_day_keeps_its_best_stars_and_their_kind_when_its_puzzle_has_changed():
    progress, day = ProgressStore(pytest.fail), date(2027, 1, 4)
    for name, is_helped in (("coins/01", False), ("marbles/01", True)):
        [level] = load(name)
        saved_game = progress.open_game(level)
        saved_game.helped = is_helped
        for move in Solver(level.puzzle).solve().moves:
            saved_game.game.play(move)
        progress.save(saved_game, daily_source(day, level), 0, level.par)
    assert (progress.dailies().records[day].stars, progress.dailies().kinds[day]) == (3, "coins")


async def test_the_daily_and_the_next_round_are_made_ahead(monkeypatch):
    monkeypatch.setattr("tui.app.router.SECONDS_BEFORE_PREPARING", 0.01)
    made = []
    level = load("coins/01")[0]
    monkeypatch.setattr(
        "tui.generator.ahead.level_for", lambda order, _: made.append(order) or level
    )
    monkeypatch.setattr("tui.generator.launcher.Making", None)  # nothing may be waited for
    async with running() as app:
        await app.until(lambda: len(made) == 2)
        await app.press("x")
        await app.until(lambda: made[1].after(3) in made)
        await win(app)
        await app.press("enter")
        await app.until(lambda: app.app.data.progress.run()[1] == 2)
    assert made[0] == date.today()
