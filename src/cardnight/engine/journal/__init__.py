"""What a game writes down as it is played."""
