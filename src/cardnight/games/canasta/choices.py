"""The moves that can be picked from a hand in which twins are alike. They are made once, and kept."""

from itertools import combinations
from typing import Final

from cardnight.engine.cards.cards import DECK, HIDDEN, JOKER, Card, CardSet
from cardnight.engine.notation.moves import Move
from cardnight.games.canasta.melds import FEWEST_NATURALS, MELD_RANKS, SMALLEST_MELD, WILD
from cardnight.games.canasta.verbs import DISCARD, MELD

WILD_CARDS: Final = [card for card in (*DECK, JOKER) if card.bit & WILD]
_DISCARDS: Final = [DISCARD(card) for card in (*DECK, JOKER, HIDDEN)]
#: By rank: each card that a meld could take, as a move.
_ADDITIONS: Final = [
    [MELD(card, rank) for card in [*[card for card in DECK if card.rank == rank], *WILD_CARDS]]
    if rank in MELD_RANKS
    else []
    for rank in range(max(MELD_RANKS) + 1)
]
_NEW_MELDS: Final[dict[int, list[Move]]] = {}


def list_discards(hand: list[Card], moves: list[Move]) -> None:
    """The hand is in order, so that twins are side by side."""
    last = HIDDEN
    for card in hand:
        if card is not last:
            moves.append(_DISCARDS[card.index])
        last = card


def list_additions(rank: int, cards: CardSet, moves: list[Move]) -> None:
    for move in _ADDITIONS[rank]:
        if move.card.bit & cards:
            moves.append(move)


def new_melds(hand: list[Card], rank: int, with_trios: bool, wilds: CardSet) -> list[Move]:
    """The smallest melds of a rank: of naturals alone, and with one of these wild cards."""
    # The key is the wild cards, and in their gaps the rank and a count of the naturals in each suit.
    key = wilds | int(with_trios) | rank << 8
    for card in hand:
        if card.rank == rank:
            key += 1 << 12 + 2 * card.suit
    melds = _NEW_MELDS.get(key)
    if melds is None:
        naturals = [card for card in hand if card.rank == rank]
        choices = _handfuls(naturals, SMALLEST_MELD) if with_trios else []
        for pair in _handfuls(naturals, FEWEST_NATURALS):
            choices += [(*pair, wild) for wild in WILD_CARDS if wild.bit & wilds]
        melds = _NEW_MELDS[key] = [MELD.of(cards, (rank,)) for cards in choices]
    return melds


def _handfuls(cards: list[Card], size: int) -> list[tuple[Card, ...]]:
    return list(dict.fromkeys(combinations(cards, size)))
