"""Games from rules files, through the commands and the app."""

import json
import shlex

import pytest

from puzzles import load, load_rules, loads
from puzzles.formats.level_writer import write_levels
from puzzles.formats.share_code import write_code
from puzzles.readers.campaign import path as the_path
from puzzles.registry import kind_of
from tests.samples import WALK, example_file, level_text, rules_file
from tests.tui.driver import editing, running
from tests.tui.harness import playing
from tui.storage.progress import ProgressStore

LIGHTS = """
from puzzles import GridRules

class Lights(GridRules):
    '''Put out every light.'''
    kind, legend = "lights", {"O": "light"}
    def begin(self): return frozenset(self.find("O"))
    def won(self, state): return not state
    def pieces(self, state): return [(cell, "O") for cell in state]
    def moves(self, state):
        for r, c in self.find(".O"):
            near = (r, c - 1), (r, c), (r, c + 1)
            yield f"{r},{c}", state ^ {cell for cell in near if self.at(cell) != "#"}
"""
MUDDY = level_text("walk", board=["@m*", "..."])


def example(name):
    load_rules(example_file(f"{name}.py"))
    return example_file(f"{name}.toml")


def test_the_commands_take_rules(fewest, tmp_path):
    rules = "--rules", rules_file(tmp_path), "--rules", example_file("robots.py")

    def run(*arguments):
        return fewest(*arguments, *rules, text=MUDDY)

    assert json.loads(run("solve", "-", "--json").out)["cost"] == 4
    assert json.loads(run("hint", "-", "--after", "d", "--json").out)["remaining"] == 3
    assert (run("check", "-", "RR").status, run("check", "-", "DU").status) == (0, 1)
    assert loads(run("convert", "-", "--to", "code").out) == loads(MUDDY)
    assert run("convert", "-", "--to", "judge").status == 2
    assert run("check", example_file("robots.toml"), "--case", 1, "0,3:d", "4,0:R").status == 0
    kinds = [json.loads(line) for line in run("kinds", "--json").out.splitlines()]
    assert kinds[0] == {"kind": "coins", "problems": ["16197"]}
    assert kinds[-2:] == [{"kind": name, "problems": []} for name in ("walk", "robots")]


async def test_a_rules_file_given_as_a_puzzle_is_known_and_never_run(fewest):
    assert "this is a rules file" in fewest("solve", "-", text=LIGHTS).err
    async with running() as app:
        await app.paste(LIGHTS)
        await app.until("This is a rules file")
    assert "there is no kind" in fewest("generate", "lights").err


def test_a_level_file_that_mentions_its_rules_keeps_its_own_error(fewest):
    text = '# For class Lights(GridRules)\n[[puzzle]]\nkind = "lights"\nboard = "O"'
    assert "there is no kind 'lights'" in fewest("solve", "-", text=text).err


def test_a_level_without_its_rules_says_so_and_so_do_rules_without_a_level(fewest, tmp_path):
    for done in (fewest("solve", "-", text=MUDDY), fewest("solve", rules_file(tmp_path))):
        assert (done.status, "--rules" in done.err) == (2, True)


def test_a_mistake_is_one_line_and_status_2(fewest, tmp_path):
    path = rules_file(tmp_path, WALK.replace('self.at(state) == "*"', "1 / (state[1] - 2) > 5"))
    status, out, err = fewest("solve", "-", "--rules", path, text=MUDDY)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"{path}, line " in err


@pytest.mark.parametrize("name", ["sokoban", "eight", "robots"])
def test_the_generator_works_from_a_legend(fewest, name):
    rules = "--rules", example_file(f"{name}.py")
    made = fewest("generate", name, "--seed", 1, "--difficulty", "medium", *rules).out
    solved = json.loads(fewest("solve", "-", "--json", *rules, text=made).out)
    assert solved["cost"] == loads(made)[0].par >= 3


