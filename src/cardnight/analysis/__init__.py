"""Questions about games: can this deal be won, and how do many games come out?"""
