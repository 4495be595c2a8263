"""Hosted games: seats, pauses, bots at a human pace, and storage. No HTTP."""
