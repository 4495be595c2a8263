"""A hosted solitaire's deal, and a player's wins."""
