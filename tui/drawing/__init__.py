"""Scenes as coloured characters. Plain Python, so the commands can print boards too."""
