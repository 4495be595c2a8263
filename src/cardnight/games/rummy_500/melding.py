"""What may be taken from the pile, melded, laid off and discarded, so that the turn can always end."""

from collections.abc import Sequence
from typing import Final

from cardnight.engine.cards.cards import ACE, DECK, HIDDEN, Card, CardSet, card_set, size_of
from cardnight.engine.errors import listing
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Words, show
from cardnight.games.rummy_500.melds import (
    MOST_MELDS_A_DECK,
    cards_of,
    cards_short,
    extensions,
    is_set,
    layable_on,
    meld_name,
    meld_refusal,
    trios_among,
    ways_down,
)
from cardnight.games.rummy_500.verbs import DISCARD, LAY, MELD

MELDING_FACTS: Final = ("makers", "scorers", "owed", "barred")


class Melding(Rules):
    """Twins are interchangeable, so playing either one counts as playing the card that was taken."""

    def __init__(self, setup: Setup, decks: int) -> None:
        super().__init__(setup, DECK * decks)
        self.hands = self.a_hand_each()
        self.pile = self.face_up("pile")
        self.melds = [self.face_up(f"meld{number}") for number in range(1, decks * MOST_MELDS_A_DECK + 1)]
        #: The seat that started each meld so far.
        self.makers: list[int] = []
        #: For each meld so far, the seat that scores each of its cards.
        self.scorers: list[list[int]] = []
        #: The card taken from under the top of the pile, until it is on the table; otherwise `HIDDEN`.
        self.owed = HIDDEN
        #: The card taken from the top of the pile, which may not be discarded; otherwise `HIDDEN`.
        self.barred = HIDDEN

    def meld_sets(self) -> list[CardSet]:
        return [self.melds[at].bits for at in range(len(self.makers))]

    def melds_after(self, move: Move) -> list[CardSet]:
        melds = self.meld_sets()
        if move.form is MELD:
            melds.append(card_set(move.cards))
        else:
            melds[move.number - 1] |= move.card.bit
        return melds

    def laid_by(self, seat: int) -> list[Card]:
        laid: list[Card] = []
        for at, scorers in enumerate(self.scorers):
            for place, scorer in enumerate(scorers):
                if scorer == seat:
                    laid.append(self.melds[at].cards[place])
        return laid

    def low_aces_of(self, seat: int) -> list[Card]:
        melds = [self.melds[at].cards for at, scorers in enumerate(self.scorers) if scorers[0] == seat]
        return [meld[0] for meld in melds if meld[0].rank == ACE and not is_set(meld)]

    def misfit(self, hand: Zone) -> int:
        """A seat that took from the pile holds what it needs to finish its turn."""
        if hand is not self.hands[self.seat]:
            return 0
        held, melds = hand.bits, self.meld_sets()
        if self.owed is not HIDDEN:
            return cards_short(self.owed, held, melds)
        return int(self.barred is not HIDDEN and is_stranded(self.barred, held, melds))

    def depths_to_take(self, seat: int) -> list[int]:
        """The places from which the seat may take the pile, deepest first."""
        pile, melds, held = self.pile.cards, self.meld_sets(), self.hands[seat].bits
        in_reach = ways_down(held | self.pile.bits, melds)
        depths: list[int] = []
        for depth in range(len(pile) - 1, -1, -1):
            card = pile[depth]
            held |= card.bit
            if depth == len(pile) - 1:
                if not is_stranded(card, held, melds):
                    depths.append(depth)
            elif card.bit & in_reach and card.bit & ways_down(held, melds):
                depths.append(depth)
        depths.reverse()
        return depths

    def plays(self, seat: int) -> list[Move]:
        hand, moves = self.hands[seat], self.ways_to_score(seat)
        if self.owed is HIDDEN and not self._must_lay_off(hand):
            for card in _distinct_cards(hand):
                if card is not self.barred:
                    moves.append(DISCARD(card))
        return moves

    def ways_to_score(self, seat: int) -> list[Move]:
        """The seat's melds and lay-offs."""
        held, cards = self.hands[seat].bits, _distinct_cards(self.hands[seat])
        moves = [MELD.of(cards_of(trio)) for trio in trios_among(cards, held)]
        for at in range(len(self.makers)):
            if ends := held & extensions(self.melds[at].bits):
                moves += [LAY(card, at + 1) for card in cards if card.bit & ends]
        if self.owed is HIDDEN and self.barred is HIDDEN:
            return moves
        return [move for move in moves if self._dead_end(seat, move) is None]

    def _must_lay_off(self, hand: Zone) -> bool:
        return len(hand.cards) == 1 and hand.bits & layable_on(self.meld_sets()) != 0

    def held_after(self, seat: int, played: CardSet) -> CardSet:
        """What is left after playing one each of some cards: their twins stay."""
        left = 0
        for card in self.hands[seat].cards:
            if card.bit & played:
                played ^= card.bit
            else:
                left |= card.bit
        return left

    def play_refusal(self, seat: int, move: Move) -> Words | None:
        if missing := self.not_in_hand(self.hands[seat], move.cards):
            return missing
        if move.form is DISCARD:
            return self._discard_refusal(seat, move.card)
        unfit = meld_refusal(move.cards) if move.form is MELD else self.lay_refusal(move.card, move.number)
        return unfit or self._dead_end(seat, move)

    def lay_refusal(self, card: Card, number: int) -> Words | None:
        if number > len(self.makers):
            return f"There is no meld {number}." if self.makers else "There is no meld to lay off on yet."
        meld = self.melds[number - 1].cards
        ends = extensions(card_set(meld))
        if card.bit & ends:
            return None
        wanted = listing([show(end) for end in DECK if end.bit & ends])
        reason = f"takes only {wanted}" if wanted else "is complete"
        return f"{show(card)} does not fit: meld {number} ({meld_name(meld)}) {reason}."

    def _discard_refusal(self, seat: int, card: Card) -> Words | None:
        if self.owed is not HIDDEN:
            return f"You took {show(self.owed)} from under the top, so meld it or lay it off first."
        if card is self.barred:
            return f"You have just taken {show(card)}, so you cannot discard it this turn."
        if self._must_lay_off(self.hands[seat]):
            return f"Your last card fits a meld, so you cannot discard it: lay off {show(card)}."
        return None

    def _dead_end(self, seat: int, move: Move) -> Words | None:
        """Why the turn could not be finished after this meld or lay-off."""
        played = card_set(move.cards)
        if played & (self.owed.bit | self.barred.bit):
            return None
        held, after = self.held_after(seat, played), self.melds_after(move)
        if self.owed is not HIDDEN and not self.owed.bit & ways_down(held, after):
            return f"That would leave no way to play {show(self.owed)}, which you took from under the top."
        if is_stranded(self.barred, held, after):
            return f"That would leave only {show(self.barred)}, which you can neither lay off nor discard."
        return None

    def meld(self, seat: int, cards: Sequence[Card]) -> tuple[Card, ...]:
        meld = cards_of(card_set(cards))
        self.hands[seat].move_each(meld, self.melds[len(self.makers)])
        self.makers.append(seat)
        self.scorers.append([seat] * len(meld))
        self._settle_take(card_set(meld))
        return meld

    def lay(self, seat: int, card: Card, number: int) -> None:
        meld, scorers = self.melds[number - 1], self.scorers[number - 1]
        # An ace that fits both ends of a run goes high, where it may be worth more.
        if card.rank == meld.cards[0].rank - 1 and card.ace_high != meld.top.rank + 1:
            self.hands[seat].move_under(card, meld)
            scorers.insert(0, seat)
        else:
            self.hands[seat].move(card, meld)
            scorers.append(seat)
        self._settle_take(card.bit)

    def _settle_take(self, played: CardSet) -> None:
        if played & (self.owed.bit | self.barred.bit):
            self.owed = self.barred = HIDDEN


def _distinct_cards(hand: Zone) -> list[Card]:
    return hand.cards if size_of(hand.bits) == len(hand.cards) else hand.distinct_cards()


def is_stranded(barred: Card, held: CardSet, melds: list[CardSet]) -> bool:
    """Whether a hand is nothing but the card that it may not discard, with nowhere to lay it."""
    return held == barred.bit and not held & layable_on(melds)
