"""The sockets over which browsers follow a table, or step through a finished game."""
