"""Watching a route."""
