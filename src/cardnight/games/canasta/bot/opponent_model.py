"""The kinds of card that a rival is more or less likely to have kept."""

from typing import Final, final

from cardnight.engine.ai.opponent_model import OpponentModel
from cardnight.engine.cards.cards import Card, CardSet, count_by_rank, of_rank
from cardnight.games.canasta.melds import JOKERS, TWOS, is_red_three, is_wild
from cardnight.games.canasta.rules import Canasta

#: The stages are early, midway and late in the hand; and down to a few cards.
_KINDS_A_STAGE: Final = 28
KINDS: Final = 4 * _KINDS_A_STAGE


@final
class CanastaOpponent(OpponentModel):
    def __init__(self, table: Canasta, seat: int, likelihoods: list[int], thrown: CardSet) -> None:
        super().__init__(table.hands[seat], likelihoods)
        self._table, self._seat, self._thrown = table, seat, thrown
        self._counts = count_by_rank(self.hand.cards)
        stock = len(table.stock)
        stage = 3 if len(self.hand) <= 3 else 0 if stock > 72 else 1 if stock > 52 else 2
        self._first_kind = _KINDS_A_STAGE * stage

    def could_hold(self, card: Card) -> bool:
        return not is_red_three(card)

    def kinds(self, held: Card, other: Card) -> tuple[int, int]:
        rest = self._counts.copy()
        rest[held.rank] -= 1
        return self._first_kind + self._kind(held, rest), self._first_kind + self._kind(other, rest)

    def note_trade(self, held: Card, other: Card) -> None:
        self._counts[held.rank] -= 1
        self._counts[other.rank] += 1

    def _kind(self, card: Card, rest: list[int]) -> int:
        """A wild card, a card that fits a meld, or else by its fellows, who threw its like, and its risk."""
        table = self._table
        if is_wild(card):
            return int(rest[JOKERS] + rest[TWOS] > 0)
        if table.meld(self._seat, card.rank).cards:
            return 2 + int(table.is_frozen())
        alike = of_rank(card.rank)
        thrown = 2 if self._thrown & alike else int(table.pile.holds_any(alike))
        is_unsafe = bool(table.meld(table.left_of(self._seat), card.rank).cards)
        return 4 + min(rest[card.rank], 3) + 4 * thrown + 12 * int(is_unsafe)
