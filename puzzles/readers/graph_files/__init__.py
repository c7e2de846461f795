"""The graph formats that say what they are. Each is read into a listing of `graphs`."""
