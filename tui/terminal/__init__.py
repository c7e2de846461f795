"""What stands between a real terminal and the app: input, the clipboard and ASCII."""
