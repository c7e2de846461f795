import json
from threading import Event
from xml.etree import ElementTree

import pytest
from PIL import Image

from puzzles import load
from puzzles.grids.tiles import CRUMBLED, EMBERS, tile_symbols
from tests.samples import example_file
from tests.tui.driver import running
from tui.export import raster
from tui.export.figures import tile_parts
from tui.play import exporter

TITLE = '끝 <script>&"'
TITLED = f'[[puzzle]]\nkind = "escape"\ntitle = {json.dumps(TITLE)}\nboard = "S.X"'


def texts(path):
    return [each.text for each in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize(
    "source",
    [
        *(["coins/41"], ["knight/26"], ["traps/02"], ["marbles/01"], ["escape/16"]),
        [example_file("sokoban.toml"), "--rules", example_file("sokoban.py"), "--case", 1],
    ],
)
def test_every_kind_is_drawn_in_every_form(fewest, tmp_path, source):
    answer = json.loads(fewest("solve", *source, "--json").out)
    for name, flags in (("a.svg", ["--route"]), ("a.png", []), ("a.gif", []), ("a.html", [])):
        assert fewest("draw", *source, *flags, "-o", tmp_path / name).status == 0
    route = " ".join(answer["moves"])
    assert route in " ".join(texts(tmp_path / "a.svg"))
    assert len(Image.open(tmp_path / "a.png").getcolors(1 << 20)) > 3
    assert Image.open(tmp_path / "a.gif").n_frames > len(answer["moves"])
    puzzles, answers = (tmp_path / "a.html").read_text("utf-8").split("<footer>")
    assert (route in answers, route in puzzles) == (True, False)


def test_every_tile_has_a_look_of_its_own():
    symbols = tile_symbols() + CRUMBLED + EMBERS
    assert len({repr([*tile_parts(s, (0, 0), 50)][1:]) for s in symbols} - {"[]"}) == len(symbols)


def test_moves_give_the_position_after_them(fewest, tmp_path):
    fewest("draw", "traps/02", "2", "-o", path := tmp_path / "a.svg")
    assert {"SPRUNG", "After 2."} <= {*texts(path)}


def test_roads_that_no_map_keeps_apart_are_all_drawn(fewest, tmp_path):
    roads = [[a, b, 100 + 10 * a + b] for a in range(1, 9) for b in range(1, 9) if a != b]
    fewest("draw", "-", "--kind", "graph", "-o", path := tmp_path / "a.svg", text=str(roads))
    assert {str(cost) for *_, cost in roads} <= {*texts(path)}


def test_a_title_stays_text_and_a_font_that_lacks_it_says_so(fewest, tmp_path, monkeypatch):
    monkeypatch.setattr("tui.export.raster._opened", lambda _: None)
    fewest("draw", "-", "-o", tmp_path / "a.svg", text=TITLED)
    assert TITLE in texts(tmp_path / "a.svg")
    fewest("draw", "-", "-o", tmp_path / "a.html", text=TITLED)
    assert "<script>" not in (tmp_path / "a.html").read_text("utf-8")
    status, _, err = fewest("draw", "-", "-o", tmp_path / "a.png", text=TITLED)
    assert (status, "no font here has '끝'" in err) == (0, True)


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ("1\n300\n0 0\n5 5", "a.png", "the limit is 100x100"),
        ("1\n300\n0 0\n5 5", "a.html", "puzzle 1"),
        ("200, 1, 2, [[1, 2, 1]], []", "a.svg", "110 rooms"),
        ("2, 1, 2, [[2, 1, 1]], []", "a.gif", "impossible"),
        (TITLED, "a.pdf", "must end in"),
    ],
)
def test_a_refusal_leaves_the_file_as_it_was(fewest, tmp_path, text, name, cause):
    (path := tmp_path / name).write_text("mine")
    status, _, err = fewest("draw", "-", "-o", path, text=text)
    assert (status, cause in err, path.read_text()) == (2, True, "mine")


async def test_the_menu_draws_the_position_and_asks_before_replacing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "part-ways.svg").write_text("mine")
    async with running("coins/01") as app:
        await app.press("right")
        await app.command("Draw this position as an SVG")
        await app.click_text("Save  enter")
        await app.click_text("Replace it")
        await app.until("Wrote")
    assert {load("coins/01")[0].title, "After R."} <= {*texts(path)}


@pytest.mark.parametrize("name", ["a.svg", "missing/a.svg"])
async def test_no_key_silently_abandons_a_file_that_is_being_drawn(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    may_finish, write = Event(), exporter.write
    monkeypatch.setattr(exporter, "write", lambda *a, **k: may_finish.wait(30) and write(*a, **k))
    async with running("coins/01") as app:
        await app.command("Draw this position as an SVG")
        await app.until("Save as")
        await app.press(*name, "enter")
        await app.until("drawing")
        await app.command("Draw this position as a PNG")
        await app.until("The last file")
        await app.press("escape", "q")
        await app.until("Quit without it")
        may_finish.set()
        if name == "a.svg":
            await app.until(lambda: app.app.return_code == 0)
            assert "Part ways" in texts(tmp_path / name)
        else:
            await app.until(lambda: "folder" in app.text and "Quit without it" not in app.text)
            assert app.app.return_code is None


def test_a_worksheet_takes_several_sources(fewest, tmp_path):
    fewest("draw", "coins/01", "traps/02", "-o", path := tmp_path / "a.html")
    assert all(name in path.read_text("utf-8") for name in ("1. Part ways", "2. There and back"))


def test_a_worksheet_lists_only_the_rules_that_its_levels_use(fewest, tmp_path):
    fewest("draw", "escape/06", "-o", str(tmp_path / "a.html"))
    page = (tmp_path / "a.html").read_text("utf-8")
    assert [word in page for word in ("spends a ladder", "A door", "A jump")] == [
        True,
        False,
        False,
    ]


def test_each_character_takes_a_font_that_has_it_even_from_the_users_folder(tmp_path, monkeypatch):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts" / "own.ttf").write_bytes(raster._plainest().font_bytes)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("FEWEST_FONT", raising=False)
    own = raster._opened(str(tmp_path / "fonts" / "own.ttf"))
    monkeypatch.setattr(raster, "_lacks", lambda font, each: (font is own) != (each == "대"))
    painter = raster.Painter()
    assert (painter._font("대") is own, painter._font("Đ") is own) == (True, False)
    assert not painter.missing
