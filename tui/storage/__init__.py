"""What is kept between runs: settings, progress, drafts and level files."""
