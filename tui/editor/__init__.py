"""Editing levels, with the solver following."""
