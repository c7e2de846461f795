"""The editor's state and logic, apart from its widgets."""
