"""Readers and writers for the texts that puzzles come in."""
