"""What may go on a centre pile."""

from typing import Final

from cardnight.engine.cards import ACE, JOKER, KING, QUEEN, RANK_NAMES, Card, CardSet, of_rank
from cardnight.engine.phrases import show

WILD: Final = of_rank(KING) | JOKER.bit
MOST_WILDS: Final = 2
FULL_PILE: Final = QUEEN
NEVER_WILD: Final[tuple[int, ...]] = (ACE, 2, 7)


def is_wild(card: Card) -> bool:
    return bool(card.bit & WILD)


def fitting(height: int, wilds: int) -> CardSet:
    """The cards that go on a pile of this many cards, with this many wild ones among them."""
    rank = height + 1
    return of_rank(rank) if rank in NEVER_WILD or wilds >= MOST_WILDS else of_rank(rank) | WILD


def fit_refusal(card: Card, height: int, wilds: int) -> str | None:
    if card.bit & fitting(height, wilds):
        return None
    if not height:
        return f"Only an ace starts a new pile, not {show(card)}."
    wanted = RANK_NAMES[height + 1]
    if not is_wild(card):
        return f"That pile needs its {wanted} next, not {show(card)}."
    if height + 1 in NEVER_WILD:
        return f"A wild card cannot stand for the {wanted}."
    return f"That pile has its two wild cards, so it needs a real {wanted}."
