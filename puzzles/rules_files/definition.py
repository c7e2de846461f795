"""One class of a rules file, checked."""

import re
from collections.abc import Mapping
from inspect import cleandoc

from puzzles.errors import RulesError
from puzzles.fields import BOARD_KEYS, Setting
from puzzles.formats.level_file import COMMON_KEYS
from puzzles.rules_files.figures import figures_for, is_symbol
from puzzles.rules_files.grid_rules import GridRules
from puzzles.rules_files.script import Script
from puzzles.scene import FLOOR, WALL
from puzzles.text import plain, printable, quote

_REQUIRED = {
    "begin": "begin(self), which returns the first state",
    "moves": "moves(self, state), which yields each move with the state after it",
    "won": "won(self, state), which says whether that is a win",
    "pieces": "pieces(self, state), which lists each cell and symbol to draw",
}
_SETTING_NAME = "[a-z][a-z0-9_]{0,19}"
# Those of every level, and the editor's other fields.
_TAKEN_KEYS = (*COMMON_KEYS, *BOARD_KEYS, "size", "room", "pack", "author")
KIND_NAME = r"(?!\d+$)\w[\w-]{0,39}"  # `sokoban` or `8-puzzle`; a bare number is a judge's problem


class Definition:
    """What a `GridRules` subclass says about itself. Making one may raise `RulesError`."""

    def __init__(self, script: Script, game: type[GridRules]) -> None:
        self.script = script
        self.game = game
        self.kind = self._kind()
        legend = self._symbols("legend", 'such as {"@": "walker"}')
        looks = self._symbols("looks", 'such as {"@": "blue disc"}')
        if strays := [symbol for symbol in looks if symbol not in legend]:
            raise self.mistake("looks", f"{quote(strays[0])} has a look, but is not in the legend")
        try:
            self.figures = figures_for(legend, looks)
        except ValueError as error:
            raise self.mistake("looks", str(error)) from None
        for name, wanted in _REQUIRED.items():
            if not self.writes(name):
                raise self.mistake(name, f"{game.__name__} needs a method {wanted}")
        self.settings = self._settings()
        self.names_states = self.writes("name") and callable(game.name)
        goal, _, rest = cleandoc(str(game.__doc__ or "Win in the fewest moves.")).partition("\n")
        self.goal = printable(goal)
        # A blank line, or a dash before a line, starts another rule.
        paragraphs = re.split(r"\n\s*\n(?:- )?|\n- ", f"\n{rest}")
        self.help = tuple(printable(" ".join(each.split())) for each in paragraphs if each.strip())

    def writes(self, method: str) -> bool:
        """Whether it has its own, in place of the base class's."""
        return getattr(self.game, method) is not getattr(GridRules, method)

    def mistake(self, name: str, cause: str) -> RulesError:
        """At the line of this attribute or method."""
        return self.script.mistake(cause, self.script.line_of(self.game, name))

    def _kind(self) -> str:
        kind = getattr(self.game, "kind", None)
        if not (isinstance(kind, str) and re.fullmatch(KIND_NAME, kind)):
            example = self.game.__name__.lower()
            cause = f'{self.game.__name__} needs a kind in one word, such as kind = "{example}"'
            raise self.mistake("kind", cause)
        return plain(kind).lower()

    def _settings(self) -> dict[str, Setting]:
        settings = self.game.settings
        if not isinstance(settings, Mapping):
            raise self.mistake("settings", 'the settings must be a dict, such as {"target": 4}')
        for key, usual in settings.items():
            if not (isinstance(key, str) and re.fullmatch(_SETTING_NAME, key)):
                cause = f"{key!r:.40} can't name a setting; use small letters, digits and _"
            elif key in _TAKEN_KEYS:
                cause = f"the key '{key}' has a meaning of its own; give the setting another name"
            elif type(usual) not in (int, str, bool):
                cause = f"the setting '{key}' must be a whole number, a text, True or False"
            else:
                continue
            raise self.mistake("settings", cause)
        return dict(settings)

    def _symbols(self, name: str, example: str) -> Mapping[str, str]:
        table = getattr(self.game, name, None)
        if not (isinstance(table, Mapping) and all(isinstance(v, str) for v in table.values())):
            cause = f"{self.game.__name__} needs its {name} as a dict of texts, {example}"
            raise self.mistake(name, cause)
        for symbol in table:
            if symbol in (FLOOR, WALL):
                cause = f"{FLOOR} is always floor and {WALL} is always wall; use another symbol"
                raise self.mistake(name, cause)
            if not is_symbol(symbol):
                cause = f"the symbol {symbol!r:.40} must be one narrow character, in quotes"
                raise self.mistake(name, cause)
        return table
