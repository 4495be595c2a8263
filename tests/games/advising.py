"""Asking the bots and the coach what they would do."""

import cardnight
from cardnight.bots.coach import hint
from cardnight.engine.words.phrases import Voice


def choice(level, game, seat, seed=1):
    return str(cardnight.bot(level, seed).choose(game.view(seat)))


def choices(level, game, seat, tries=20):
    return [choice(level, game, seat, seed) for seed in range(tries)]


def hinted(game, seat):
    """A hint's moves, and its reason as the seat reads it."""
    moves, reason = hint(game.view(seat))
    return "; ".join(map(str, moves)), Voice(you=seat).say(reason)
