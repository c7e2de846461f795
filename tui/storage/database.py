"""Opening the progress database: its schema, its migrations, and its faults."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

# Entry n takes a database from version n to n + 1. A released entry never changes.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE results (key TEXT PRIMARY KEY, best INTEGER NOT NULL, unaided INTEGER,"
        " par INTEGER)",
        # A puzzle can have two games, if two running copies played it at once.
        "CREATE TABLE games (id TEXT PRIMARY KEY, key TEXT NOT NULL, history TEXT NOT NULL,"
        " cursor INTEGER NOT NULL, helped INTEGER NOT NULL, place TEXT NOT NULL,"
        " saved REAL NOT NULL)",
        "CREATE INDEX games_by_key ON games (key)",
        "CREATE TABLE levels (key TEXT PRIMARY KEY, text TEXT NOT NULL)",
        "CREATE TABLE dailies (day TEXT PRIMARY KEY, key TEXT NOT NULL)",
    ),
    (
        "CREATE TABLE helps (key TEXT PRIMARY KEY, day TEXT NOT NULL)",
        "ALTER TABLE dailies ADD COLUMN on_time INTEGER NOT NULL DEFAULT 1",
        "CREATE TABLE run (only INTEGER PRIMARY KEY, seed TEXT NOT NULL, round INTEGER NOT NULL,"
        " aim INTEGER NOT NULL, key TEXT NOT NULL)",
    ),
    (
        # A date no longer tells a solved daily's kind. Until now, four kinds took turns.
        "ALTER TABLE dailies ADD COLUMN kind TEXT",
        "UPDATE dailies SET kind = CASE CAST(julianday(day) - 1721424.5 AS INTEGER) % 4"
        " WHEN 0 THEN 'coins' WHEN 1 THEN 'knight' WHEN 2 THEN 'traps' ELSE 'marbles' END",
        # The scores that an endless run aims at ran from 20 to 200, and now run from 60 to 160.
        "UPDATE run SET aim = 60 + (aim - 20) * 5 / 9",
    ),
]
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_SECONDS_FOR_A_LOCK = 2
NOT_SAVED = "You can play, but progress is not being saved"


class _NewerError(Exception):
    pass


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def connect(path: Path) -> tuple[sqlite3.Connection, str | None]:
    """A usable database, if only in memory, and what the player should be told."""
    notice = None
    try:
        try:
            return _open(path), None
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        aside = set_aside(path)
        notice = f"The progress file was damaged. It is kept as {aside.name}, and a new one begun."
        return _open(path), notice
    except _NewerError:
        return snapshot(None)[0], f"{NOT_SAVED}: the file is from a newer fewest."
    except (sqlite3.Error, OSError) as error:
        return snapshot(path)[0], f"{NOT_SAVED}: {getattr(error, 'strerror', error)}."


def snapshot(path: Path | None) -> tuple[sqlite3.Connection, str | None]:
    """A copy in memory, which leaves the file as it is; or an empty one, and why."""
    fault = None
    if path and os.path.exists(path):
        for read in (_in_memory, _in_memory_by_a_copy):
            try:
                assert path
                return read(path), None
            except (_NewerError, sqlite3.Error, OSError) as error:
                fault = str(error) or "it is from a newer fewest"
    empty = sqlite3.connect(":memory:", isolation_level=None)
    _migrate(empty)
    return empty, fault


def _in_memory(path: Path) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None)
    try:
        with closing(sqlite3.connect(path)) as file:
            file.execute("PRAGMA user_version")  # fails on a lock, where a backup would wait
            file.backup(copy)
        _migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _in_memory_by_a_copy(path: Path) -> sqlite3.Connection:
    """SQLite needs a writable folder to take in a log that was left beside the file."""
    with TemporaryDirectory() as folder:
        for suffix in ("", "-wal", "-journal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{suffix}", Path(folder, f"copy{suffix}"))
        return _in_memory(Path(folder, "copy"))


def _free_the_log(path: Path) -> None:
    """A log takes the file's permissions, and would stay read-only after the file was freed."""
    if os.access(path, os.W_OK):
        for suffix in ("-wal", "-shm"):
            with suppress(OSError):
                shutil.copymode(path, f"{path}{suffix}")


def set_aside(path: Path) -> Path:
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    aside = path.with_name(f"{path.name}.damaged-{stamp}")
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            os.rename(f"{path}{suffix}", f"{aside}{suffix}")
    return aside


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    _free_the_log(path)
    database = sqlite3.connect(path, timeout=_SECONDS_FOR_A_LOCK, isolation_level=None)
    try:
        if not database.execute("PRAGMA page_count").fetchone()[0]:
            database.execute("PRAGMA synchronous = OFF")  # a new file has nothing to lose
        _migrate(database)
        # The file alone then holds every result. This takes in any write-ahead log that it has.
        with suppress(sqlite3.OperationalError):  # another copy has that log open
            database.execute("PRAGMA journal_mode = DELETE")
        database.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        database.close()
        raise
    return database


def _migrate(database: sqlite3.Connection) -> None:
    def version() -> int:
        found: int = database.execute("PRAGMA user_version").fetchone()[0]
        if found > len(MIGRATIONS):
            raise _NewerError
        return found

    is_old = version() < len(MIGRATIONS)
    # First, so that a damaged file is set aside just as it was found.
    if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        damage = sqlite3.DatabaseError("it is damaged")
        damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise damage
    if is_old:
        with database:
            database.execute("BEGIN IMMEDIATE")
            for statements in MIGRATIONS[version() :]:  # again, now that no other copy can write
                for statement in statements:
                    database.execute(statement)
            database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    database.execute("SELECT 1 FROM results, games, levels, dailies, helps, run LIMIT 1")
