"""The calendar of daily puzzles."""
