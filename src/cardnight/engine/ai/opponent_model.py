"""Other seats keep some cards and throw others, so not every deal of the unseen cards is as likely."""

from typing import Final

from mypy_extensions import mypyc_attr

from cardnight.engine.cards.cards import Card, CardSet, card_set, in_order, without
from cardnight.engine.cards.randomness import Random
from cardnight.engine.journal.events import Discarded, Event
from cardnight.engine.rules.zones import Zone

#: How many times each unknown card is offered a trade.
_SWEEPS: Final = 2
#: How many of a seat's discards still say something about its hand.
_TELLING_DISCARDS: Final = 3


@mypyc_attr(allow_interpreted_subclasses=True)
class OpponentModel:
    """Sorts cards into numbered kinds by their use to one hand of a sample, such as "makes a pair".

    `likelihoods` says, for each kind, how much more often such a card is in the hand than in the stock.
    """

    def __init__(self, hand: Zone, likelihoods: list[int]) -> None:
        self.hand = hand
        self._likelihoods = likelihoods

    def kinds(self, held: Card, other: Card) -> tuple[int, int]:
        """The kind of a card in the hand, and that of another card if it were there instead."""
        raise NotImplementedError

    def note_trade(self, held: Card, other: Card) -> None:
        """From now on, `kinds` is asked about a hand that has the other card instead."""
        raise NotImplementedError

    def could_hold(self, card: Card) -> bool:
        return True

    def make_likely(self, known: list[Card], stock: Zone, random: Random) -> None:
        """Trade the hand's cards, but for the known ones, with the stock's, by the Metropolis rule."""
        if not stock.cards:
            return
        spare, unknown = stock.cards.copy(), without(self.hand.cards, known)
        for trial in range(_SWEEPS * len(unknown)):
            at, place = trial % len(unknown), random.below(len(spare))
            held, other = unknown[at], spare[place]
            if self.could_hold(other):
                kind, other_kind = self.kinds(held, other)
                if random.below(self._likelihoods[kind]) < self._likelihoods[other_kind]:
                    unknown[at], spare[place] = other, held
                    self.note_trade(held, other)
        stock.fill(spare)
        self.hand.fill(in_order(known + unknown))


def lately_thrown(events: list[Event], seat: int) -> CardSet:
    discards = [event.card for event in events if isinstance(event, Discarded) and event.seat == seat]
    return card_set(discards[-_TELLING_DISCARDS:])
