"""People, and what they keep from game to game."""
