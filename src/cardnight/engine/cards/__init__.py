"""Cards, sets of them, and random numbers."""
