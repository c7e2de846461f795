"""Finds puzzles in loose text: pages, comments and code. It forgives what `formats` would not."""
