"""What the games' coaches share."""


def in_tenths(chance: float) -> int:
    """For "about 3 in 10". It is never 0 or 10, which would claim a certainty."""
    return min(max(round(chance * 10), 1), 9)
