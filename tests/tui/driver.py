"""Drives the app through Pilot, and reads it as a person would: off the screen."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from puzzles import loads
from puzzles.kinds import find_kind
from puzzles.scene import GridScene
from puzzles.sources import Source, open_source
from tui.app import FewestApp
from tui.opening import Opening

ARROW_KEYS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def said(self):
        """The side panel's words, unwrapped."""
        _, y, width, height = self.screen.panel.region
        return " ".join(" ".join(line[-width:] for line in self.lines[y : y + height]).split())

    async def press(self, *keys):
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, key if len(key) == 1 else None))
            await self.pilot.pause(0)
        await self.pilot.pause()

    async def type(self, text):
        await self.pilot.press(*text)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

    async def until(self, wanted):
        """Wait for text on the screen, or for a condition."""
        for _ in range(3000):
            if wanted() if callable(wanted) else wanted in self.text:
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"never saw {wanted!r} in\n{self.text}")

    async def click_text(self, text, pick=max):
        await self.until(text)
        y = pick(y for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(self.lines[y].index(text) + len(text) // 2, y))
        await self.pilot.pause()

    async def click_board(self, place):
        """Click a cell or a room."""
        board = self.screen.board
        await self.until(lambda: self.text and not board.animating)
        await self.pilot.click(board, offset=board.view.point_of(place))
        await self.pilot.pause()

    async def drag(self, origin, destination):
        """Drag between two cells or slots of the editor."""
        board = self.screen.board
        await self.pilot.mouse_down(board, offset=board.view.point_of(origin))
        await self.pilot.hover(board, offset=board.view.point_of(destination))
        await self.pilot.mouse_up(board, offset=board.view.point_of(destination))
        await self.pilot.pause()

    async def command(self, name):
        """Run an entry of the command palette."""
        await next(c for c in self.screen.commands() if c.title.startswith(name)).callback()
        await self.pilot.pause()

    async def play_by_keyboard(self, move):
        scene = self.screen.scene
        if not isinstance(scene, GridScene):
            depth = len(self.screen.game.moves)
            await self.press(*move)
            if len(self.screen.game.moves) == depth:
                await self.press("enter")
            return
        rows, columns = next(option.heading for option in scene.moves if option.move == move)
        legs = sorted([(rows, 0), (0, columns)], key=lambda leg: -abs(sum(leg)))
        keys = [ARROW_KEYS[(r > 0) - (r < 0), (c > 0) - (c < 0)] for r, c in legs if r or c]
        await self.press(*keys, *["enter"] * scene.jumps)

    async def play_by_mouse(self, move):
        scene = self.screen.scene
        if not isinstance(scene, GridScene):
            await self.click_board(int(move))
        elif scene.jumps:
            await self.click_board(scene.motions(move)[0].destination)
        else:
            await self.click_text(f" {dict(zip('UDLR', '▲▼◄►', strict=True))[move]}  ")


@asynccontextmanager
async def running(source=None, *, text=None, size=(80, 24), ascii_only=False, **opening):
    if text is not None:
        source = Source("Test", loads(text))
    elif source is not None:
        source = open_source(str(source))
    app = FewestApp(Opening(source, **opening), ascii_only)
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Driver(pilot)


def editing(source=None, *, kind="coins", **options):
    blank = None if source or "text" in options else find_kind(kind)
    return running(source, edits=True, kind=blank, **options)
