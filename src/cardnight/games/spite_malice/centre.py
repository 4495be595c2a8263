"""What may go on a centre pile, given its height and the wild cards that are in it."""

from typing import Final, final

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

#: In a pile, unless wild cards are free.
MOST_WILDS: Final = 2


def is_wild(card: Card) -> bool:
    return card.is_among(WILD)


def rank_of(card: Card) -> int:
    """Kings and jokers are alike, so a joker goes by the king's rank."""
    return KING if card.bit & WILD else card.rank


@final
class Wilds:
    """Where a wild card may go."""

    def __init__(self, never_as: tuple[int, ...], rationed: CardSet) -> None:
        self.never_as = never_as
        #: The cards that count against a pile's limit of wild cards.
        self.rationed = rationed

    def cards_that_fit(self, height: int, wilds: int) -> CardSet:
        rank = height + 1
        takes_a_wild = wilds < MOST_WILDS and rank not in self.never_as
        return of_rank(rank) | WILD if takes_a_wild else of_rank(rank)

    def fit_refusal(self, card: Card, height: int, wilds: int) -> Phrase | None:
        rank = height + 1
        if card.is_among(self.cards_that_fit(height, wilds)):
            return None
        if rank == ACE and ACE in self.never_as:
            return Phrase("Only an ace starts a new pile, not {card}.", card=card)
        if rank == ACE:
            return Phrase("Only an ace or a wild card starts a new pile, not {card}.", card=card)
        if not is_wild(card):
            return Phrase("That pile needs its {rank:rank} next, not {card}.", rank=rank, card=card)
        if rank in self.never_as:
            return Phrase("A wild card cannot stand for the {rank:rank}.", rank=rank)
        return Phrase("That pile has its two wild cards, so it needs a real {rank:rank}.", rank=rank)


LIMITED_WILDS: Final = Wilds((ACE, 2, 7), WILD)
FREE_WILDS: Final = Wilds((), 0)
