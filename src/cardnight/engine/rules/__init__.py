"""What a game's rules are built from."""
