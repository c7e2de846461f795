"""A graph as a map of rooms and roads, in characters."""
