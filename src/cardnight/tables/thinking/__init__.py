"""Searches for bots and hints, which run in worker processes."""
