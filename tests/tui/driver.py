"""Drives the app through Pilot, and reads it as a person would: off the screen."""

import asyncio
from contextlib import asynccontextmanager
from itertools import pairwise

from rich.cells import cell_len
from textual import events
from textual._xterm_parser import XTermParser
from textual.keys import _character_to_key

from puzzles import loads
from puzzles.readers.sources import Source, open_source
from puzzles.registry import find_kind
from puzzles.scene import GridScene
from tui.app.shell import FewestApp
from tui.control.requests import Edit, EditBlank, Play

ARROW_KEYS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


def key_event(key):
    if len(key) == 1:
        return events.Key(_character_to_key(key), key)
    return events.Key(key, " " if key == "space" else None)


def mouse(x, y, button, end="M"):
    """What a terminal sends: button 0 is the left, 2 the right, 32 a drag and 35 a hover."""
    return f"\x1b[<{button};{x + 1};{y + 1}{end}"


def click(x, y, button=0):
    return mouse(x, y, button) + mouse(x, y, button, "m")


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def controller(self):
        return self.screen.controller

    @property
    def board(self):
        return self.screen.query_one("Board")

    @property
    def scene(self):
        return self.board.frame.picture.scene

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def said(self):
        """The side panel's words, unwrapped."""
        _, y, width, height = self.screen.query_one("Panel, EditPanel").region
        return " ".join(" ".join(line[-width:] for line in self.lines[y : y + height]).split())

    async def send(self, *inputs):
        """Events as the terminal would give them, all in one write."""
        for event in inputs:
            await self.app.on_event(event)
        await self.app.input_queue.drained()
        if self.app._exception:
            raise self.app._exception
        await self.pilot.pause(0)

    async def write(self, data):
        """Bytes from the terminal, in one write."""
        await self.send(*XTermParser().feed(data))

    async def press(self, *keys):
        for key in keys:
            await self.send(key_event(key))

    async def paste(self, text):
        await self.send(events.Paste(text))

    async def click(self, x, y):
        self.app.input_queue._last_press = None  # never half of a double click
        await self.write(mouse(x, y, 35) + click(x, y))

    def find(self, text, pick=max):
        y = pick(y for y, line in enumerate(self.lines) if text in line)
        return cell_len(self.lines[y].partition(text)[0]) + len(text) // 2, y

    def point_of(self, place):
        view = self.board.frame.view
        return self.board.region.offset + getattr(view, "shown", view).point_of(place)

    async def until(self, wanted):
        """Wait for text on the screen, or for a condition."""
        for _ in range(1500):
            if wanted() if callable(wanted) else wanted in self.text:
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"never saw {wanted!r} in\n{self.text}")

    async def click_text(self, text, pick=max):
        await self.until(text)
        await self.click(*self.find(text, pick))

    async def click_board(self, place):
        """Click a cell or a room."""
        await self.until(lambda: "Laying" not in self.text and not self.board._animation)
        await self.click(*self.point_of(place))

    async def drag(self, origin, destination):
        """Drag between two cells or slots of the editor."""
        await self.write(mouse(*self.point_of(origin), 0))
        await self.write(mouse(*self.point_of(destination), 32))
        await self.write(mouse(*self.point_of(destination), 0, "m"))

    async def command(self, name):
        """Run an entry of the command palette."""
        await next(c for c in self.screen.menu() if c.title.startswith(name)).callback()
        await self.pilot.pause()

    async def play_by_keyboard(self, move):
        scene = self.scene
        if not isinstance(scene, GridScene):
            depth = len(self.controller.game.moves)
            await self.press(*move)
            if len(self.controller.game.moves) == depth:
                await self.press("enter")
            return
        if any(option.is_drag for option in scene.moves):
            await self._drag_by_keyboard(move)
            return
        rows, columns = next(option.heading for option in scene.moves if option.move == move)
        legs = sorted([(rows, 0), (0, columns)], key=lambda leg: -abs(sum(leg)))
        keys = [ARROW_KEYS[(r > 0) - (r < 0), (c > 0) - (c < 0)] for r, c in legs if r or c]
        await self.press(*keys, *["enter"] * scene.jumps)

    async def _drag_by_keyboard(self, move):
        picker, game = self.controller.player.picker, self.controller.game
        [motion] = [each for each in self.scene.motions(move) if each.is_moving]
        depth = game.position.depth
        for _ in self.scene.pieces:
            if picker.cursor != motion.origin:
                await self.press("tab")
        for (row, column), (r, c) in pairwise(motion.path):
            await self.press(ARROW_KEYS[r - row, c - column])
        if game.position.depth == depth:
            await self.press("enter")

    async def play_by_mouse(self, move):
        scene = self.scene
        if not isinstance(scene, GridScene):
            await self.click_board(int(move))
        elif any(option.is_drag for option in scene.moves):
            [motion] = [each for each in scene.motions(move) if each.is_moving]
            await self.drag(motion.origin, motion.destination)
        elif scene.jumps:
            await self.click_board(scene.motions(move)[0].destination)
        else:
            await self.click_text(f" {dict(zip('UDLR', '▲▼◄►', strict=True))[move]}  ")


def source_of(source=None, text=None):
    if text is not None:
        return Source("Test", loads(text))
    return None if source is None else open_source(str(source))


@asynccontextmanager
async def running(source=None, *, text=None, size=(80, 24), ascii_only=False, first=None, **how):
    if found := source_of(source, text):
        first = (first or Play)(found, found.opens_at, **how)
    async with FewestApp(first, ascii_only).run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Driver(pilot)


def editing(source=None, *, kind="coins", **options):
    is_blank = not source and "text" not in options
    first = EditBlank(find_kind(kind), offers_drafts=True) if is_blank else Edit
    return running(source, first=first, **options)
