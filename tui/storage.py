"""The folder for the player's data, and safe writing."""

import os
import shutil
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("FEWEST_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("fewest", appauthor=False)


def own_levels_folder() -> Path:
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
        if target.exists():
            shutil.copymode(target, temporary)
        os.replace(temporary, target)
    finally:
        temporary.unlink(missing_ok=True)
