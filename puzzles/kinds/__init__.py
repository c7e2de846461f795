"""The built-in kinds, a package each: its rules, its judges, and its record for the registry."""
