"""Playing a level by hand, with the solver at hand."""
