"""Random keys, bursts, clicks, pastes and resizes, which must never crash or blank the app."""

import os
from pathlib import Path
from random import Random

import pytest

from puzzles import load, load_rules
from puzzles.formats.share_code import write_code
from tests.samples import EXAMPLES, WALK, WITH_LEVELS, level_text, rules_file
from tests.tui.driver import click, key_event, mouse, running

SCALE = int(os.environ.get("FEWEST_TEST_SCALE", "1"))
ACTIONS = 30 if SCALE == 1 else 60  # a run
KEYS = [
    *"abcdefghijklmnoprstuvwxy0123456789#.@<>[]/,+-?(){}ROBNX~^v:%!=ㅑㅕ",
    *["up", "down", "left", "right", "enter", "escape"] * 5,
    *["space", "tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown"],
    *["ctrl+s", "ctrl+z", "ctrl+y", "ctrl+p", "f5", "shift+up", "shift+right", "ctrl+left"],
    *["ctrl+l", "ctrl+n"],
]
FRAGILE = WALK.replace('"walk"', '"fragile"').replace('(state, "@")', '(state, "@@"[state[1]])')
PASTES = [
    "1 2\noo\n1 3\no.o",
    "e2 e4\na1 h8",
    "# . o o .\n# . # # .",
    "2 2\noo\n[/b]",
    "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]",
    f"33, 1, 33, {[[room, room + 1, 1] for room in range(1, 33)]}, [5]",
    "1, 1, 1, [], []",
    "1 300 0 0 299 299",
    "NX",
    "from,to\n[/b],끝\n끝,b",
    "2 3\n010\n110",
    "3 5\n#####\n#FJ..\n#.#.#",
    level_text("fragile", board=["@m.", "..*"]),
    level_text("marbles", title="[/b] 구슬 \x1b[2J", note="가" * 300, board=["R.O", "B#."]),
    write_code(load("traps/09")[0]),
    "",
    "\x00\x1b junk",
]
SIZES = [(80, 24), (80, 24), (80, 24), (140, 40), (59, 20), (30, 8), (3, 2)]
# Where each run begins, and the keys that take it to the screen that it is for.
OPENINGS = [
    (None, ""),
    (None, "o"),
    (None, "n"),
    (None, "a"),
    ("coins/05", "x"),
    *((f"{kind.name}/04", "e") for kind in WITH_LEVELS),
    ("boxes/06", ""),
    ("blocks/05", ""),
    ("knight/02", "ss"),
    ("traps/03", "ww"),
    ("coins/01", "lhlllvv"),
    ("marbles/03", "aa?"),
    ("traps/05", "em"),
    (EXAMPLES / "robots.toml", "a"),
    (Path(__file__).with_name("tiles.toml"), "nnn"),
]


async def act(app, random):
    width, height = app.app.size
    (x, y), to = ((random.randrange(width), random.randrange(height)) for _ in "ab")
    roll = random.random()
    if roll < 0.5:
        await app.press(random.choice(KEYS))
    elif roll < 0.65:
        keys = random.choices(KEYS, k=random.randint(2, 5))
        await app.send(*map(key_event, [*keys, keys[-1]]))
    elif roll < 0.85:
        # Most words can be clicked, and most blanks can't.
        spots = [(x, y) for y, line in enumerate(app.lines) for x, c in enumerate(line) if c != " "]
        x, y = random.choice(spots) if spots and roll < 0.8 else (x, y)
        await app.write(click(x, y, random.choice([0, 0, 0, 2])) * random.choice([1, 1, 2]))
    elif roll < 0.9:
        await app.write(mouse(x, y, 0) + mouse(*to, 32) + mouse(*to, 0, "m"))
    elif roll < 0.94:
        await app.write(mouse(x, y, random.choice([35, 64, 65, 80, 81])))
    elif roll < 0.97:
        await app.paste(random.choice(PASTES))
    elif roll < 0.98:
        await app.write(random.choice(PASTES).replace("\n", "\r"))
    else:
        await app.pilot.resize_terminal(*random.choice(SIZES))


@pytest.mark.parametrize("seed", range(len(OPENINGS) * SCALE))
async def test_monkey(seed, tmp_path, monkeypatch):
    # Whatever it saves stays in here, however it mangles the path.
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr("tui.editor.saving.path_in", lambda text: f"{len(text)}.toml")
    monkeypatch.setattr("tui.play.exporter.path_in", lambda text: str(len(text)))
    load_rules(EXAMPLES / "robots.py")
    load_rules(rules_file(tmp_path, FRAGILE))
    random, (source, keys) = Random(seed), OPENINGS[seed % len(OPENINGS)]
    async with running(source, ascii_only=seed % 5 == 4) as app:
        monkeypatch.setattr(app.app, "exit", lambda: None)
        await app.press(*keys)
        for _ in range(ACTIONS):
            await act(app, random)
            assert len(app.app.screen_stack) > 1, "no screen is left"
            if app.app.size.width >= 80:
                await app.until(lambda: app.text.strip())
