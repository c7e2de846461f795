"""The folder for the player's data, and safe writing."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

_PAUSES = (0.01, 0.03, 0.1, 0.3)  # seconds, between tries at replacing a file


def data_folder() -> Path:
    """`FEWEST_HOME`, or else the system's usual place. It may not exist yet."""
    chosen = os.environ.get("FEWEST_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("fewest", appauthor=False)


def own_levels_folder() -> Path:
    """Where pastes are kept, and new levels are saved unless told otherwise."""
    return data_folder().absolute() / "levels"


def write_atomically(path: Path, data: bytes) -> None:
    """A crash or a full disk leaves the old file whole. Links and permissions are kept."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            shutil.copymode(target, temporary)
        _replace(temporary, target)
    finally:
        with suppress(OSError):  # an error here would hide the first
            temporary.unlink()


def _replace(source: Path, target: Path) -> None:
    """Windows refuses for as long as another program, such as a virus scanner, has either open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    return os.replace(source, target)
