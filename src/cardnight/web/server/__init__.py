"""The server's process: its commands, its settings and its connections."""
