"""The kinds of card that a rival is more or less likely to have kept."""

from typing import Final, final

from cardnight.engine.ai.opponent_model import OpponentModel
from cardnight.engine.ai.weights import weights_beside
from cardnight.engine.cards.cards import Card, count_by_rank, of_rank
from cardnight.games.canasta.melds import JOKERS, TWOS, is_red_three, is_wild
from cardnight.games.canasta.rules import Canasta

#: The stages are early, midway and late in the hand.
_KINDS_A_STAGE: Final = 20
KINDS: Final = 3 * _KINDS_A_STAGE
_LIKELIHOODS: Final[list[int]] = weights_beside(__name__, "likelihoods")


@final
class CanastaOpponent(OpponentModel):
    def __init__(self, table: Canasta, seat: int) -> None:
        super().__init__(table.hands[seat], _LIKELIHOODS)
        self._table, self._seat = table, seat
        self._counts = count_by_rank(self.hand.cards)
        self._first_kind = _KINDS_A_STAGE * (
            0 if len(table.stock) > 72 else 1 if len(table.stock) > 52 else 2
        )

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
        """A wild card, a card that fits a meld, or else by its fellows and how safe it is to discard."""
        table = self._table
        if is_wild(card):
            return int(rest[JOKERS] + rest[TWOS] > 0)
        if table.meld(self._seat, card.rank).cards:
            return 2 + int(table.is_frozen())
        is_in_pile = table.pile.holds_any(of_rank(card.rank))
        is_unsafe = bool(table.meld(table.left_of(self._seat), card.rank).cards)
        return 4 + min(rest[card.rank], 3) + 4 * int(is_in_pile) + 8 * int(is_unsafe)
