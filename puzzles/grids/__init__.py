"""What the kinds that are played on a board share: rows of symbols, tiles, pushes and notation."""
