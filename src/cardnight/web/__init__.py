"""The pages, the JSON API and the sockets. They hold no rule of any game."""
