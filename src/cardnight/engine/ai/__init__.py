"""What a game gives the bots and the solver."""
