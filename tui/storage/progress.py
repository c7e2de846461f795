"""What is saved at each move, and what the home screen reads."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from puzzles.costs import Cost, rounded
from puzzles.errors import IllegalMoveError, InputError
from puzzles.formats.json_text import json_text
from puzzles.formats.level_writer import write_levels
from puzzles.game import Game
from puzzles.level import Level
from puzzles.puzzle import Outcome
from puzzles.readers.sources import Source, loads
from puzzles.registry import kind_of
from tui.storage import database
from tui.storage.files import data_folder
from tui.storage.records import MOST_STARS, Dailies, Record

_LARGEST = 2**63 - 1
_IS_RESULT = "typeof(best) IN ('integer', 'real')"
_Statement = tuple[str, Sequence[object]]
_MERGE_RESULT = """
    INSERT INTO results VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET
        best = min(best, excluded.best),
        unaided = coalesce(min(unaided, excluded.unaided), unaided, excluded.unaided),
        par = coalesce(excluded.par, par)
"""


# A day's puzzle may change between releases. The day keeps the one with the most stars.
_STARS_OF = "(SELECT (best IS par) + ifnull(unaided = par, 0) FROM results WHERE key = {}.key)"
_IS_BETTER = f"ifnull({_STARS_OF.format('excluded')} > {_STARS_OF.format('dailies')}, 1)"
_MERGE_DAILY = f"""
    INSERT INTO dailies VALUES (?, ?, ?, ?) ON CONFLICT (day) DO UPDATE SET
        key = CASE WHEN {_IS_BETTER} THEN excluded.key ELSE key END,
        kind = CASE WHEN {_IS_BETTER} THEN excluded.kind ELSE kind END,
        on_time = max(on_time, excluded.on_time)
