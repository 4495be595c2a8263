"""Matching Pairs: cover two cards of a rank with the next two, until the stock is gone."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card
from cardnight.engine.notation.grammar import CARDS
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.matching_pairs.events import Covered

COVER: Final = Verb(
    "cover", CARDS, does="cover two cards of a rank", reveals=True, aliases=("match", "pair", "play")
)


class MatchingPairs(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (COVER,)
    VICTORY: ClassVar[Words] = Phrase("The whole deck is laid out.")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.piles = [self.face_up(f"pile{number}") for number in range(1, setup.number("piles") + 1)]

    def lay_out(self) -> None:
        self.deal_round(self.piles, 1)

    def moves(self, seat: int) -> list[Move]:
        tops = self.tops()
        return [
            COVER.of((card, other))
            for at, card in enumerate(tops)
            for other in tops[:at]
            if other.rank == card.rank
        ]

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        return self.not_showing(move.cards) or _pair_refusal(move.cards)

    def make(self, move: Move) -> None:
        """With nine piles, the last pair has only one card to cover it."""
        covered = [pile for pile in self.piles if pile.top in move.cards][: len(self.stock)]
        self.deal_round(covered, 1)
        self.announce(Covered(PLAYER, move.cards, tuple([pile.top for pile in covered])))

    def is_won(self) -> bool:
        return not self.stock.cards

    def why_lost(self) -> Phrase:
        return Phrase("No two cards match, with {n:# card|# cards} still in the stock.", n=len(self.stock))


def _pair_refusal(cards: tuple[Card, ...]) -> Phrase | None:
    if len(cards) == 1:
        return Phrase(
            "A pair takes two cards: {card} needs another {r:rank}.", card=cards[0], r=cards[0].rank
        )
    if len(cards) > 2:
        return Phrase("Cover just two cards at a time.")
    is_pair = cards[0].rank == cards[1].rank
    return None if is_pair else Phrase("{cards:and} are not of the same rank.", cards=cards)
