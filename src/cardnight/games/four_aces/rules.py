"""Four Aces: discard any top card that a higher one of its suit outranks, until only the aces are left."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, Card
from cardnight.engine.journal.events import Discarded
from cardnight.engine.notation.grammar import CARD, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.four_aces.events import DealtRow, Moved

PILES: Final[tuple[int, ...]] = (1, 2, 3, 4)

DISCARD: Final = Verb("discard", CARD, does="discard a card that a higher one of its suit outranks")
MOVE: Final = Verb("move", CARD, Number("pile", 1, len(PILES)), does="move a card to an empty pile")
DEAL: Final = Verb("deal", does="deal a card onto each pile", reveals=True)

_CARDS_TO_DISCARD: Final = 48


def outranks(card: Card, other: Card) -> bool:
    return card.suit == other.suit and card.ace_high > other.ace_high


class FourAces(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (DISCARD, MOVE, DEAL)
    VICTORY: ClassVar[Words] = Phrase("Only the four aces are left.")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.any_card_moves = setup.word("move") == "any"
        self.piles = [self.face_up(f"pile{number}") for number in PILES]
        self.discards = self.face_down("discards")

    def lay_out(self) -> None:
        self.deal_round(self.piles, 1)

    def outranked(self) -> list[Card]:
        tops = self.tops()
        return [card for card in tops if any(outranks(top, card) for top in tops)]

    def may_move(self, card: Card) -> bool:
        return self.any_card_moves or card.rank == ACE

    def moves(self, seat: int) -> list[Move]:
        empty = [number for number in PILES if not self.piles[number - 1].cards]
        movable = [pile.top for pile in self.piles if len(pile) > 1 and self.may_move(pile.top)]
        moves = [MOVE(card, number) for card in movable for number in empty]
        discards = [DISCARD(card) for card in self.outranked()]
        return [*moves, DEAL()] if self.stock.cards and not discards else moves + discards

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if move.form is DEAL:
            if not self.stock.cards:
                return Phrase("The stock is used up.")
            return Phrase("Discard what you can before you deal again.") if self.outranked() else None
        if move.form is MOVE:
            return self.not_showing(move.cards) or self._move_refusal(move.card, move.number)
        return self.not_showing(move.cards) or self._discard_refusal(move.card)

    def _discard_refusal(self, card: Card) -> Phrase | None:
        if card in self.outranked():
            return None
        if card.rank == ACE:
            return Phrase("Aces are high, and are never discarded.")
        return Phrase(
            "{card} can go only when a higher {s:suit} is on top of another pile.", card=card, s=card.suit
        )

    def _move_refusal(self, card: Card, number: int) -> Phrase | None:
        if not self.may_move(card):
            return Phrase("Only an ace may move to an empty pile.")
        if self.piles[number - 1].cards:
            return Phrase("A card may move only to an empty pile.")
        return None if len(self.pile_under(card)) > 1 else Phrase("A card may move only to uncover another.")

    def make(self, move: Move) -> None:
        if move.form is DEAL:
            self.deal_round(self.piles, 1)
            self.announce(DealtRow(PLAYER, tuple(self.tops())))
        elif move.form is MOVE:
            self.pile_under(move.card).move_top(self.piles[move.number - 1])
            self.announce(Moved(PLAYER, move.card, move.number))
        else:
            self.pile_under(move.card).move_top(self.discards)
            self.announce(Discarded(PLAYER, move.card))

    def is_won(self) -> bool:
        return len(self.discards) == _CARDS_TO_DISCARD

    def is_stuck(self) -> bool:
        return not self.stock.cards and not self.moves(PLAYER)

    def why_lost(self) -> Phrase:
        left = _CARDS_TO_DISCARD - len(self.discards)
        return Phrase(
            "The stock is used up and nothing can move, with {n:# card|# cards} still to discard.", n=left
        )
