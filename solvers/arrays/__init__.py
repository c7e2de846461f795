"""The array search: whole layers of packed states in numpy, for what no fast solver takes."""
