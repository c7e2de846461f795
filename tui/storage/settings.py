"""What the app remembers between runs: its settings, and the files opened and saved."""

import json
from contextlib import suppress

from tui.storage.files import data_folder, write_atomically

FORMAT = 1
_MOST_RECENT = 8


class Settings:
    """Reads before each change, so two running copies keep each other's. A file that is damaged
    or newer is left as it is, and changes then last only for this run."""

    def __init__(self) -> None:
        self._path = data_folder() / "settings.json"
        self._values = self._read() or {}

    @property
    def theme(self) -> str | None:
        """The name last chosen, which may no longer be that of a theme."""
        theme = self._values.get("theme")
        return theme if isinstance(theme, str) else None

    @property
    def warns_of_dead_ends(self) -> bool:
        """True unless it was turned off."""
        return self._values.get("dead_ends") is not False

    @property
    def shows_trail(self) -> bool:
        """False unless it was turned on."""
        return self._values.get("trail") is True

    @property
    def recent(self) -> list[str]:
        """The paths of the files last opened, newest first."""
        return self._paths("recent")

    @property
    def own(self) -> list[str]:
        """The level files that the editor has saved."""
        return self._paths("own")

    def add_recent(self, path: str) -> None:
        """Put it first, dropping the oldest from a full list."""
        self._add_path("recent", path, _MOST_RECENT)

    def add_own(self, path: str) -> None:
        """Put it first in a list that drops none."""
        self._add_path("own", path, None)

    def _paths(self, name: str) -> list[str]:
        paths = self._values.get(name)
        return [path for path in paths if isinstance(path, str)] if isinstance(paths, list) else []

    def _add_path(self, name: str, path: str, most: int | None) -> None:
        self._values = self._read() or self._values
        self.change(name, list(dict.fromkeys([path, *self._paths(name)]))[:most])

    def change(self, name: str, value: object) -> None:
        """Set one value, and write the file if that can be done."""
        stored = self._read()
        self._values = self._values | (stored or {}) | {"format": FORMAT, name: value}
        if stored is not None:
            with suppress(OSError):  # play goes on without a writable disk
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path, json.dumps(self._values, indent=2).encode())

    def _read(self) -> dict[str, object] | None:
        try:
            values = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, RecursionError):
            return None
        return values if isinstance(values, dict) and values.get("format") == FORMAT else None
