"""What anyone who runs a game for people must decide. The server and the terminal each add a clock."""
