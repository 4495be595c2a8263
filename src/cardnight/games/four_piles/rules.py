"""Four Piles: each rank seeps down four rows of suits, fed by four reserves and a stock that comes round."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import Card, card_of, of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.journal.events import TurnedUp
from cardnight.engine.notation.grammar import CARD
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.four_piles.events import PlayedToRow, StartedTopRow, TurnedWasteOver

PLAY: Final = Verb("play", CARD, does="play a card to its row", reveals=True, aliases=("put", "move"))
TURN: Final = Verb(
    "turn",
    does="turn the stock, or turn the waste over",
    reveals=True,
    aliases=("draw", "flip", "deal", "redeal"),
)

NUMBERS: Final[tuple[int, ...]] = (1, 2, 3, 4)
RESERVE_SIZE: Final = 4

#: In `imagine`, at worst one redeal in fifty leaves a card to play. Only a forged view uses these up.
_MOST_REDEALS: Final = 5000


def reachable(size: int, turned: int, step: int) -> list[int]:
    """The places in the talon that can come to the top of the waste with no card played, soonest first.

    The talon is the waste and the stock in the order that they are turned, and `turned` of its `size`
    cards are in the waste. A turn moves `step` more. The rest of this pass comes first; every later pass
    is alike.
    """
    places = [count - 1 for count in range(turned or step, size, step)]
    if size:
        places.append(size - 1)
    return places + [count - 1 for count in range(step, size if turned % step else turned, step)]


class FourPiles(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, TURN)
    VICTORY: ClassVar[Words] = Phrase("All 52 cards are in the rows.")
    NOT_SHOWING: ClassVar[str] = template("{card} is not on top of a reserve or the waste.")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cards_per_turn = setup.number("turn")
        self.has_open_reserves = setup.flag("open_reserves")
        reserve = self.face_up if self.has_open_reserves else self.top_up
        self.reserves = [reserve(f"reserve{number}") for number in NUMBERS]
        self.waste = self.face_up("waste")
        self.piles = [*self.reserves, self.waste]
        self.rows = [self.face_up(f"row{number}") for number in NUMBERS]

    def lay_out(self) -> None:
        self.deal_round(self.reserves, RESERVE_SIZE)
        self.announce(StartedTopRow(self.stock.move_top(self.rows[0])))

    def starters(self) -> list[Card]:
        return [row.cards[0] for row in self.rows if row.cards]

    def base_rank(self) -> int:
        return self.rows[0].cards[0].rank

    def row_for(self, card: Card) -> int:
        """The index of the row that has this card's suit, or else of the next to be started."""
        for at, row in enumerate(self.rows):
            if not row.cards or row.cards[0].suit == card.suit:
                return at
        raise LookupError(f"{card.text} has no row.")

    def fits(self, card: Card) -> bool:
        row = self.row_for(card)
        if not self.rows[row].cards:
            return card.rank == self.base_rank()
        return row == 0 or self.rows[row - 1].holds_any(of_rank(card.rank))

    def talon(self) -> list[Card]:
        """The waste and the stock, in the order that they are turned."""
        return self.waste.cards + self.stock.cards[::-1]

    def within_reach(self) -> list[Card]:
        """The cards that turning alone can bring to the top of the waste."""
        talon = self.talon()
        return [talon[at] for at in reachable(len(talon), len(self.waste), self.cards_per_turn)]

    def reserve_tops(self) -> list[Card]:
        return [reserve.top for reserve in self.reserves if reserve.cards]

    def moves(self, seat: int) -> list[Move]:
        plays = [PLAY(card) for card in self.tops() if self.fits(card)]
        return [*plays, TURN()] if self.stock.cards or self.waste.cards else plays

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if move.form is TURN:
            return None if self.talon() else Phrase("There are no cards left to turn.")
        return self.not_showing(move.cards) or (None if self.fits(move.card) else self._why_no_fit(move.card))

    def _why_no_fit(self, card: Card) -> Phrase:
        row = self.row_for(card)
        if not self.rows[row].cards:
            first = card_of(self.base_rank(), card.suit)
            return Phrase("There is no row of {s:suits} until {first} starts one.", s=card.suit, first=first)
        above = card_of(card.rank, self.rows[row - 1].top.suit)
        words = template("{card} must wait until the row above has its {rank:rank}, {above}.")
        return Phrase(words, card=card, rank=card.rank, above=above)

    def make(self, move: Move) -> None:
        if move.form is PLAY:
            row = self.row_for(move.card)
            self.pile_under(move.card).move_top(self.rows[row])
            self.announce(PlayedToRow(PLAYER, move.card, NUMBERS[row]))
        elif self.stock.cards:
            self.deal_round([self.waste], self.cards_per_turn)
            self.announce(TurnedUp(PLAYER, self.waste.top))
        else:
            while self.waste.cards:
                self.waste.move_top(self.stock)
            self.announce(TurnedWasteOver(PLAYER))

    def is_won(self) -> bool:
        return not self.stock.cards and not self.tops()

    def is_stuck(self) -> bool:
        return not any(self.fits(card) for card in self.reserve_tops() + self.within_reach())

    def why_lost(self) -> Phrase:
        if not self.talon():
            return Phrase("The stock is used up, and no reserve's top card can be played.")
        return Phrase(
            "No card can be played now, and none that turning would bring up could be, however long you "
            "turned. The game has looked through the stock to save you the trouble."
        )

    def show_loss(self) -> list[Line]:
        """The stock may never have been seen, so it is shown now: the loss would be a mystery otherwise."""
        self.stock.reveal()
        self.stock.conceal()
        on_reserves = Line(Phrase("On the reserves"), None, tuple(self.reserve_tops()))
        in_reach = Line(Phrase("All that turning brings up"), None, tuple(self.within_reach()))
        return [line for line in (on_reserves, in_reach) if line.cards]

    def imagine(self, viewer: int, random: Random) -> None:
        """A game that is not lost has a playable card within reach, so redeal the sample until it has.

        A sample can be stuck only while the stock is unseen, so its cards are dealt with the buried ones.
        """
        buried = [] if self.has_open_reserves else self.reserves
        for _ in range(_MOST_REDEALS):
            if self.is_over or not self.is_stuck():
                return
            unseen = self.stock.cards + [card for reserve in buried for card in reserve.cards[:-1]]
            random.shuffle(unseen)
            for reserve in buried:
                reserve.fill([unseen.pop() for _ in range(len(reserve) - 1)] + reserve.cards[-1:])
            self.stock.fill(unseen)
        raise ValueError("No deal fits this view.")
