"""Rooms: their members, house rules, results and ratings."""
