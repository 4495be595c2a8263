"""Starting the server, and what every request passes before it reaches a route."""
