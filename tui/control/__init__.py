"""What every controller is made of. Nothing here needs Textual."""
