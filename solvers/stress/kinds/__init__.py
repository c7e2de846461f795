"""Stress inputs. A judge names its own in its record."""
