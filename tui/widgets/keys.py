"""One table of keys a screen, from which its bindings, key bar, help and palette all come."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from textual.binding import Binding, BindingType

# What the standard Korean layout types in place of each letter.
JAMO = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnm",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        strict=True,
    )
)

_NAMES = {
    "escape": "esc",
    "question_mark": "?",
    "plus": "+",
    "minus": "-",
    "equals_sign": "=",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
    "slash": "/",
}


class Key(NamedTuple):
    """One command's keys, with its words for the key bar, the help and the menu."""

    keys: str  # Textual's names, with commas between
    action: str
    label: str = ""  # in the key bar
    rank: int = 9  # a narrow key bar drops the highest ranks first
    help: str = ""  # in the help and the palette
    written: str = ""  # how to write the key, if not as the first of `keys`

    @property
    def command(self) -> str:
        return self.action.partition("(")[0]

    def goes_with(self, other: "Key") -> bool:
        """Whether they do one thing, either way, as Slower and Faster do."""
        return self.action.replace("(-1)", "(1)") == other.action.replace("(-1)", "(1)")

    def without(self, characters: str) -> "Key":
        """With only those of its keys that don't type one of these."""
        kept = [
            name for name in self.keys.split(",") if _NAMES.get(name, name) not in {*characters}
        ]
        return self._replace(keys=",".join(kept))

    @property
    def name(self) -> str:
        first = self.keys.partition(",")[0]
        return self.written or _NAMES.get(first) or re.sub(r"ctrl\+(?=.$)", "^", first)


def routed(action: str) -> str:
    """Textual's action for a screen's command: `turn(1)` is `screen.do('turn', [1])`."""
    if not action or action.startswith(("app.", "screen.")):
        return action
    command, _, arguments = action.partition("(")
    return f"screen.do('{command}', [{arguments.removesuffix(')')}])"


def bindings(keys: Iterable[Key], priority: bool = False) -> list[BindingType]:
    """A letter also works with Caps Lock, and with a Korean keyboard."""
    return [
        Binding(spelling, key.action, key.label or key.help, show=False, priority=priority)
        for key in keys
        for name in filter(None, key.keys.split(","))
        for spelling in ((name, name.upper(), JAMO[name]) if name in JAMO else (name,))
    ]


def arrow_keys(action: str) -> tuple[Key, ...]:
    """The arrows and their letters, each calling this action with its heading."""
    return tuple(
        Key(f"{arrow},{letter}", f"{action}{heading}")
        for arrow, letter, heading in (
            ("up", "k", (-1, 0)),
            ("down", "j", (1, 0)),
            ("left", "h", (0, -1)),
            ("right", "l", (0, 1)),
        )
    )


OPEN = Key("o", "app.open", "Open", 5, "Open a file, or paste a puzzle")
THEME = Key("t", "app.toggle_dark", help="Switch between the dark and light themes")
HELP = Key("question_mark,f1", "help", "Help", 1, "Show the rules and keys")
MENU = Key("", "app.command_palette", "Menu", 2, written="^p")
SWITCH_VIEW = Key("m", "switch_view", "View", 6, "Switch between the map and the near view")
ZOOM = (
    Key("plus,equals_sign", "zoom(1)", help="Zoom in"),
    Key("minus", "zoom(-1)", help="Zoom out"),
)
QUIT = Key("q", "app.quit", "Quit", 1, "Quit")

# For whatever plays by itself: a replay, or a search.
TRANSPORT = (
    Key("space", "pause", "Pause", 0, "Pause or go on"),
    Key("left,h", "step(-1)", "Back", 2, "Step back", written="◄"),
    Key("right,l", "step(1)", "Step", 2, "Step forward", written="►"),
    Key("home", "rewind", "Start", 5, "Jump to the start"),
    Key("end", "finish", "Finish", 5, "Go to the end"),
    Key("minus", "speed(-1)", "Slower", 3, "Slower"),
    Key("plus,equals_sign", "speed(1)", "Faster", 3, "Faster"),
)
