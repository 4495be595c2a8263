"""Four Piles: each rank seeps down four rows of suits, fed by four reserves and a stock that comes round."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import RANK_NAMES, SUIT_NAMES, Card, CardSet, card_of, card_set
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.grammar import CARD
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.solitaire import PLAYER, Solitaire
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Words, show
from cardnight.games.four_piles.reach import reachable, wanted

PLAY: Final = Verb("play", CARD, does="play a card to its row", reveals=True, aliases=("put", "move"))
TURN: Final = Verb(
    "turn",
    does="turn the stock, or turn the waste over",
    reveals=True,
    aliases=("draw", "flip", "deal", "redeal"),
)

NUMBERS: Final[tuple[int, ...]] = (1, 2, 3, 4)
RESERVE_SIZE: Final = 4

#: At worst about one deal in fifty keeps a sample alive, so only a view of no real game uses these up.
_MOST_REDEALS: Final = 5000


class FourPiles(Solitaire):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, TURN)
    VICTORY: ClassVar[str] = "All 52 cards are in the rows."

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cards_per_turn = setup.number("turn")
        self.has_open_reserves = setup.flag("open_reserves")
        names = [f"reserve{number}" for number in NUMBERS]
        self.reserves = [
            self.face_up(name) if self.has_open_reserves else self.top_up(name) for name in names
        ]
        self.waste = self.face_up("waste")
        self.piles = [*self.reserves, self.waste]
        self.rows = [self.face_up(f"row{number}") for number in NUMBERS]

    def lay_out(self) -> None:
        self.deal_round(self.reserves, RESERVE_SIZE)
        self.say("{0} starts the top row.", PLAYER, self.stock.move_top(self.rows[0]))

    def starters(self) -> list[Card]:
        return [row.cards[0] for row in self.rows if row.cards]

    def base_rank(self) -> int:
        return self.rows[0].cards[0].rank

    def in_rows(self) -> CardSet:
        return card_set([card for row in self.rows for card in row.cards])

    def playable(self) -> CardSet:
        return wanted(self.in_rows(), self.starters())

    def row_for(self, card: Card) -> int:
        """The index of the row that has this card's suit, or else of the next to be started."""
        suits = [starter.suit for starter in self.starters()]
        return suits.index(card.suit) if card.suit in suits else len(suits)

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
        playable = self.playable()
        plays = [PLAY(card) for card in self.tops() if card.bit & playable]
        return [*plays, TURN()] if self.stock.cards or self.waste.cards else plays

    def refusal(self, seat: int, move: Move) -> Words | None:
        if move.form is TURN:
            return None if self.stock.cards or self.waste.cards else "There are no cards left to turn."
        return self.not_showing(
            move.cards, template("{card} is not on top of a reserve or the waste.")
        ) or self._row_refusal(move.card)

    def _row_refusal(self, card: Card) -> str | None:
        if card.bit & self.playable():
            return None
        row = self.row_for(card)
        if not self.rows[row].cards:
            starter = card_of(self.base_rank(), card.suit)
            return f"There is no row of {SUIT_NAMES[card.suit]} until {show(starter)} starts one."
        above = card_of(card.rank, self.rows[row - 1].top.suit)
        return f"{show(card)} must wait until the row above has its {RANK_NAMES[card.rank]}, {show(above)}."

    def make(self, move: Move) -> None:
        if move.form is PLAY:
            row = self.row_for(move.card)
            self.pile_under(move.card).move_top(self.rows[row])
            self.say("{who} play[s] {0} to row {1}.", PLAYER, move.card, NUMBERS[row])
        elif self.stock.cards:
            self.deal_round([self.waste], self.cards_per_turn)
            self.say("{who} turn[s] up {0}.", PLAYER, self.waste.top)
        else:
            while self.waste.cards:
                self.waste.move_top(self.stock)
            self.say("{who} turn[s] the waste over.", PLAYER)

    def is_won(self) -> bool:
        return not self.stock.cards and not self.tops()

    def is_stuck(self) -> bool:
        return not card_set(self.reserve_tops() + self.within_reach()) & self.playable()

    def why_lost(self) -> str:
        if not self.talon():
            return "The stock is used up, and no reserve's top card can be played."
        return (
            "No card can be played now, and none that turning would bring up could be, however long you "
            "turned. The game has looked through the stock to save you the trouble."
        )

    def show_loss(self) -> list[Line]:
        """The stock may never have been seen, so it is shown now: the loss would be a mystery otherwise."""
        self.stock.reveal()
        self.stock.conceal()
        cards = {"On the reserves": self.reserve_tops(), "All that turning brings up": self.within_reach()}
        return [Line(label, None, tuple(shown)) for label, shown in cards.items() if shown]

    def imagine(self, viewer: int, random: Random) -> None:
        """That the game goes on shows that a playable card is within reach, so redeal until one is.

        Only an unseen stock can fall short, and while it is unseen it trades with the buried reserves.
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
