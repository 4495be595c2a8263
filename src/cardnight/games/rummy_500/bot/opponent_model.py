"""The kinds of card that a rival is more or less likely to have kept."""

from typing import Final, final

from cardnight.engine.ai.opponent_model import OpponentModel
from cardnight.engine.cards.cards import JOKER, TEN, Card, CardSet, of_rank
from cardnight.engine.cards.meld_masks import completing, neighbours, pairing
from cardnight.games.rummy_500.rules import Rummy500

#: The stages are early, midway and late in the hand; and down to a few cards.
_KINDS_A_STAGE: Final = 48
KINDS: Final = 4 * _KINDS_A_STAGE


@final
class RummyOpponent(OpponentModel):
    def __init__(self, table: Rummy500, seat: int, likelihoods: list[int], thrown: CardSet) -> None:
        super().__init__(table.hands[seat], likelihoods)
        self._unwanted = pairing(thrown)
        stock = len(table.stock)
        self._stage = 3 if len(self.hand) <= 4 else 0 if stock > 31 else 1 if stock > 22 else 2
        self._held, self._pile = self.hand.bits, table.pile.bits
        self._ends = 0
        for meld in table.melds_made():
            self._ends |= meld.takes

    def kinds(self, held: Card, other: Card) -> tuple[int, int]:
        rest = self._held & ~held.bit
        return self._kind(held, rest), self._kind(other, rest)

    def note_trade(self, held: Card, other: Card) -> None:
        self._held = self._held & ~held.bit | other.bit

    def _kind(self, card: Card, rest: CardSet) -> int:
        """By whether it melds or pairs, can be laid off, helps to dig, is high, and suits a discard."""
        melding = completing(rest)
        is_paired = card.bit & neighbours(rest) != 0 or rest & of_rank(card.rank) != 0
        company = 2 if card.bit & melding or card is JOKER else int(is_paired)
        fits = card.bit & self._ends != 0
        digs = (
            completing(rest | card.bit) & ~melding & self._pile != 0 or card.bit & completing(self._pile) != 0
        )
        kind = 8 * company + 4 * int(fits) + 2 * int(digs) + int(card.ace_high >= TEN)
        return _KINDS_A_STAGE * self._stage + 2 * kind + int(card.bit & self._unwanted != 0)
