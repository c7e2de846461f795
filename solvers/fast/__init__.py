"""Quicker oracles. A kind names its own in its record."""
