"""Speed and memory against textbook programs. Run `make bench`."""
