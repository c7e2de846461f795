"""Hunts for an input that breaks someone's own solution, and shrinks it."""
