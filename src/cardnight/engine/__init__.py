"""Cards, zones, chance, views and records. The engine knows no game, and has no clock and no I/O."""
