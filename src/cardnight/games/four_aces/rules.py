"""Four Aces: discard any top card that a higher one of its suit outranks, until only the aces are left."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, DECK, SUIT_NAMES, Card, CardSet, card_set
from cardnight.engine.notation.grammar import CARD, Number
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Words, counted, show

PILES: Final[tuple[int, ...]] = (1, 2, 3, 4)

DISCARD: Final = Verb("discard", CARD, does="discard a card that a higher one of its suit outranks")
MOVE: Final = Verb("move", CARD, Number("pile", 1, len(PILES)), does="move a card to an empty pile")
DEAL: Final = Verb("deal", does="deal a card onto each pile", reveals=True)

_CARDS_TO_DISCARD: Final = 48
#: By its index, the cards that each card outranks.
OUTRANKS: Final[list[CardSet]] = [
    card_set([card for card in DECK if card.suit == top.suit and card.ace_high < top.ace_high])
    for top in DECK
]


def outranked_among(tops: list[Card]) -> list[Card]:
    beaten = 0
    for top in tops:
        beaten |= OUTRANKS[top.index]
    return [card for card in tops if card.bit & beaten]


class FourAces(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (DISCARD, MOVE, DEAL)
    VICTORY: ClassVar[str] = "Only the four aces are left."

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.any_card_moves = setup.word("move") == "any"
        self.piles = [self.face_up(f"pile{number}") for number in PILES]
        self.discards = self.face_down("discards")

    def lay_out(self) -> None:
        self.deal_round(self.piles, 1)

    def outranked(self) -> list[Card]:
        return outranked_among(self.tops())

    def may_move(self, card: Card) -> bool:
        return self.any_card_moves or card.rank == ACE

    def moves(self, seat: int) -> list[Move]:
        empty = [number for number in PILES if not self.piles[number - 1].cards]
        tries = [MOVE(card, number) for card in self.tops() for number in empty]
        tries += [*[DISCARD(card) for card in self.tops()], DEAL()]
        return [move for move in tries if self.refusal(seat, move) is None]

    def refusal(self, seat: int, move: Move) -> Words | None:
        if move.form is DEAL:
            if not self.stock.cards:
                return "The stock is used up."
            return "Discard what you can before you deal again." if self.outranked() else None
        return self.not_showing(move.cards, template("{card} is not on top of a pile.")) or (
            self._move_refusal(move.card, move.number)
            if move.form is MOVE
            else self._discard_refusal(move.card)
        )

    def _discard_refusal(self, card: Card) -> str | None:
        if card in self.outranked():
            return None
        if card.rank == ACE:
            return "Aces are high, and are never discarded."
        return (
            f"{show(card)} can go only when a higher {SUIT_NAMES[card.suit][:-1]} is on top of another pile."
        )

    def _move_refusal(self, card: Card, number: int) -> str | None:
        if not self.may_move(card):
            return "Only an ace may move to an empty pile."
        if self.piles[number - 1].cards:
            return "A card may move only to an empty pile."
        return None if len(self.pile_under(card)) > 1 else "A card may move only to uncover another."

    def make(self, move: Move) -> None:
        if move.form is DEAL:
            self.deal_round(self.piles, 1)
            self.say("{who} deal[s] {0}.", PLAYER, tuple(self.tops()))
        elif move.form is MOVE:
            self.pile_under(move.card).move_top(self.piles[move.number - 1])
            self.say("{who} move[s] {0} to pile {1}.", PLAYER, move.card, move.number)
        else:
            self.pile_under(move.card).move_top(self.discards)
            self.say("{who} discard[s] {0}.", PLAYER, move.card)

    def is_won(self) -> bool:
        return len(self.discards) == _CARDS_TO_DISCARD

    def is_stuck(self) -> bool:
        return not self.stock.cards and not self.moves(PLAYER)

    def why_lost(self) -> str:
        left = counted(_CARDS_TO_DISCARD - len(self.discards), "card")
        return f"The stock is used up and nothing can move, with {left} still to discard."
