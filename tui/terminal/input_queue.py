"""Hands keys, clicks and pastes to the app one at a time, each once the last has taken effect.

Textual routes all that arrives in one read to the screen that was on top before the first of it.
A second Enter would then close a dialog twice, and a name typed after Ctrl+S would run as commands.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from typing import Any

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.errors import NoWidget
from textual.screen import ModalScreen, Screen

from tui.terminal.unmarked_paste import is_pasted

# In seconds.
_SAME_WRITE = 0.001  # between two keys, which no hand could match
_SAME_PASTE = 0.03  # between the pieces of a long text, once it has begun
_DOUBLE_CLICK = 0.5
_LONGEST_WAIT = 1  # for a widget, so that nothing can block the keyboard for good

_HOPS = 3  # rounds of messages that an event may set off, such as a key, a choice and its callback
_PASSING = (events.MouseMove, events.MouseScrollDown, events.MouseScrollUp)
# Kitty's protocol gives the keypad's keys names of their own.
_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}


def _character(event: events.Event) -> str:
    """What it would be in a text; empty for a key that no text holds."""
    if not isinstance(event, events.Key):
        return ""
    if event.is_printable:
        return event.character or ""
    return {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}.get(event.key, "")


class InputQueue:
    """It also finds pastes among the keys, and drops the stray half of a double click."""

    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        """`deliver` routes an event as Textual does."""
        self._app = app
        self._deliver = deliver
        self._waiting: deque[events.Event] = deque()
        self._serving: asyncio.Task[None] | None = None
        self._last_press: tuple[events.MouseDown, Screen[Any]] | None = None
        self._drops_release = False
        self._last_enter: float | None = None  # its time, if the last key was an Enter in a dialog

    def add(self, event: events.Event) -> None:
        """Returns at once; the event is delivered in its turn."""
        if isinstance(event, events.Key) and event.key in _KEYPAD:
            event = events.Key(*_KEYPAD[event.key])
        self._waiting.append(event)
        if not self._serving:
            self._serving = asyncio.create_task(self._serve())

    def retype(self, keys: Sequence[events.Key]) -> None:
        """Delivers again the keys that a screen held for the next, ahead of any that came later."""
        for key in reversed(keys):
            again = events.Key(key.key, key.character)
            again.time = key.time  # or together they would pass for a paste
            self._waiting.appendleft(again)
        if keys and not self._serving:
            self._serving = asyncio.create_task(self._serve())

    async def drained(self) -> None:
        """Wait until all that was added has taken effect."""
        while self._serving:
            await asyncio.shield(self._serving)

    @property
    def _is_open(self) -> bool:
        return self._app.return_code is None and bool(self._app.screen_stack)

    async def _serve(self) -> None:
        try:
            while self._waiting and self._is_open:
                if keys := await self._take_text():
                    await self._type(keys)
                elif not self._is_stray(event := self._waiting.popleft()):
                    await self._send(event)
        finally:
            self._serving = None

    async def _take_text(self) -> list[events.Event]:
        """The keys at the head of the queue that came in one write and could be a text."""
        if not _character(self._waiting[0]):
            return []
        count = 0
        while count != len(self._waiting):
            count = len(self._waiting)
            await asyncio.sleep(_SAME_WRITE if count < 3 else _SAME_PASTE)
            if self._waiting[-1].time - self._waiting[count - 1].time > _SAME_PASTE:
                break
        pairs = pairwise(takewhile(_character, self._waiting))
        together = takewhile(lambda pair: pair[1].time - pair[0].time < _SAME_PASTE, pairs)
        return [self._waiting.popleft() for _ in range(1 + len(list(together)))]

    async def _type(self, keys: list[events.Event]) -> None:
        if not self._is_open:
            return None
        app = self._app
        text = "".join(map(_character, keys))
        in_box = bool(app.focused and app.focused.check_consume_key("a", "a"))
        if is_pasted(text, in_box):
            return await self._send(events.Paste(text))
        if in_box and "\n" in text:  # Enter may leave the box, so the rest is judged afresh
            line = text.index("\n") + 1
            self._waiting.extendleft(reversed(keys[line:]))
            keys = keys[:line]
        screen = app.screen
        for key in takewhile(lambda _: self._is_open, keys):
            is_unseen_dialog = app.screen is not screen and isinstance(app.screen, ModalScreen)
            if is_unseen_dialog and _character(key) == "\t":
                break  # it could be a paste, and would pick an answer other than the safe one
            await self._send(key)
        return None

    def _is_stray(self, event: events.Event) -> bool:
        """The second half of a double click must not land on the screen that the first opened."""
        if isinstance(event, events.MouseUp):
            drops = self._drops_release
            self._drops_release = False
            return drops
        if not isinstance(event, events.MouseDown):
            return False
        screen = self._app.screen
        if self._last_press:
            last, was = self._last_press
            is_near = abs(event.x - last.x) <= 1 and event.y == last.y
            screen = was if is_near and event.time - last.time < _DOUBLE_CLICK else screen
        self._last_press, self._drops_release = (event, screen), screen is not self._app.screen
        return self._drops_release

    def _is_doubled_enter(self, event: events.Event) -> bool:
        """Nor must a second Enter land on the game that a dialog has just opened."""
        if not isinstance(event, events.Key):
            return False
        screen = self._app.screen
        last = self._last_enter
        is_enter = event.key == "enter"
        self._last_enter = event.time if is_enter and isinstance(screen, ModalScreen) else None
        is_soon = last is not None and event.time - last < _DOUBLE_CLICK
        return is_enter and is_soon and not isinstance(screen, ModalScreen)

    async def _route(self, event: events.Event) -> None:
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                if not self._app.get_widget_at(event.x, event.y)[0].is_attached:
                    return  # a toast that has just gone is there until the next frame
        elif isinstance(event, events.Key) and event.key in ("pageup", "pagedown"):
            lists = self._app.screen.query("OptionList")
            if not all(each.scrollable_content_region for each in lists):
                return  # Textual can't page through a menu that has no room, and raises
        await self._deliver(event)

    async def _send(self, event: events.Event) -> None:
        app = self._app
        if not self._is_open:
            return
        screen = app.screen
        if self._is_doubled_enter(event):
            return
        if isinstance(screen, CommandPalette) and _character(event) == "\n":
            with suppress(Exception):  # a search was overtaken by a later one
                await app.workers.wait_for_complete(w for w in app.workers if w.node is screen)
        app.call_later(self._route, event)
        await _called_back(app.call_later)
        if isinstance(event, _PASSING):
            return
        if not self._waiting:  # the frame comes first
            await _called_back(screen.call_after_refresh)
        hops = 0
        while hops < _HOPS and self._is_open:
            target = screen.focused or screen
            if isinstance(event, events.MouseEvent):
                target = app.mouse_over or target
            for node in target.ancestors_with_self:
                await _called_back(node.call_later)
            hops += 1
            if self._is_open and app.screen is not screen:
                screen = app.screen
                hops = 0
                await _called_back(screen.call_after_refresh)


async def _called_back(schedule: Callable[[Callable[[], None]], bool]) -> None:
    """Wait for a callback, and so for all that was queued before it."""
    done = asyncio.Event()
    if schedule(done.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                await done.wait()
