"""Opening a file or a paste."""
