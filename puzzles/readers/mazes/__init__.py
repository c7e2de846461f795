"""Pictures of mazes, as people draw them, read as escape levels."""

USUAL_WALLS = "#█"
MOVING_AI = r"(?i)\s*+(?:```.*+\s*+)?type\s++\w++\s++(?:(?:height|width)\s++\d++\s++){2}map\b.*+\n?"
