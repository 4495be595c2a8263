"""Why some cards make no meld, and whether a card that was taken can still be played."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards.cards import ACE, DECK, KING, Card
from cardnight.engine.cards.melds import fits, is_meld, is_set, playable, those_that_fit
from cardnight.engine.words.phrases import Phrase

_SMALLEST_MELD: Final = 3
MOST_MELDS_A_DECK: Final = len(DECK) // _SMALLEST_MELD


def meld_name(meld: Sequence[Card]) -> Phrase:
    if is_set(meld):
        return Phrase("{rank:ranks}", rank=meld[0].rank)
    return Phrase("{low} to {high}", low=meld[0], high=meld[-1])


def meld_refusal(cards: Sequence[Card]) -> Phrase | None:
    if is_meld(cards):
        return None
    if len(set(cards)) < len(cards):
        return Phrase("A meld cannot use the same card twice.")
    if len(cards) < _SMALLEST_MELD:
        return Phrase("A meld needs at least three cards.")
    if len({card.suit for card in cards}) > 1:
        return Phrase("A meld is cards of one rank, or a run in one suit.")
    if {KING, ACE, 2} <= {card.rank for card in cards}:
        return Phrase("An ace is high or low: a run cannot go from king through ace to two.")
    return Phrase("A run cannot have gaps.")


def lay_off_refusal(card: Card, number: int, melds: list[list[Card]]) -> Phrase | None:
    if not melds:
        return Phrase("There is no meld to lay off on yet.")
    if number > len(melds):
        return Phrase("There is no meld {number}.", number=number)
    meld = melds[number - 1]
    if fits(card, meld):
        return None
    values = {"card": card, "number": number, "name": meld_name(meld)}
    if ends := those_that_fit(DECK, meld):
        return Phrase(
            "{card} does not fit: meld {number} ({name}) takes only {ends:or}.", ends=ends, **values
        )
    return Phrase("{card} does not fit: meld {number} ({name}) is complete.", **values)


def fits_any(card: Card, melds: list[list[Card]]) -> bool:
    return any(fits(card, meld) for meld in melds)


def is_stranded(barred: Card, hand: list[Card], melds: list[list[Card]]) -> bool:
    """Whether a hand is nothing but the card that it may not discard, with nowhere to lay it."""
    return 0 < hand.count(barred) == len(hand) and not fits_any(barred, melds)


def cards_short(card: Card, hand: list[Card], melds: list[list[Card]]) -> int:
    """How many more cards a hand would need to get this one of its cards onto the table."""
    if card in playable(hand, melds):
        return 0
    helpers = [other for other in DECK if other.rank == card.rank or other.suit == card.suit]
    return 1 if any(card in playable([*hand, helper], melds) for helper in helpers) else 2
