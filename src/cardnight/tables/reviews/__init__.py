"""Reviews of hosted games: made in a worker a piece at a time, and kept."""
