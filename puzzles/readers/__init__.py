"""Other people's text: where it comes from, which format it is in, and a reader for each."""