def test_a_scaffold_plays_at_once_and_overwrites_nothing(fewest, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = next(
        line for line in fewest("scaffold", "my-game").out.splitlines() if "fewest" in line
    )
    solved = fewest("solve", *shlex.split(command)[2:], "--json").out.splitlines()
    assert [json.loads(line)["cost"] for line in solved] == [6, 19]
    (tmp_path / "my-game.py").unlink()
    (tmp_path / "my-game.toml").write_text("mine")
    assert [fewest("scaffold", name).status for name in ("my-game", "coins", "a b")] == [2, 2, 2]
    assert [path.read_text() for path in tmp_path.glob("*.*")] == ["mine"]


def test_changed_rules_resume_no_stale_game(tmp_path):
    load_rules(rules_file(tmp_path))
    playing(text=MUDDY, moves="D")
    assert playing(text=MUDDY).controller.game.moves == ["D"]
    assert ProgressStore(pytest.fail).latest()
    load_rules(rules_file(tmp_path, WALK.replace("3 if", "2 if")))
    assert playing(text=MUDDY).controller.game.moves == []
    assert not ProgressStore(pytest.fail).latest()


async def test_arrows_and_clicks_beside_a_piece():
    async with running(example("sokoban")) as app:
        await app.press("up", "right", "right", "down")
        for cell in ((2, 4), (2, 1), (2, 2)):  # the box, far along its row, and the box again
            await app.click_board(cell)
        await app.until("right on par")
    async with running(example("eight")) as app:
        for cell in ((0, 1), (1, 1), (1, 2), (2, 2)):
            await app.click_board(cell)
        await app.until("right on par")


async def test_picking_a_piece_by_keyboard_by_clicks_and_by_dragging():
    async with running(example("robots")) as app:
        await app.press("tab", "down", "up", "down", "tab", "right")  # it stays picked as it moves
        assert app.controller.game.moves == ["0,3:D", "4,3:U", "0,3:D", "4,0:R"]
        await app.press("r")
        await app.click_board((0, 3))
        await app.click_board((2, 3))
        await app.until(lambda: not app.board._animation)
        await app.drag((4, 0), (4, 1))
        await app.until("right on par")


async def test_picking_a_cell_by_keyboard_and_by_mouse(tmp_path):
    load_rules(rules_file(tmp_path, LIGHTS))
    async with running(text=level_text("lights", board=["OO#.", ".OOO"])) as app:
        await app.press("right", "right", "enter")
        await app.until(lambda: "no move 0,2" in app.said)
        await app.press("down", "enter")
        await app.click_board((0, 0))
        await app.until("right on par")
        assert app.controller.game.moves == ["1,2", "0,0"]


async def test_hints_analysis_replay_review_and_watch():
    async with running(example("robots")) as app:
        await app.press("a")
        await app.until("1 optimal route")
        await app.press("a", "i", "i")
        await app.until("0,3 down")
        await app.press("i", "s")
        await app.until("Solved")
        await app.press("escape", "w", "end")
        await app.until("That is the")
        await app.press("escape", "tab", "right", "v")
        await app.until("Review")


async def test_f5_takes_up_new_rules_and_levels_and_outlives_a_mistake(tmp_path):
    load_rules(rules_file(tmp_path))
    (levels := tmp_path / "walk.toml").write_text(MUDDY)
    async with running(levels) as app:
        await app.until("par 4")
        rules_file(tmp_path, WALK.replace("3 if", "1 if"))
        levels.write_text(level_text("walk", board=["@mm", "..*"]))
        await app.press("f5")
        await app.until("par 3")
        rules_file(tmp_path, WALK.replace('"walk"', '"hike"'))
        await app.press("f5")
        await app.until(lambda: "no longer in the rules file" in app.said)
        rules_file(tmp_path, WALK + "oops(")
        await app.press("f5")
        await app.until(lambda: "SyntaxError" in app.said)
        await app.press("right", "right", "down")
        await app.until("right on par")


@pytest.mark.parametrize("method", ["moves", "won", "pieces"])
async def test_a_mistake_in_play_is_a_notice_and_the_move_is_taken_back(tmp_path, method):
    head = f"def {method}(self, state):\n"
    load_rules(rules_file(tmp_path, WALK.replace(head, f"{head}        assert state != (1, 0)\n")))
    async with running(text=MUDDY) as app:
        await app.press("down")
        await app.until(lambda: "AssertionError" in app.said)
        assert app.controller.game.moves == []
        await app.press("w", "end")
        await app.until(lambda: hasattr(app.controller, "player"))
        await app.press("right", "right")
        await app.until("Solved")


async def test_the_editor_has_a_brush_for_each_symbol():
    example("sokoban")
    async with editing(kind="sokoban") as app:
        await app.until(lambda: "needs one keeper" in app.said)
        await app.press("@", "right", "$", "right", "right", "o")
        await app.until("Par 2")
        await app.press("a", "e", "right", "right")
        await app.until("right on par")


async def test_a_drag_of_a_rules_file_by_mouse_and_by_keys():
    async with running(example("pegs")) as app:
        await app.drag((0, 0), (0, 2))
        await app.click_board((0, 2))
        await app.click_board((2, 2))
        await app.until("right on par")
        await app.press("r", "right", "down")
        await app.until("right on par")


async def test_a_levels_settings_show_in_the_editor_and_travel_in_its_code():
    level = load(example("tumble"))[2]
    assert loads(write_code(level))[0].puzzle == level.puzzle != load(example("tumble"))[0].puzzle
    async with editing(text=write_levels([level])) as app:
        await app.until("Height")
        app.screen.send("set_field", "height", "2")
        assert app.controller.tool.draft.build().settings == {}


def test_a_piece_of_several_cells_is_one_piece_and_a_state_has_its_name(fewest):
    puzzle = load(example("tumble"))[0].puzzle
    [flat] = [step.state for step in puzzle.steps(puzzle.start) if step.move == "R"]
    assert [piece.cells for piece in puzzle.scene(flat).pieces] == [[(0, 1), (0, 2)]]
    rules = "--rules", example_file("tumble.py")
    assert "flat at 0,1" in fewest("trace", example("tumble"), "--case", 1, *rules).out


@pytest.mark.parametrize("name", ["boxes", "blocks", "coins", "maze"])
def test_a_rules_file_may_take_a_name_of_ours(fewest, tmp_path, name):
    rules = "--rules", rules_file(tmp_path, WALK.replace('"walk"', f'"{name}"'))
    assert fewest("solve", "-", "--judge", "--kind", name, *rules, text="@m*").out == "4\n"
    assert all(kind_of(level.puzzle).levels for level in the_path.__wrapped__().levels)
