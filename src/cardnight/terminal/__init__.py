"""Playing in the terminal. It draws scenes, and holds no rule of any game."""
