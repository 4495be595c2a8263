"""What may go on a centre pile, given its height and the wild cards that are in it."""

from typing import Final

from cardnight.engine.cards.cards import (
    ACE,
    DECK_WITH_JOKERS,
    JOKER,
    KING,
    QUEEN,
    Card,
    CardSet,
    card_set,
    of_rank,
)
from cardnight.engine.words.phrases import Phrase

ACES: Final = of_rank(ACE)
WILD: Final = card_set([card for card in DECK_WITH_JOKERS if card.rank == KING or card is JOKER])
FULL_PILE: Final = QUEEN

#: The limits on wild cards, which the house rule of free wilds lifts.
NEVER_WILD: Final[tuple[int, ...]] = (ACE, 2, 7)
MOST_WILDS: Final = 2


def is_wild(card: Card) -> bool:
    return card.is_among(WILD)


def cards_that_fit(height: int, wilds: int, free_wilds: bool) -> CardSet:
    rank = height + 1
    takes_a_wild = free_wilds or (rank not in NEVER_WILD and wilds < MOST_WILDS)
    return of_rank(rank) | WILD if takes_a_wild else of_rank(rank)


def fit_refusal(card: Card, height: int, wilds: int, free_wilds: bool) -> Phrase | None:
    rank = height + 1
    if card.is_among(cards_that_fit(height, wilds, free_wilds)):
        return None
    if rank == ACE and free_wilds:
        return Phrase("Only an ace or a wild card starts a new pile, not {card}.", card=card)
    if rank == ACE:
        return Phrase("Only an ace starts a new pile, not {card}.", card=card)
    if not is_wild(card):
        return Phrase("That pile needs its {rank:rank} next, not {card}.", rank=rank, card=card)
    if rank in NEVER_WILD:
        return Phrase("A wild card cannot stand for the {rank:rank}.", rank=rank)
    return Phrase("That pile has its two wild cards, so it needs a real {rank:rank}.", rank=rank)
