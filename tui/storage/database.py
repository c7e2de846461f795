"""Opening the progress database: its schema, its migrations, and its faults."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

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
    # Without a writable folder, SQLite opens its log only for a file that is said not to change.
    for mode in ("mode=rw", "immutable=1") if path and os.path.exists(path) else ():
        copy = sqlite3.connect(":memory:", isolation_level=None)
        try:
            with closing(sqlite3.connect(f"{path and path.as_uri()}?{mode}", uri=True)) as file:
                file.execute("PRAGMA user_version")  # fails on a lock, where a backup would wait
                file.backup(copy)
            _migrate(copy)
            return copy, None
        except (_NewerError, sqlite3.Error) as error:
            copy.close()
            fault = str(error) or "it is from a newer fewest"
    empty = sqlite3.connect(":memory:", isolation_level=None)
    _migrate(empty)
    return empty, fault


def set_aside(path: Path) -> Path:
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    aside = path.with_name(f"{path.name}.damaged-{stamp}")
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            os.rename(f"{path}{suffix}", f"{aside}{suffix}")
    return aside


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path, timeout=_SECONDS_FOR_A_LOCK, isolation_level=None)
    try:
        if not database.execute("PRAGMA page_count").fetchone()[0]:
            database.execute("PRAGMA synchronous = OFF")  # a new file has nothing to lose
        _migrate(database)
        with suppress(sqlite3.OperationalError):  # another copy is doing the same
            database.execute("PRAGMA journal_mode = WAL")  # a move then waits for no disk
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
