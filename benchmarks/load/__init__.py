"""What a server can bear. docs/load.md gives the method and the figures."""
