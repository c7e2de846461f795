"""Puzzles being edited. A draft is immutable and may be invalid; each edit returns a new one."""
