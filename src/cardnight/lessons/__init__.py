"""Lessons that you play: staged deals, read from the files in a game's folder. They know no host."""