"""


def key_of(level: Level) -> str:
    """The same for the same rules and limit, whatever the title, layout or order of lists."""
    kind = kind_of(level.puzzle)
    fields: dict[str, Any] = kind.to_fields(level.puzzle)
    fields.pop("places", None)
    for name, usual in kind.unordered:
        fields[name] = sorted(fields.get(name, usual))
    if level.puzzle.edition:
        fields["edition"] = level.puzzle.edition
    return sha256(
        json_text([kind.name, dict(sorted(fields.items())), level.limit]).encode()
    ).hexdigest()


def help_key_of(level: Level) -> str:
    """Help on a puzzle is help under any limit."""
    return key_of(replace(level, limit=None))


def _stored(cost: Cost | None) -> int | float | None:
    """SQLite has no decimals. A float keeps 15 digits, from which `_record` has them back."""
    if isinstance(cost, Decimal):
        return float(cost)
    return cost and min(cost, _LARGEST)


def _record(row: Sequence[Any]) -> Record:
    def cost(value: Any) -> Any:
        is_decimal = isinstance(value, float) and abs(value) < _LARGEST
        return rounded(Decimal(repr(value))) if is_decimal else value

    return Record(*map(cost, row))


class Bookmark(NamedTuple):
    """Where a level was opened from, to go back to its neighbours."""

    name: str
    path: str | None
    at: int
    day: str | None


@dataclass
class SavedGame:
    """A game, with what its record needs."""

    level: Level
    game: Game
    key: str = ""  # none for a game that is not recorded
    helped: bool = False
    resumed: bool = False
    row: str = ""
    saved: object = None  # as it was last written

    @cached_property
    def help_key(self) -> str:
        return self.key if self.key and self.level.limit is None else help_key_of(self.level)


class ProgressStore:
    """A write that fails is tried again with the next, and play goes on."""

    def __init__(self, tell: Callable[[str], object], read_only: bool = False) -> None:
        self._path = data_folder().absolute() / "progress.db"
        self._tell = tell
        self._unwritten: list[_Statement] = []
        self._told = ""
        self._helps: dict[str, str] = {}  # this copy's, in case they can't be written
        if read_only:
            self._database, fault = database.snapshot(self._path)
            self._say(fault and f"The progress file can't be read: {fault}.")
        else:
            self._connect()

    def _connect(self) -> None:
        self._database, notice = database.connect(self._path)
        self._say(notice)

    def _say(self, notice: str | None) -> None:
        if notice and notice != self._told:
            self._told = notice
            self._tell(notice)

    def close(self) -> None:
        self._write()
        self._database.close()

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._database.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self._say(f"The progress file can't be read: {error}.")
            return []

    def _write(self, *statements: _Statement) -> None:
        self._unwritten += statements
        try:
            with self._database:
                for number, (statement, values) in enumerate(self._unwritten):
                    if not number:
                        self._database.execute("BEGIN IMMEDIATE")
                    self._database.execute(statement, values)
            self._unwritten = []
        except sqlite3.Error as error:
            self._say(f"{database.NOT_SAVED}: {error}.")
            if database.is_damage(error):
                self._database.close()
                self._connect()
            with suppress(sqlite3.Error):
                self._database.execute("PRAGMA busy_timeout = 50")  # don't stall every move

    def open_game(self, level: Level) -> SavedGame:
        """The latest unfinished game on this puzzle, or a new one."""
        fresh = SavedGame(level, Game(level.puzzle, level.limit), key := key_of(level))
        fresh.helped = self.was_helped_today(fresh.help_key)
        query = "SELECT id, history, cursor, helped FROM games WHERE key = ? ORDER BY saved DESC"
        for row, history, cursor, had_help in self._read(query, key):
            with suppress(IllegalMoveError, InputError, IndexError, TypeError, AttributeError):
                game = Game.restored(level.puzzle, level.limit, history.split(), cursor)
                helped = bool(had_help) or fresh.helped
                saved = (history, cursor, helped, None)
                return SavedGame(level, game, key, helped, bool(game.moves), row, saved)
        fresh.saved = ("", 0, fresh.helped, None)
        return fresh

    def note_help(self, key: str) -> None:
        """It counts against every game of that puzzle until tomorrow."""
        if self._helps.get(key) != (today := str(date.today())):
            self._helps[key] = today
            self._write(("REPLACE INTO helps VALUES (?, ?)", [key, today]))

    def was_helped_today(self, key: str) -> bool:
        today = str(date.today())
        query = "SELECT 1 FROM helps WHERE key = ? AND day = ?"
        return self._helps.get(key) == today or bool(self._read(query, key, today))

    def is_at_stake(self, level: Level) -> bool:
        """Whether help on it would cost a star."""
        record = self.result(key_of(level))
        is_earned = record is not None and record.stars == MOST_STARS
        return not (is_earned or self.was_helped_today(help_key_of(level)))

    def save(self, saved_game: SavedGame, source: Source, index: int, par: Cost | None) -> None:
        """Each save replaces only the row that this copy last saw, under a new id."""
        game = saved_game.game
        key = saved_game.key
        won = saved_game.game.outcome is Outcome.WON
        if not game.position.depth:  # an earlier day's help ends with the game that had it
            saved_game.helped = self.was_helped_today(saved_game.help_key)
        elif won:  # another screen or copy may have helped
            saved_game.helped |= self.was_helped_today(saved_game.help_key)
        history, cursor = game.record()
        now = (" ".join(history), cursor, saved_game.helped, par if won else None)
        if not key or now == saved_game.saved:
            return
        statements: list[_Statement] = [("DELETE FROM games WHERE id = ?", [saved_game.row])]
        saved_game.saved = now
        saved_game.row = os.urandom(8).hex()
        if won:
            unaided = None if saved_game.helped else game.spent
            statements.append((_MERGE_RESULT, [key, *map(_stored, (game.spent, unaided, par))]))
            statements.append(("DELETE FROM levels WHERE key NOT IN (SELECT key FROM games)", []))
            if source.day:
                is_on_time = source.day == str(date.today())
                statements.append((_MERGE_DAILY, [source.day, key, is_on_time, game.puzzle.kind]))
        else:
            place = json.dumps(Bookmark(source.name, source.path, index, source.day))
            row = [saved_game.row, key, *now[:3], place, time.time()]
            statements.append(("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row))
            if not self._unwritten and not self._read("SELECT 1 FROM levels WHERE key = ?", key):
                text = write_levels([saved_game.level])
                statements.append(("REPLACE INTO levels VALUES (?, ?)", [key, text]))
        self._write(*statements)

    def results(self) -> dict[str, Record]:
        rows = self._read(f"SELECT * FROM results WHERE {_IS_RESULT}")
        return {key: _record(result[:3]) for key, *result in rows}

    def unfinished(self) -> set[str]:
        return {key for (key,) in self._read("SELECT key FROM games WHERE cursor > 0")}

    def latest(self) -> tuple[Level, Bookmark] | None:
        """The last game that can go on: not one whose rules file has changed, or is not loaded."""
        query = "SELECT key, text, place FROM games JOIN levels USING (key) WHERE cursor > 0"
        for key, text, place in self._read(f"{query} ORDER BY saved DESC LIMIT 20"):
            with suppress(ValueError, TypeError):
                level = loads(text)[0]
                if not level.puzzle.edition or key_of(level) == key:
                    return level, Bookmark(*json.loads(place))
        return None

    def unfinished_level(self, key: str) -> Level | None:
        """The level of this key, while a game of it is under way."""
        for (text,) in self._read("SELECT text FROM levels WHERE key = ?", key):
            with suppress(ValueError, TypeError):
                return loads(text)[0]
        return None

    def unfinished_daily(self, day: date) -> Level | None:
        """That day's level as it was begun, which a later release might not make again."""
        query = "SELECT key FROM games WHERE cursor > 0 AND place LIKE ? ORDER BY saved DESC"
        keys = self._read(query, f'%, "{day}"]')
        return self.unfinished_level(keys[0][0]) if keys else None

    def result(self, key: str) -> Record | None:
        query = f"SELECT best, unaided, par FROM results WHERE key = ? AND {_IS_RESULT}"
        return next((_record(row) for row in self._read(query, key)), None)

    def dailies(self) -> Dailies:
        """Those that were solved."""
        query = "SELECT day, on_time, kind, best, unaided, par FROM dailies NATURAL JOIN results"
        solved = Dailies()
        for text, is_on_time, kind, *record in self._read(f"{query} WHERE {_IS_RESULT}"):
            with suppress(ValueError, TypeError):
                day = date.fromisoformat(text)
                solved.records[day] = _record(record)
                solved.kinds[day] = kind
                solved.on_time |= {day} if is_on_time else set()
        return solved

    def run(self) -> tuple[str, int, int, str] | None:
        """The endless run: its seed, round and aim, and the key of that round's puzzle."""
        query = "SELECT seed, CAST(round AS INTEGER), CAST(aim AS INTEGER), key FROM run"
        return next(iter(self._read(query)), None)

    def save_run(self, seed: str, number: int, aim: int, key: str) -> None:
        self._write(("REPLACE INTO run VALUES (1, ?, ?, ?, ?)", [seed, number, aim, key]))
