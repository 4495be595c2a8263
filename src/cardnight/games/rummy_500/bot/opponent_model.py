"""Other seats keep some cards and pass over others, so not every deal of the unseen cards is as likely."""

from typing import Final

from cardnight.engine.ai.network import numbers_in
from cardnight.engine.cards.cards import TEN, Card, CardSet, in_order, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.games.rummy_500.bot import fitted
from cardnight.games.rummy_500.melds import layable_on
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.shapes import completing, neighbours

_KINDS_A_STAGE: Final = 24
KINDS: Final = 4 * _KINDS_A_STAGE
#: By kind: how much more often such a card is in the hand than in the stock.
_LIKELIHOODS: Final = numbers_in(fitted.LIKELIHOODS)
_SWEEPS: Final = 2


def _stage(table: Rummy500, seat: int) -> int:
    """Early, midway or late in the hand; or down to a few cards."""
    if len(table.hands[seat].cards) <= 4:
        return 3
    stock = len(table.stock.cards)
    return 0 if stock > 31 else 1 if stock > 22 else 2


def _kind(rest: CardSet, card: Card, ends: CardSet, pile: CardSet) -> int:
    """What a card is to a seat that holds the rest."""
    melding = completing(rest)
    company = (
        2 if card.bit & melding else int(card.bit & neighbours(rest) != 0 or rest & of_rank(card.rank) != 0)
    )
    digs = completing(rest | card.bit) & ~melding & pile != 0 or card.bit & completing(pile) != 0
    return 8 * company + 4 * int(card.bit & ends != 0) + 2 * int(digs) + int(card.ace_high >= TEN)


def kinds_compared(table: Rummy500, seat: int, card: Card, other: Card) -> tuple[int, int]:
    """For fitting: the kinds of a card of the hand, and of another in its place."""
    rest, ends = table.hands[seat].bits & ~card.bit, layable_on(table.meld_sets())
    stage, pile = _KINDS_A_STAGE * _stage(table, seat), table.pile.bits
    return stage + _kind(rest, card, ends, pile), stage + _kind(rest, other, ends, pile)


def make_likely(sample: Rummy500, seat: int, known: list[Card], random: Random) -> None:
    """Trade the seat's unknown cards with the stock's, by the Metropolis rule."""
    stock, unknown = sample.stock.cards.copy(), sample.hands[seat].cards.copy()
    if not stock:
        return
    for card in known:
        unknown.remove(card)
    held, ends = sample.hands[seat].bits, layable_on(sample.meld_sets())
    stage, pile = _KINDS_A_STAGE * _stage(sample, seat), sample.pile.bits
    for trial in range(_SWEEPS * len(unknown)):
        at, place = trial % len(unknown), random.below(len(stock))
        card, other = unknown[at], stock[place]
        rest = held & ~card.bit
        odds = _LIKELIHOODS[stage + _kind(rest, card, ends, pile)]
        if random.below(odds) < _LIKELIHOODS[stage + _kind(rest, other, ends, pile)]:
            unknown[at], stock[place], held = other, card, rest | other.bit
    sample.stock.fill(stock)
    sample.hands[seat].fill(in_order(known + unknown))
