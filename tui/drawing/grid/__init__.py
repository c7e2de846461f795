"""A board, its tiles and its pieces, as characters."""
