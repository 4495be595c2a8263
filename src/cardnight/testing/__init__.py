"""The checks that every game must pass, and tools for a game's own tests."""
