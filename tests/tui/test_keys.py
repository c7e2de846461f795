"""Every command that a key, a menu entry, an offer or a button names exists."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from tests.tui.driver import editing, running
from tui.control.commands import (
    CommandError,
    command,
    commands_of,
    find_command,
    has_command,
    shadowing_command,
)
from tui.editor.graph_tool import GraphTool
from tui.editor.grid_tool import GridTool

ROOT = Path(__file__).parents[2]
SCREENS = {
    "home": (lambda: running(), []),
    "archive": (lambda: running(), ["a"]),
    "play": (lambda: running("traps/01"), []),
    "marking": (lambda: running("coins/01"), ["mark"]),
    "replay": (lambda: running("coins/01"), ["s", "s"]),
    "watch": (lambda: running("coins/01"), ["w", "w"]),
    "review": (lambda: running(text="3, 1, 3, [[1,2,2],[3,2,3]], [2]"), ["2", "3", "v"]),
    "grid editor": (lambda: editing("coins/01"), []),
    "graph editor": (lambda: editing("traps/01"), []),
}
# The calls that name a command, with the index of that argument.
NAMING = {"Offer": 2, "clickable": 1, "send": 0}


def named_in(folder):
    """Each command that this feature's source gives to an offer, a button or its controller."""
    for path in (ROOT / "tui" / folder).glob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            function = getattr(call, "func", None)
            at = NAMING.get(getattr(function, "id", None) or getattr(function, "attr", None))
            for argument in call.args[at : at + 1] if at is not None else ():
                first = argument.values[0] if isinstance(argument, ast.JoinedStr) else argument
                if isinstance(first, ast.Constant) and re.fullmatch(r"\w+(\(.*)?", first.value):
                    yield first.value.partition("(")[0]


@pytest.mark.parametrize("name", SCREENS)
async def test_every_key_and_menu_entry_resolves_with_its_arguments(name):
    opening, keys = SCREENS[name]
    async with opening() as app:
        if keys == ["mark"]:
            app.screen.send("mark")
        else:
            await app.press(*keys)
        folder = {"marking": "play"}.get(name, name.split()[-1])
        await app.until(lambda: type(app.screen).__module__ == f"tui.{folder}.screen")
        screen, controller = app.screen, app.controller
        parts = (screen, controller, *controller.parts)
        other_tool = {"grid editor": GraphTool, "graph editor": GridTool}.get(name)
        for key in (*screen.KEYS, *screen.keys_now()):
            if key.action.startswith("app."):
                assert hasattr(app.app, f"action_{key.command.removeprefix('app.')}")
            elif key.action and (controller.allows(key.command) or not other_tool):
                method = find_command(key.command, parts)
                arguments = ast.literal_eval(f"[{key.action.partition('(')[2][:-1]}]")
                if key.action != "add":  # it stands for an entry for each kind
                    inspect.signature(method).bind(*arguments)
        for each in {*named_in(folder), *(key.command for key in screen.KEYS if key.action)}:
            owners = (*parts, other_tool)
            assert each.startswith("app.") or any(has_command(part, each) for part in owners), each
        for each in {each for part in parts for each in commands_of(type(part))}:
            find_command(each, parts)


def test_only_a_marked_method_is_a_command_and_only_one_that_says_so_shadows():
    class Plain:
        @command
        def go(self):
            return "plain"

        def helper(self):
            return "no command"

    class Shadow:
        @shadowing_command
        def go(self):
            return "shadow"

    assert find_command("go", [Shadow(), Plain()])() == "shadow"
    for name, parts in (("helper", [Plain()]), ("go", [Plain(), Shadow()])):
        with pytest.raises(CommandError):
            find_command(name, parts)
