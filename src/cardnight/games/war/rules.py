"""War: everyone flips a card, the highest takes them all, and a tie raises the stakes."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import DECK, Card
from cardnight.engine.journal.events import DealtWholeDeck
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Phrase
from cardnight.games.war import events

FLIP: Final = Verb(
    "flip", does="turn up your top card", reveals=True, aside=True, aliases=("turn", "play", "draw", "war")
)


class War(Rules):
    """The stock is the pot: it holds a war's face-down cards, and then all the winnings to be shuffled."""

    VERBS: ClassVar[tuple[Verb, ...]] = (FLIP,)
    COUNTED: ClassVar[tuple[str, ...]] = ("battles",)
    PUBLIC: ClassVar[tuple[str, ...]] = (
        "battles",
        "fighters",
        "to_flip",
        "at_war",
        "shown",
        "takers",
        "taken",
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        seats = range(setup.players)
        self.cards_down_at_war = setup.number("cards_down")
        #: How many cards a seat needs if it is to go to war.
        self._fewest_for_a_war = self.cards_down_at_war + 1 if setup.flag("short_loses") else 1
        self._everyone_goes_to_war = setup.flag("everyone_at_war")
        self.battle_limit = setup.number("battle_limit")
        self.piles = [self.face_down(f"pile{seat}") for seat in seats]
        self.flipped = self.face_up_each("flipped")
        has_odd_cards = setup.flag("equal_piles") and len(DECK) % setup.players > 0
        self._left_out = self.face_down("left-out") if has_odd_cards else None
        #: How many battles have been settled, each with all of its wars.
        self.battles = 0
        #: The seats whose cards will be compared next, and those of them that have yet to flip.
        self.fighters: list[int] = []
        self.to_flip: list[int] = []
        self.at_war = False
        #: Each seat's face-up cards. Those of a settled battle stay here until the next flip, as do
        #: the seats that took them and the number of cards taken.
        self.shown: list[list[Card]] = [[] for _ in seats]
        self.takers: list[int] = []
        self.taken = 0

    def start(self) -> None:
        self.gather_and_shuffle()
        left_out = self._left_out
        if left_out is None:
            self.announce(DealtWholeDeck(self.dealer))
        else:
            self.deal_round([left_out], len(DECK) % self.players)
            self.announce(events.DealtEqualPiles(self.dealer, len(left_out)))
        self._deal_under(self.round_from(self.left_of(self.dealer)))
        self._call_to_flip(list(range(self.players)), at_war=False)

    def own_zones(self, seat: int) -> list[Zone]:
        return [self.piles[seat]]

    def turn(self) -> tuple[int, ...]:
        return tuple(self.to_flip)

    def is_out(self, seat: int) -> bool:
        return not self.piles[seat].cards and seat not in self.fighters

    def cards_down(self, seat: int) -> int:
        """How many cards the seat's next flip lays face down."""
        return min(self.cards_down_at_war, len(self.piles[seat]) - 1) if self.at_war else 0

    def moves(self, seat: int) -> list[Move]:
        return [FLIP()] if seat in self.to_flip else []

    def refusal(self, seat: int, move: Move) -> Phrase | None:
        if seat in self.to_flip:
            return None
        if seat in self.fighters:
            return Phrase("You have flipped your card: wait for {who}.", seat=tuple(self.to_flip))
        if self.is_out(seat):
            return Phrase("You have no cards left.")
        return Phrase("This war is between {who}.", seat=tuple(self.fighters))

    def apply(self, seat: int, move: Move) -> None:
        if self.takers:
            self.shown, self.takers, self.taken = [[] for _ in self.piles], [], 0
        pile, down = self.piles[seat], self.cards_down(seat)
        self.stake(seat, down)
        card = pile.move_top(self.flipped[seat])
        self.shown[seat].append(card)
        self.scores[seat] = len(pile)
        self.to_flip.remove(seat)
        self.announce(events.FlippedAtWar(seat, card, down) if down else events.Flipped(seat, card))
        if not self.to_flip:
            self._compare()

    def stake(self, seat: int, count: int) -> None:
        for _ in range(count):
            self.piles[seat].move_top(self.stock)

    def _compare(self) -> None:
        highest = max([self.flipped[seat].top.ace_high for seat in self.fighters])
        tied = [seat for seat in self.fighters if self.flipped[seat].top.ace_high == highest]
        if len(tied) == 1:
            self._settle_battle(tied)
            return
        self.announce(events.Tied(tuple(tied), self.flipped[tied[0]].top.rank))
        called = self.fighters if self._everyone_goes_to_war else tied
        self._drop_those_short_of_cards(called)
        able = self._with_cards(called)
        if len(able) > 1:
            self._call_to_flip(able, at_war=True)
        else:
            self._settle_battle(able or tied)

    def _drop_those_short_of_cards(self, called: list[int]) -> None:
        """If nobody has enough, those with the most stay in."""
        needed = min(self._fewest_for_a_war, max([len(self.piles[seat]) for seat in called]))
        for seat in called:
            left = len(self.piles[seat])
            if not left:
                self.announce(events.HadNoCards(seat))
            elif left < needed:
                self.announce(events.HadTooFew(seat, left))
                self.stake(seat, left)
                self.scores[seat] = 0

    def _settle_battle(self, takers: list[int]) -> None:
        """One seat takes the cards, unless a war has left all who were called to it without any."""
        self.battles += 1
        self.takers, self.taken = takers, len(self.stock)
        for flipped in self.flipped:
            self.taken += len(flipped)
        if len(takers) == 1:
            self.announce(events.TookCards(takers[0], self.taken))
        else:
            self.announce(events.DealtBack(tuple(takers), self.taken))
        self.hand_over(takers)
        self._call_to_flip(self._with_cards(list(range(self.players))), at_war=False)
        self.end_if_decided()

    def hand_over(self, takers: list[int]) -> None:
        """Put the cards at stake under these seats' piles."""
        for flipped in self.flipped:
            flipped.move_all(self.stock)
        self.shuffle(self.stock)
        self._deal_under(takers)

    def _deal_under(self, seats: list[int]) -> None:
        """Deal out the stock so that each seat will come to its cards in the order dealt."""
        for at in range(len(self.stock)):
            self.stock.move_top_under(self.piles[seats[at % len(seats)]])
        for seat in seats:
            self.scores[seat] = len(self.piles[seat])

    def _with_cards(self, seats: list[int]) -> list[int]:
        return [seat for seat in seats if self.piles[seat].cards]

    def _call_to_flip(self, seats: list[int], at_war: bool) -> None:
        self.fighters, self.to_flip, self.at_war = seats, seats.copy(), at_war

    def end_if_decided(self) -> None:
        if len(self.fighters) == 1:
            self._win_outright(self.fighters[0])
        elif self.battles == self.battle_limit:
            leaders = self.seats_with(max(self.scores))
            tallies = [Tally((seat,), [Line(Phrase("Cards"), self.scores[seat])]) for seat in self.fighters]
            headline = Phrase(
                "After {n:# battle|# battles}, {who} [have|has] the most cards.", n=self.battles, seat=leaders
            )
            self.report(headline, tallies)
            self.finish(leaders)

    def _win_outright(self, winner: int) -> None:
        tallies = [
            Tally((seat,), [Line(Phrase("In the last battle"), None, tuple(self.shown[seat]))])
            for seat in self.round_from(winner)
            if self.shown[seat]
        ]
        headline = Phrase(
            "{who} [have|has] every card, after {n:# battle|# battles}.", seat=winner, n=self.battles
        )
        self.report(headline, tallies)
        self.finish([winner])
