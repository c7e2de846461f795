"""A finished game, move by move against the best."""
