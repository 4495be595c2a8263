"""Tables as a server runs them: in memory, on a clock, and committed before they are announced."""
