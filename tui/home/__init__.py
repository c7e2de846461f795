"""The home screen: every level at hand."""
