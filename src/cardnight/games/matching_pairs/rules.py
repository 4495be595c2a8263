"""Matching Pairs: cover two cards of a rank with the next two, until the stock is gone."""

from collections.abc import Sequence
from typing import ClassVar, Final

from cardnight.engine.cards.cards import RANK_NAMES, Card
from cardnight.engine.notation.grammar import CARDS
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Words, counted, show

COVER: Final = Verb(
    "cover", CARDS, does="cover two cards of a rank", reveals=True, aliases=("match", "pair", "play")
)


def pairs_among(cards: Sequence[Card]) -> list[tuple[Card, Card]]:
    return [(card, other) for at, card in enumerate(cards) for other in cards[:at] if other.rank == card.rank]


class MatchingPairs(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (COVER,)
    VICTORY: ClassVar[str] = "The whole deck is laid out."

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.piles = [self.face_up(f"pile{number}") for number in range(1, setup.number("piles") + 1)]

    def lay_out(self) -> None:
        self.deal_round(self.piles, 1)

    def moves(self, seat: int) -> list[Move]:
        return [COVER.of(pair) for pair in pairs_among(self.tops())]

    def refusal(self, seat: int, move: Move) -> Words | None:
        return self.not_showing(move.cards, template("{card} is not on top of a pile.")) or _pair_refusal(
            move.cards
        )

    def make(self, move: Move) -> None:
        """With nine piles, the last pair has only one card to cover it."""
        covered = [pile for pile in self.piles if pile.top in move.cards][: len(self.stock)]
        self.deal_round(covered, 1)
        self.say("{who} cover[s] {0} with {1}.", PLAYER, move.cards, tuple([pile.top for pile in covered]))

    def is_won(self) -> bool:
        return not self.stock.cards

    def why_lost(self) -> str:
        return f"No two cards match, with {counted(len(self.stock), 'card')} still in the stock."


def _pair_refusal(cards: Sequence[Card]) -> str | None:
    if len(cards) == 1:
        return f"A pair takes two cards: {show(cards[0])} needs another {RANK_NAMES[cards[0].rank]}."
    if len(cards) > 2:
        return "Cover just two cards at a time."
    if cards[0].rank != cards[1].rank:
        return f"{show(cards[0])} and {show(cards[1])} are not of the same rank."
    return None
