"""A state in words: its place, and the rest of it."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from puzzles.grids.tiles import CRUMBLED, FIRE, OPEN_GATE, SHUT_GATE
from puzzles.puzzle import Outcome, Puzzle, State
from puzzles.scene import GraphScene, GridScene, cell_text
from puzzles.text import printable

_MOST_COMPARED = 2_500  # cells
_COUNTED = ((CRUMBLED, "crumbled"), (FIRE, "burnt"))


class StateWords(NamedTuple):
    """The place is the room, or the first piece's cell."""

    place: str
    rest: str  # short, for a column's heading
    brief: str
    full: str


class _ByIdentity(NamedTuple):
    """A cache's key. To hash a large maze itself would take longer than its scene does."""

    puzzle: Puzzle

    def __hash__(self) -> int:
        return id(self.puzzle)


def state_words(puzzle: Puzzle, state: State) -> StateWords:
    """It remembers the latest, as a search names the same states again and again."""
    return _words(_ByIdentity(puzzle), state)


@lru_cache(maxsize=4096)
def _words(key: _ByIdentity, state: State) -> StateWords:
    puzzle = key.puzzle
    scene = puzzle.scene(state)
    if isinstance(scene, GraphScene):
        rest = ",".join(map(scene.graph.name, scene.switched_on))
        return StateWords(scene.graph.name(scene.here), rest, *map(scene.describe, (False, True)))
    outcome = puzzle.outcome(state)
    changes = _changes(_first_scene(key), scene)
    ending = [] if outcome is Outcome.PLAYING else [outcome.value]
    place = cell_text(scene.pieces[0].cell) if scene.pieces else "off"
    if name := puzzle.name_of(state):
        words = " ".join([printable(name), *ending])
        return StateWords(place, words, words, words)
    others = scene._replace(pieces=scene.pieces[1:]).describe(False)
    return StateWords(
        place,
        " ".join(filter(None, [others, *changes, *ending])),
        "  ".join(filter(None, [scene.describe(False), *changes, *ending])),
        ", ".join(filter(None, [scene.describe(True), *changes, *ending])),
    )


@lru_cache(maxsize=2)
def _first_scene(key: _ByIdentity) -> GridScene:
    scene = key.puzzle.scene(key.puzzle.start)
    assert isinstance(scene, GridScene)
    return scene


def _changes(first: GridScene, scene: GridScene) -> list[str]:
    """What tells states apart besides their pieces and holdings."""
    taken = [] if scene.holdings else [cell for _, cell in {*first.goals} - {*scene.goals}]
    changes = ["took " + " ".join(map(cell_text, sorted(taken)))] if taken else []
    if scene.terrain is not first.terrain and scene.rows * scene.columns <= _MOST_COMPARED:
        pairs = zip("".join(first.terrain), "".join(scene.terrain), strict=False)
        new = Counter(now for was, now in pairs if was != now)
        changes += ["swapped"] if new[SHUT_GATE] or new[OPEN_GATE] else []
        changes += [f"{new[symbol]:,} {word}" for symbol, word in _COUNTED if new[symbol]]
    return changes
