"""The strict, versioned formats: level files and share codes. Also writes the judges' input."""
