"""Spite 'n' Malice: build shared piles from ace to queen, to get rid of your own goal pile."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import DECK_WITH_JOKERS, RANK_NAMES, Card, CardSet
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Line, Tally
from cardnight.engine.rules.rules import Rules
from cardnight.engine.rules.setup import Setup
from cardnight.engine.rules.zones import Zone
from cardnight.engine.words.phrases import Words, counted, show, who
from cardnight.games.spite_malice.centre import ACES, FREE_WILDS, FULL_PILE, LIMITED_WILDS, is_wild
from cardnight.games.spite_malice.verbs import (
    DISCARD,
    DISCARD_PILES,
    GOAL,
    NEW,
    PASS,
    PLAY,
    PLAY_TOP,
    SOURCE,
    play_top,
)

HAND_SIZE: Final = 5

_DECKS: Final = {count: DECK_WITH_JOKERS * count for count in (2, 3, 4)}
#: How many cards of a deck can start a centre pile: its aces, and with free wilds its wild cards too.
_ACES_A_DECK: Final = 4
_ACES_AND_WILDS_A_DECK: Final = 10

ONLY_HAND_CARDS_ARE_DISCARDED: Final = "Only a card from your hand can go on a discard pile."


class SpiteAndMalice(Rules):
    VERBS: ClassVar[tuple[Verb, ...]] = (PLAY, PLAY_TOP, DISCARD, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = ("has_played", "idle_turns", "may_reshuffle")
    LOW_SCORE_WINS: ClassVar[bool] = True

    def __init__(self, setup: Setup) -> None:
        decks = setup.players // 2 + 1
        super().__init__(setup, _DECKS[decks])
        seats = range(setup.players)
        self.hands = self.a_hand_each()
        self.goals = [self.top_up(f"goal{seat}") for seat in seats]
        self.discards = [[self.face_up(f"discard{seat}-{pile}") for pile in DISCARD_PILES] for seat in seats]
        self.fit = FREE_WILDS if setup.flag("free_wilds") else LIMITED_WILDS
        self.forces_aces = setup.flag("must_play_aces")
        #: The most centre piles that may be open at once, or 0 for any number.
        self.pile_limit = setup.number("centre_piles")
        starters = decks * (_ACES_AND_WILDS_A_DECK if self.fit is FREE_WILDS else _ACES_A_DECK)
        self.centre = [self.face_up(f"centre{at + 1}") for at in range(self.pile_limit or starters)]
        self.finished = self.face_up("finished")
        self.has_played = False
        #: How many turns in a row have been nothing but a pass.
        self.idle_turns = 0
        #: Each reshuffle of the centre must be earned by a goal card, or a game could go round for ever.
        self.may_reshuffle = setup.flag("reshuffle")

    def start(self) -> None:
        goal = self.setup.number("goal")
        self.gather_and_shuffle()
        self.deal_hands(self.goals, goal)
        self.deal_hands(self.hands, HAND_SIZE)
        self.scores = [goal] * self.players
        self.say("{who} deal[s].", self.dealer)

    def own_pile(self, seat: int, source: int) -> Zone:
        return self.goals[seat] if source == GOAL else self.discards[seat][source - 1]

    def card_played(self, seat: int, move: Move) -> Card:
        return self.own_pile(seat, move.number).top if move.form is PLAY_TOP else move.card

    def open_piles(self) -> list[int]:
        return [number for number, pile in enumerate(self.centre, 1) if pile.cards]

    def free_pile(self) -> Zone | None:
        for pile in self.centre:
            if not pile.bits:
                return pile
        return None

    def left_to_draw(self) -> int:
        return len(self.stock.cards) + len(self.finished.cards)

    def standing(self, number: int) -> tuple[int, int]:
        """How many cards a centre pile has, and how many of them count against its limit of wild cards."""
        if number == NEW:
            return 0, 0
        pile = self.centre[number - 1]
        return len(pile.cards), pile.count_of(self.fit.rationed)

    def ace_due(self, seat: int) -> Card | None:
        """An ace that the seat must play before its turn can end."""
        if not self.forces_aces or self.free_pile() is None:
            return None
        tops = [pile.top for pile in (self.goals[seat], *self.discards[seat]) if pile.cards]
        return next((card for card in tops + self.hands[seat].cards if card.bit & ACES), None)

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        held = self.hands[seat].distinct_cards()
        piles = [self.goals[seat], *self.discards[seat]]
        moves: list[Move] = []
        for number, wanted in self._wants():
            for card in held:
                if card.bit & wanted:
                    moves.append(PLAY(card, number))
            for source, pile in enumerate(piles):
                if pile.cards and pile.cards[-1].bit & wanted:
                    moves.append(play_top(source, number))
        if self.ace_due(seat) is not None:
            return moves
        if not held:
            return [*moves, PASS()]
        for card in held:
            for number in DISCARD_PILES:
                moves.append(DISCARD(card, number))
        return moves

    def _wants(self) -> list[tuple[int, CardSet]]:
        wants = [(NEW, self.fit.cards(0, 0))]
        for number, pile in enumerate(self.centre, 1):
            if pile.cards:
                wants.append((number, self.fit.cards(len(pile.cards), pile.count_of(self.fit.rationed))))
        return wants[1:] if len(wants) > len(self.centre) else wants

    def refusal(self, seat: int, move: Move) -> Words | None:
        if seat != self.seat:
            return self.not_your_turn()
        if move.form is PASS:
            if self.hands[seat].cards:
                return "While you hold cards, your turn ends with a discard."
            return self._ending_refusal(seat)
        if move.form is PLAY_TOP:
            if not self.own_pile(seat, move.number).cards:
                return f"Your discard pile {move.number} is empty."
        elif not self.hands[seat].holds(move.card):
            return self._not_held(seat, move)
        if move.form is DISCARD:
            return self._ending_refusal(seat)
        number = move.numbers[-1]
        if number != NEW and number not in self.open_piles():
            return f"There is no centre pile {number}: an ace starts one, played to 'new'."
        if number == NEW and self.pile_limit and self.free_pile() is None:
            return f"There can be only {self.pile_limit} centre piles, so one must be finished first."
        height, wilds = self.standing(number)
        return self.fit.refusal(self.card_played(seat, move), height, wilds)

    def _ending_refusal(self, seat: int) -> Words | None:
        ace = self.ace_due(seat)
        return None if ace is None else f"Aces must be played: start a pile with {show(ace)} first."

    def _not_held(self, seat: int, move: Move) -> Words | None:
        for source in SOURCE.values:
            pile = self.own_pile(seat, source)
            if pile.cards and pile.top is move.card:
                if move.form is DISCARD:
                    return ONLY_HAND_CARDS_ARE_DISCARDED
                return f"{show(move.card)} is not in your hand: name its pile, '{SOURCE.write(source)}'."
        return self.not_in_hand(self.hands[seat], move.cards)

    def distinct(self, seat: int, moves: list[Move]) -> list[Move]:
        """Centre piles that stand alike are interchangeable, and so are empty discard piles."""
        firsts: dict[object, Move] = {}
        for move in moves:
            firsts.setdefault(self._gist(seat, move), move)
        return list(firsts.values())

    def _gist(self, seat: int, move: Move) -> object:
        if move.form is PLAY or move.form is PLAY_TOP:
            return move.card, move.numbers[:-1], self.standing(move.numbers[-1])
        return move.card if move.form is DISCARD and not self.own_pile(seat, move.number).cards else move

    def apply(self, seat: int, move: Move) -> None:
        if move.form is DISCARD:
            self.hands[seat].move(move.card, self.own_pile(seat, move.number))
            self.say("{who} discard[s] {0}.", seat, move.card)
            if self.forces_aces and self.free_pile() is not None:
                self.hands[seat].is_known_to_lack(ACES)
            self._end_turn(False)
        elif move.form is PASS:
            self.say("{who} pass[es].", seat)
            self._end_turn(not self.has_played)
        else:
            self._play(seat, move)

    def _play(self, seat: int, move: Move) -> None:
        card, number = self.card_played(seat, move), move.numbers[-1]
        source = self.own_pile(seat, move.number) if move.form is PLAY_TOP else self.hands[seat]
        pile = self.free_pile() if number == NEW else self.centre[number - 1]
        assert pile is not None
        source.move(card, pile)
        self.has_played = True
        if source is self.goals[seat]:
            self.scores[seat] = len(source)
            self.may_reshuffle = self.setup.flag("reshuffle")
        if self.journal.is_watched:
            self._tell_of_play(seat, card, source, pile)
        if len(pile) == FULL_PILE:
            pile.move_all(self.finished)
            self.say("That pile is finished, and is set aside.")
        if not self.goals[seat].cards:
            self._end(f"{who(seat)} played the last goal card, {show(card)}.", [seat])
        elif not self.hands[seat].cards:
            self._fill_hand(seat)

    def _tell_of_play(self, seat: int, card: Card, source: Zone, pile: Zone) -> None:
        origin = (
            "" if source.is_hand else " from the goal pile" if source.shows_top else " from a discard pile"
        )
        if is_wild(card):
            origin += f" as the {RANK_NAMES[len(pile)]}"
        self.say("{who} play[s] {0}{1}.", seat, card, origin)

    def _end_turn(self, was_idle: bool) -> None:
        self.has_played = False
        self.idle_turns = self.idle_turns + 1 if was_idle else 0
        if self.idle_turns == self.players:
            if not (self.may_reshuffle and self.open_piles()):
                self._end("There is nothing left to draw, and everyone has passed.", [])
                return
            self._reshuffle_centre()
        self.pass_turn()
        self._fill_hand(self.seat)

    def _reshuffle_centre(self) -> None:
        self.may_reshuffle = False
        self.idle_turns = 0
        for pile in self.centre:
            pile.move_all(self.stock)
        self.shuffle(self.stock)
        self.say("The game has stalled, so the centre piles are shuffled to make a new stock.")

    def _fill_hand(self, seat: int) -> None:
        hand = self.hands[seat]
        count = min(HAND_SIZE - len(hand.cards), self.left_to_draw())
        for _ in range(count):
            if not self.stock.cards:
                self.finished.move_all(self.stock)
                self.shuffle(self.stock)
                self.say("The finished piles are shuffled to make a new stock.")
            self.stock.move_top(hand)
        if count and self.journal.is_watched:
            self.say("{who} draw[s] {0}.", seat, counted(count, "card"))

    def _end(self, headline: str, winners: list[int]) -> None:
        tallies: list[Tally] = []
        for seat, goal in enumerate(self.goals):
            left = Line(f"{counted(len(goal), 'goal card')} left", None, tuple(goal.cards[-1:]))
            tallies.append(Tally((seat,), [left]))
        self.report(headline, tallies)
        self.finish(winners)
