"""The one base of every full screen: keys become a controller's commands, and then it draws."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from textual._styles_cache import StylesCache
from textual.app import ComposeResult, SystemCommand
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget

from puzzles.errors import RulesError
from tui.control.commands import command, find_command, has_command
from tui.control.controller import Controller, Host
from tui.control.requests import Request
from tui.widgets.keys import Key, bindings, routed
from tui.widgets.text import KeyBar, TitleBar

_Controller = TypeVar("_Controller", bound=Controller)


@dataclass
class Requested(Message):
    """A request, on its way up to the app."""

    request: Request


class ControlledScreen(Screen[None], Generic[_Controller]):
    """Its bindings, key bar, help and menu all come from `KEYS`.

    A command goes to the controller, unless the screen has it, as one that needs a widget does.
    """

    AUTO_FOCUS = ""
    KEYS: ClassVar[Sequence[Key]] = ()
    table: Widget  # what lies between the title bar and the key bar

    def __init_subclass__(cls, **options: Any) -> None:
        cls.BINDINGS = bindings(key._replace(action=routed(key.action)) for key in cls.KEYS)
        super().__init_subclass__(**options)

    def __init__(self, make: Callable[[Host], _Controller]) -> None:
        super().__init__()
        self.title_bar = TitleBar()
        self.key_bar = KeyBar()
        self.controller = make(self)
        self._ticker: tuple[float, Timer] | None = None

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, self.table, self.key_bar)

    def draw(self) -> None:
        """Bring every widget up to date with the controller."""
        raise NotImplementedError

    def perform(self, work: Callable[[], object] = lambda: None) -> None:
        """Do this, and draw. Every change goes through here."""
        for step in (work, self._show):
            try:
                step()
            except RulesError as error:
                self.controller.failed(error)

    def _show(self) -> None:
        if not self.is_attached:
            return
        self.controller.catch_up()
        self.draw()
        self.key_bar.show(self.keys_now())
        pace = self.controller.pace
        if self._ticker and self._ticker[0] != pace:
            self._ticker[1].stop()
            self._ticker = None
        if pace and not self._ticker:
            self._ticker = pace, self.set_interval(pace, self._tick)

    def post(self, work: Callable[[], object]) -> None:
        self.call_later(self.perform, work)

    def ask(self, request: Request) -> None:
        self.post_message(Requested(request))

    def send(self, name: str, *arguments: object) -> None:
        """Has the controller run the command of this name."""
        self.perform(partial(self.controller.run, name, *arguments))

    def action_do(self, name: str, arguments: list[object]) -> None:
        if has_command(self, name):
            find_command(name, [self])(*arguments)
        else:
            self.send(name, *arguments)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "do" or self.controller.allows(str(parameters[0]))

    def _tick(self) -> None:
        if self.app.screen is self:
            self.perform(self.controller.tick)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.perform())
        self.perform(self.controller.start)

    def on_screen_resume(self) -> None:
        self.perform(self.controller.resume)

    def on_resize(self) -> None:
        self.perform()

    def on_unmount(self) -> None:
        self.app.theme_changed_signal.unsubscribe(self)  # or it would hold this screen for good
        self.controller.stop()
        # Textual caches a method, and so keeps the painted lines of a thousand closed widgets.
        for method in vars(StylesCache).values():
            if hasattr(method, "cache_clear"):
                method.cache_clear()

    def keys_now(self) -> list[Key]:
        """Those that work at this moment."""
        labels = self.controller.labels()
        return [
            key._replace(label=labels.get(key.action, key.label))
            for key in self.KEYS
            if self.controller.allows(key.command)
        ]

    def menu(self) -> Iterator[SystemCommand]:
        """The entries of the command palette."""
        for key in self.keys_now():
            if key.help and key.action:
                run = partial(self.app.run_action, routed(key.action))
                yield SystemCommand(f"{key.help}  ({key.name})" if key.name else key.help, "", run)

    @command
    def help(self) -> None:
        from tui.widgets.help import HelpScreen  # a first frame does not wait for it

        self.app.push_screen(HelpScreen(*self.controller.help_topic(), self.keys_now()))
