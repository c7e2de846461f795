"""Watching the textbook search."""
