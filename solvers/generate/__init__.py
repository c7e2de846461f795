"""New puzzles: climb from a random draft by small edits, and keep the misleading ones."""
