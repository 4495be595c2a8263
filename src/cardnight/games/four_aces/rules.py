"""Four Aces: discard any top card that a higher one of its suit outranks, until only the aces are left."""

from typing import ClassVar, Final

from cardnight.engine.cards import ACE, DECK, SUIT_NAMES, Card
from cardnight.engine.grammar import CARD, Number
from cardnight.engine.moves import Move, Verb
from cardnight.engine.phrases import counted, show
from cardnight.engine.rules import Rules
from cardnight.engine.setup import Setup
from cardnight.engine.zones import Zone

PILES: Final[tuple[int, ...]] = (1, 2, 3, 4)

DISCARD: Final = Verb("discard", CARD, does="discard a card that a higher one of its suit outranks")
MOVE: Final = Verb("move", CARD, Number("pile", 1, len(PILES)), does="move a card to an empty pile")
DEAL: Final = Verb("deal", does="deal a card onto each pile", reveals=True)

_CARDS_TO_DISCARD: Final = 48


class FourAces(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (DISCARD, MOVE, DEAL)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        self.any_card_moves = setup.word("move") == "any"
        self.piles = [self.face_up(f"pile{number}") for number in PILES]
        self.discards = self.face_down("discards")

    def start(self) -> None:
        self.gather_and_shuffle()
        self.deal_round(self.piles, 1)

    def tops(self) -> list[Card]:
        return [pile.top for pile in self.piles if pile.cards]

    def pile_under(self, card: Card) -> Zone:
        return next(pile for pile in self.piles if pile.cards and pile.top is card)

    def outranked(self) -> list[Card]:
        tops = self.tops()
        return [
            card
            for card in tops
            if any(top.suit == card.suit and top.ace_high > card.ace_high for top in tops)
        ]

    def moves(self, seat: int) -> list[Move]:
        empty = [number for number in PILES if not self.piles[number - 1].cards]
        tries = [MOVE(card, number) for card in self.tops() for number in empty]
        tries += [*[DISCARD(card) for card in self.tops()], DEAL()]
        return [move for move in tries if self.refusal(seat, move) is None]

    def refusal(self, seat: int, move: Move) -> str | None:
        if move.form is DEAL:
            if not self.stock.cards:
                return "The stock is used up."
            return "Discard what you can before you deal again." if self.outranked() else None
        card = move.card
        if card not in self.tops():
            return f"{show(card)} is not on top of a pile."
        if move.form is MOVE:
            return self._move_refusal(card, move.number)
        if card in self.outranked():
            return None
        if card.rank == ACE:
            return "Aces are high, and are never discarded."
        return (
            f"{show(card)} can go only when a higher {SUIT_NAMES[card.suit][:-1]} is on top of another pile."
        )

    def _move_refusal(self, card: Card, number: int) -> str | None:
        if card.rank != ACE and not self.any_card_moves:
            return "Only an ace may move to an empty pile."
        if self.piles[number - 1].cards:
            return "A card may move only to an empty pile."
        return None if len(self.pile_under(card)) > 1 else "A card may move only to uncover another."

    def apply(self, seat: int, move: Move) -> None:
        if move.form is DEAL:
            self.deal_round(self.piles, 1)
            self.say("{who} deal[s] {0}.", seat, tuple(self.tops()))
        elif move.form is MOVE:
            self.pile_under(move.card).move_top(self.piles[move.number - 1])
            self.say("{who} move[s] {0} to pile {1}.", seat, move.card, move.number)
        else:
            self.pile_under(move.card).move_top(self.discards)
            self.say("{who} discard[s] {0}.", seat, move.card)
        left = _CARDS_TO_DISCARD - len(self.discards)
        if not left:
            self.report("Only the four aces are left.")
            self.finish([seat])
        elif not self.stock.cards and not self.moves(seat):
            self.report(
                f"The stock is used up and nothing can move, with {counted(left, 'card')} still to discard."
            )
            self.finish([])
