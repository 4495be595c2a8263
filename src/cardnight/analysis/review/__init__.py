"""Looking back at a game: what each choice cost, how the chances went, and what the cards were worth."""
