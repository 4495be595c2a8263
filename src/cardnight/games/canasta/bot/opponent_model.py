"""Other seats keep some cards and throw others, so not every deal of the unseen cards is as likely."""

from typing import Final

from cardnight.engine.ai.network import numbers_in
from cardnight.engine.cards.cards import Card, count_by_rank, in_order, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.games.canasta.bot import fitted
from cardnight.games.canasta.melds import JOKERS, RED_THREES, TWOS, is_wild
from cardnight.games.canasta.rules import Canasta

_KINDS_A_STAGE: Final = 20
KINDS: Final = 3 * _KINDS_A_STAGE
#: By kind: how much more often such a card is in the hand than in the stock.
_LIKELIHOODS: Final = numbers_in(fitted.LIKELIHOODS)
_SWEEPS: Final = 2


def kind_of(table: Canasta, seat: int, rest: list[int], card: Card) -> int:
    """What a card is to a seat whose other cards have these counts, early, midway or late in the hand."""
    stock = len(table.stock.cards)
    stage = _KINDS_A_STAGE * (0 if stock > 72 else 1 if stock > 52 else 2)
    if is_wild(card):
        return stage + int(rest[JOKERS] + rest[TWOS] > 0)
    if table.meld(seat, card.rank).bits:
        return stage + 2 + int(table.is_frozen())
    is_in_pile = table.pile.bits & of_rank(card.rank) != 0
    is_unsafe = table.meld(table.left_of(seat), card.rank).bits != 0
    return stage + 4 + min(rest[card.rank], 3) + 4 * int(is_in_pile) + 8 * int(is_unsafe)


def kinds_compared(table: Canasta, seat: int, card: Card, other: Card) -> tuple[int, int]:
    """For fitting: the kinds of a card of the hand, and of another in its place."""
    rest = count_by_rank(table.hands[seat].cards)
    rest[card.rank] -= 1
    return kind_of(table, seat, rest, card), kind_of(table, seat, rest, other)


def make_likely(sample: Canasta, seat: int, known: list[Card], random: Random) -> None:
    """Trade the seat's unknown cards with the stock's, by the Metropolis rule."""
    stock, unknown = sample.stock.cards.copy(), sample.hands[seat].cards.copy()
    if not stock:
        return
    held = count_by_rank(unknown)
    for card in known:
        unknown.remove(card)
    for trial in range(_SWEEPS * len(unknown)):
        at, place = trial % len(unknown), random.below(len(stock))
        card, other = unknown[at], stock[place]
        if not other.bit & RED_THREES:
            held[card.rank] -= 1
            odds = _LIKELIHOODS[kind_of(sample, seat, held, card)]
            if random.below(odds) < _LIKELIHOODS[kind_of(sample, seat, held, other)]:
                unknown[at], stock[place] = other, card
            held[unknown[at].rank] += 1
    sample.stock.fill(stock)
    sample.hands[seat].fill(in_order(known + unknown))
