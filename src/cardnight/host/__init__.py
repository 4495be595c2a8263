"""Decides what happens next in a game with people in it. The server and the terminal each add a clock."""
