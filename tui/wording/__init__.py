"""What the commands and the app both say."""
