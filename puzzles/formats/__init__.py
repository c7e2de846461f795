"""Readers for the texts that puzzles come in."""
