"""Makes kinds of the classes in a rules file."""

import os
import re

from puzzles import registry
from puzzles.fields import Fields
from puzzles.grids.board import board_field
from puzzles.kind import Kind, Plugin, Rule
from puzzles.readers.sources import read_file
from puzzles.rules_files.definition import Definition
from puzzles.rules_files.grid_rules import GridRules
from puzzles.rules_files.puzzle import LONGEST_SIDE, RulesPuzzle
from puzzles.rules_files.script import Script
from puzzles.spec import GridSpec, PieceSpec
from puzzles.text import printable


def load_rules(path: str) -> list[Kind]:
    """Run the file and register its kinds: all of them, or none and `InputError`."""
    script = Script(path, text := read_file(path))
    if re.search(r"(?m)^\[\[puzzle\]\]", text) and "GridRules" not in text:
        raise script.mistake("this is a level file; --rules takes the Python file of its kind")
    module = script.run()
    games = [
        each
        for each in dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
        if issubclass(each, GridRules) and each.__module__ == module.__name__
    ]
    # A class without a kind may be there only for others to build on.
    games = [game for game in games if "kind" in vars(game) or not game.__subclasses__()]
    if not games:
        raise script.mistake("it defines no subclass of puzzles.GridRules", 1)
    kinds: dict[str, Kind] = {}
    for game in games:
        definition = Definition(script, game)
        if owner := "another class" if definition.kind in kinds else _owner(definition.kind, path):
            raise definition.mistake("kind", f"the kind '{definition.kind}' is taken by {owner}")
        kinds[definition.kind] = _kind(definition)
    for kind in kinds.values():
        registry.register(kind)
    return list(kinds.values())


def reload_rules() -> list[Kind]:
    """Every file that was loaded, as it is now. Gives the kinds that they still define."""
    paths = dict.fromkeys(kind.rules_file for kind in registry.all_kinds() if kind.rules_file)
    return [kind for path in paths for kind in load_rules(path)]


def _owner(name: str, path: str) -> str | None:
    """The other rules file that has this kind. One of ours gives way."""
    others = (kind.rules_file for kind in registry.all_kinds() if kind.name == name)
    return next((o for o in others if o and os.path.realpath(o) != os.path.realpath(path)), None)


def _kind(definition: Definition) -> Kind:
    figures = definition.figures.values()
    pieces = tuple(PieceSpec(figure, LONGEST_SIDE**2, required=False) for figure in figures)
    usual = definition.settings

    def from_fields(fields: Fields) -> RulesPuzzle:
        settings = {key: fields.setting(key, value) for key, value in usual.items()}
        own = {key: value for key, value in settings.items() if value != usual[key]}
        return RulesPuzzle(definition, fields.board(), own)

    return Kind(
        name=definition.kind,
        title=definition.kind.capitalize(),
        summary=definition.goal,
        rules=tuple(map(Rule, (definition.goal, *definition.help))),
        keys=("board", *usual),
        from_fields=from_fields,
        to_fields=lambda puzzle: puzzle.settings | board_field(puzzle),
        spec=GridSpec(pieces, LONGEST_SIDE, settings=tuple(usual.items()), sides=(5, 6, 7, 7)),
        origin=printable(os.path.basename(definition.script.path)),
        fast_solver=Plugin("solvers.fast.rules_file", "RulesOracle"),
        rules_file=definition.script.path,
    )
