"""A hosted solitaire's deal, the solver's answers, and a player's wins."""
