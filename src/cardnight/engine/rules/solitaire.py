"""What the solitaires share: one seat, one deck, some piles, and a loss when no move is left."""

from collections.abc import Sequence
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from cardnight.engine.cards.cards import DECK, Card
from cardnight.engine.journal.events import Removed
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words

PLAYER: Final = 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Solitaire(Rules):
    """It is judged after every move, and at the deal, where it may already be lost."""

    #: The headline of a win.
    VICTORY: ClassVar[Words] = ""
    #: The refusal of a card that is not on top of one of the `piles`.
    NOT_SHOWING: ClassVar[str] = template("{card} is not on top of a pile.")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        #: The piles whose top cards are in play.
        self.piles: list[Zone] = []

    # What every solitaire defines, besides `moves` and `refusal`.

    def lay_out(self) -> None:
        """Deal from the shuffled stock."""
        raise NotImplementedError

    def make(self, move: Move) -> None:
        """Make a legal move."""
        raise NotImplementedError

    def is_won(self) -> bool:
        raise NotImplementedError

    def why_lost(self) -> Words:
        """The headline of a loss."""
        raise NotImplementedError

    # What a solitaire may override.

    def is_stuck(self) -> bool:
        """Whether a game that is not won is lost."""
        return not self.moves(PLAYER)

    def show_loss(self) -> list[Line]:
        """The cards that bear out `why_lost`."""
        return [Line(Phrase("Showing"), None, tuple(self.tops()))]

    # What a solitaire calls.

    def tops(self) -> list[Card]:
        return [pile.top for pile in self.piles if pile.cards]

    def pile_under(self, card: Card) -> Zone:
        for pile in self.piles:
            if pile.cards and pile.top is card:
                return pile
        raise LookupError(f"{card.text} is not on top of a pile.")

    def remove(self, cards: tuple[Card, ...], to: Zone) -> None:
        """Take these cards off the tops of their piles."""
        for card in cards:
            self.pile_under(card).move_top(to)
        self.announce(Removed(PLAYER, cards))

    def not_showing(self, cards: Sequence[Card]) -> Phrase | None:
        """The refusal of a move that does not name different top cards."""
        tops = self.tops()
        for card in cards:
            if card not in tops:
                return Phrase(self.NOT_SHOWING, card=card)
            if cards.count(card) > 1:
                return Phrase("There is only one {card}.", card=card)
        return None

    # What the engine calls.

    def start(self) -> None:
        self.gather_and_shuffle()
        self.lay_out()
        self._judge()

    def apply(self, seat: int, move: Move) -> None:
        self.make(move)
        self._judge()

    def _judge(self) -> None:
        if self.is_won():
            self.report(self.VICTORY)
            self.finish([PLAYER])
        elif self.is_stuck():
            self.report(self.why_lost(), [Tally((PLAYER,), self.show_loss())])
            self.finish([])
