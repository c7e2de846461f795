"""How a person reaches the puzzles: the commands and the app. Nothing here is public API."""

__version__ = "0.1.0"
