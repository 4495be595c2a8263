"""Little Whist: follow suit, and take the most tricks."""

from typing import ClassVar

from cardnight.kit import CARD, DECK, SUIT_NAMES, Card, Line, Move, Phrase, Rules, Setup, Tally, Verb, of_suit

PLAY = Verb("play", CARD, does="play a card to the trick")


class LittleWhist(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY,)
    PUBLIC: ClassVar[tuple[str, ...]] = ("leader",)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        self.hands = self.a_hand_each()
        self.trump = self.face_up("trump")
        self.trick = self.face_up("trick")
        self.taken = self.face_up("taken")
        self.leader = 0

    def start(self) -> None:
        self.gather_and_shuffle()
        self.deal_hands(self.hands, self.setup.number("cards"))
        self.say("{who} turn[s] up {0} for trumps.", self.dealer, self.stock.move_top(self.trump))
        self.leader = self.seat

    def moves(self, seat: int) -> list[Move]:
        moves = [PLAY(card) for card in self.hands[seat].cards]
        return [move for move in moves if self.refusal(seat, move) is None]

    def refusal(self, seat: int, move: Move) -> Phrase | str | None:
        if seat != self.seat:
            return self.not_your_turn()
        if not self._follows(move.card) and self.hands[seat].count_of(of_suit(self._led())):
            return f"You must follow suit while you hold {SUIT_NAMES[self._led()]}."
        return self.not_in_hand(self.hands[seat], move.cards)

    def apply(self, seat: int, move: Move) -> None:
        if not self._follows(move.card):
            self.hands[seat].is_known_to_lack(of_suit(self._led()))
        self.hands[seat].move(move.card, self.trick)
        self.say("{who} play[s] {0}.", seat, move.card)
        self.pass_turn()
        if self.seat == self.leader:
            self._settle_trick()

    def strength(self, card: Card) -> tuple[bool, bool, int]:
        return card.suit == self.trump.top.suit, self._follows(card), card.ace_high

    def _led(self) -> int:
        return self.trick.cards[0].suit

    def _follows(self, card: Card) -> bool:
        return not self.trick.cards or card.suit == self._led()

    def _settle_trick(self) -> None:
        best = max(self.trick.cards, key=self.strength)
        self.seat = self.leader = (self.leader + self.trick.cards.index(best)) % self.players
        self.scores[self.seat] += 1
        self.say("{who} take[s] the trick with {0}.", self.seat, best)
        self.trick.move_all(self.taken)
        if not self.hands[self.seat].cards:
            tallies = [Tally([seat], [Line("Tricks", tricks)]) for seat, tricks in enumerate(self.scores)]
            self.report("Every trick has been played.", tallies)
            self.finish(self.seats_with(max(self.scores)))
