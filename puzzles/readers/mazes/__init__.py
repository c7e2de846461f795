"""Pictures of mazes, as people draw them, read as escape levels."""
