"""Asking the generator for a puzzle."""
