"""The commands that list, play and replay games, and the flags that all commands share."""
