"""The player's results and unfinished games, in SQLite."""
