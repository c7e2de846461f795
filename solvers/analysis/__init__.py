"""What can be said of a level beyond its par, for a designer or a hint."""
