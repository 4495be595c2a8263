"""One folder a game. `cardnight.games` is also a function, so import from here with `from`."""
