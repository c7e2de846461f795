"""The built-in packs."""

import os

FOLDER = os.path.dirname(__file__)


def pack_path(name: str) -> str:
    """Where the built-in pack of this name is."""
    return os.path.join(FOLDER, f"{name}.toml")
