"""The middle of a turn: what may be melded, laid off and discarded, so that the turn can always end."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import ACE, DECK, HIDDEN, Card, without
from cardnight.engine.cards.melds import as_laid, is_set, playable, those_that_fit, trios_among
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Phrase
from cardnight.games.rummy_500.melds import (
    MOST_MELDS_A_DECK,
    cards_short,
    fits_any,
    is_stranded,
    lay_off_refusal,
    meld_refusal,
)
from cardnight.games.rummy_500.verbs import DISCARD, LAY, MELD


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

    def melds_made(self) -> list[list[Card]]:
        return [meld.cards for meld in self.melds[: len(self.makers)]]

    def laid_by(self, seat: int) -> list[Card]:
        melds = zip(self.melds, self.scorers, strict=False)
        return [card for meld, scorers in melds for at, card in enumerate(meld.cards) if scorers[at] == seat]

    def low_aces_of(self, seat: int) -> list[Card]:
        melds = [self.melds[at].cards for at, scorers in enumerate(self.scorers) if scorers[0] == seat]
        return [meld[0] for meld in melds if meld[0].rank == ACE and not is_set(meld)]

    def plays(self, seat: int) -> list[Move]:
        moves = self.ways_to_score(seat)
        if self.owed is HIDDEN and not self._must_lay_off(seat):
            moves += [DISCARD(card) for card in self.hands[seat].distinct_cards() if card is not self.barred]
        return moves

    def ways_to_score(self, seat: int) -> list[Move]:
        """The seat's melds and lay-offs. A longer meld is one of three cards, and then lay-offs."""
        hand = self.hands[seat].distinct_cards()
        moves = [MELD.of(trio) for trio in trios_among(hand)]
        for number, meld in enumerate(self.melds_made(), 1):
            for card in those_that_fit(hand, meld):
                moves.append(LAY(card, number))
        return [move for move in moves if not self._dead_end(seat, move)]

    def play_refusal(self, seat: int, move: Move) -> Phrase | None:
        if missing := self.not_in_hand(self.hands[seat], move.cards):
            return missing
        if move.form is MELD:
            return meld_refusal(move.cards) or self._dead_end(seat, move)
        if move.form is LAY:
            return lay_off_refusal(move.card, move.number, self.melds_made()) or self._dead_end(seat, move)
        return self._discard_refusal(seat, move.card)

    def _discard_refusal(self, seat: int, card: Card) -> Phrase | None:
        if self.owed is not HIDDEN:
            return Phrase(
                "You took {owed} from under the top, so meld it or lay it off first.", owed=self.owed
            )
        if card is self.barred:
            return Phrase("You have just taken {card}, so you cannot discard it this turn.", card=card)
        if self._must_lay_off(seat):
            return Phrase("Your last card fits a meld, so you cannot discard it: lay off {card}.", card=card)
        return None

    def _must_lay_off(self, seat: int) -> bool:
        hand = self.hands[seat].cards
        return len(hand) == 1 and fits_any(hand[0], self.melds_made())

    def _dead_end(self, seat: int, move: Move) -> Phrase | None:
        """Why the turn could not be finished after this meld or lay-off."""
        card = self.barred if self.owed is HIDDEN else self.owed
        if card is HIDDEN or card in move.cards:
            return None
        hand, melds = without(self.hands[seat].cards, move.cards), self.melds_made()
        if move.form is MELD:
            melds.append(list(move.cards))
        else:
            melds[move.number - 1] = [*melds[move.number - 1], move.card]
        if card is self.owed and card not in playable(hand, melds):
            return Phrase(
                "That would leave no way to play {card}, which you took from under the top.", card=card
            )
        if card is self.barred and is_stranded(card, hand, melds):
            return Phrase(
                "That would leave only {card}, which you can neither lay off nor discard.", card=card
            )
        return None

    def misfit(self, hand: Zone) -> int:
        """A seat that took from the pile holds what it needs to finish its turn."""
        if hand is not self.hands[self.seat]:
            return 0
        if self.owed is not HIDDEN:
            return cards_short(self.owed, hand.cards, self.melds_made())
        return int(self.barred is not HIDDEN and is_stranded(self.barred, hand.cards, self.melds_made()))

    def meld(self, seat: int, cards: Sequence[Card]) -> None:
        self.hands[seat].move_each(as_laid(cards), self.melds[len(self.makers)])
        self.makers.append(seat)
        self.scorers.append([seat] * len(cards))
        self._settle_take(cards)

    def lay_off(self, seat: int, card: Card, number: int) -> None:
        meld, scorers = self.melds[number - 1], self.scorers[number - 1]
        # An ace that fits both ends of a run goes high, where it may be worth more.
        if card.rank == meld.cards[0].rank - 1 and card.ace_high != meld.top.rank + 1:
            self.hands[seat].move_under(card, meld)
            scorers.insert(0, seat)
        else:
            self.hands[seat].move(card, meld)
            scorers.append(seat)
        self._settle_take([card])

    def _settle_take(self, played: Sequence[Card]) -> None:
        if self.owed in played or self.barred in played:
            self.owed = self.barred = HIDDEN
