"""The progress file stands alone, and takes in the write-ahead log that older files have."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from tui.storage import database

RESULT = "INSERT INTO results VALUES ('key', 3, 3, 3)"


def results(connection):
    with closing(connection):
        return connection.execute("SELECT key FROM results").fetchall()


@pytest.fixture
def with_a_log(tmp_path):
    """As a closed terminal left it: the result is only in the log."""
    live, _ = database.connect(tmp_path / "live" / "progress.db")
    with closing(live):
        live.execute("PRAGMA journal_mode = WAL")
        live.execute(RESULT)
        shutil.copytree(
            tmp_path / "live", tmp_path / "left", ignore=shutil.ignore_patterns("*-shm")
        )
    assert (tmp_path / "left" / "progress.db-wal").stat().st_size
    return tmp_path / "left" / "progress.db"


def test_a_copy_of_the_file_has_the_latest_result(tmp_path):
    live, _ = database.connect(tmp_path / "progress.db")
    with closing(live):
        live.execute(RESULT)
        shutil.copyfile(tmp_path / "progress.db", tmp_path / "copy.db")
    assert results(sqlite3.connect(tmp_path / "copy.db")) == [("key",)]


def test_a_log_is_taken_in_even_if_it_was_left_read_only(with_a_log):
    os.chmod(f"{with_a_log}-wal", stat.S_IREAD)
    connection, notice = database.connect(with_a_log)
    connection.execute("INSERT INTO results VALUES ('new', 1, 1, 1)")
    assert (notice, os.listdir(with_a_log.parent)) == (None, ["progress.db"])
    assert results(connection) == [("key",), ("new",)]


def test_a_snapshot_through_a_copy_has_what_is_in_the_log(with_a_log):
    assert results(database._in_memory_by_a_copy(with_a_log)) == [("key",)]
