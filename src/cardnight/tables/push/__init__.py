"""Web Push, for games that are played by turns."""
