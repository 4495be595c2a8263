"""What may go on a centre pile."""

from typing import Final, final

from cardnight.engine.cards.cards import ACE, JOKER, KING, QUEEN, RANK_NAMES, Card, CardSet, of_rank
from cardnight.engine.words.phrases import show

ACES: Final = of_rank(ACE)
WILD: Final = of_rank(KING) | JOKER.bit
FULL_PILE: Final = QUEEN

MOST_WILDS: Final = 2


def is_wild(card: Card) -> bool:
    return bool(card.bit & WILD)


@final
class Fit:
    """A pile is judged by its height, and by how many of the `rationed` cards are in it."""

    def __init__(self, never_wild: tuple[int, ...], rationed: CardSet) -> None:
        self.never_wild = never_wild
        self.rationed = rationed
        #: The ranks that no wild card can stand for, a bit for each.
        self.scarce_ranks = sum([1 << rank for rank in never_wild])

    def cards(self, height: int, wilds: int) -> CardSet:
        rank = height + 1
        return of_rank(rank) if rank in self.never_wild or wilds >= MOST_WILDS else of_rank(rank) | WILD

    def refusal(self, card: Card, height: int, wilds: int) -> str | None:
        if card.bit & self.cards(height, wilds):
            return None
        if not height:
            starters = "an ace" if ACE in self.never_wild else "an ace or a wild card"
            return f"Only {starters} starts a new pile, not {show(card)}."
        wanted = RANK_NAMES[height + 1]
        if not is_wild(card):
            return f"That pile needs its {wanted} next, not {show(card)}."
        if height + 1 in self.never_wild:
            return f"A wild card cannot stand for the {wanted}."
        return f"That pile has its two wild cards, so it needs a real {wanted}."


LIMITED_WILDS: Final = Fit((ACE, 2, 7), WILD)
FREE_WILDS: Final = Fit((), 0)
