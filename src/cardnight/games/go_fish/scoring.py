"""A point for each set."""

from cardnight.engine.cards.cards import Card
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.words.phrases import Phrase


def tally(seat: int, sets: tuple[list[Card], ...]) -> Tally:
    lines = [Line(Phrase("{rank:ranks}", rank=cards[0].rank), 1, tuple(cards)) for cards in sets]
    return Tally((seat,), lines or [Line(Phrase("No sets"), 0)])
