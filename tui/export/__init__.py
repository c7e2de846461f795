"""Scenes as files for slides and handouts."""
