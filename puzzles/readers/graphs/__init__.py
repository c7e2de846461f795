"""Ordinary graphs, as people keep them, read as mazes."""
