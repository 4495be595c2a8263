"""What one seat knows of a position, and the deals that would fit it."""
