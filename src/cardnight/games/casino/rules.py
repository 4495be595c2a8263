"""Casino: take table cards that match or add up to your own, or pile them up to take later."""

from collections.abc import Sequence
from typing import ClassVar, Final

from cardnight.engine.cards.cards import RANK_NAMES, RANK_PLURALS, Card, CardSet, card_set, of_rank
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.results import Tally, total
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Words, counted, who
from cardnight.games.casino.groups import groups_for
from cardnight.games.casino.scoring import ALL_POINTS, Scoring, Winnings, winnings_of
from cardnight.games.casino.spread import Spread
from cardnight.games.casino.verbs import BUILD, STACK, TAKE, TRAIL, pile_value

CARDS_DEALT: Final = 4
NO_TAKER: Final = -1

#: The lines of the log that the bots read back.
TRAILS: Final = "{who} trail[s] {0}."
TAKES: Final = "{who} take[s] {0} with {1}."
BUILDS: Final = "{who} build[s] {0}: {1}."
STACKS: Final = "{who} stack[s] {0}: {1}."


class Casino(Spread):
    VERBS: ClassVar[tuple[Verb, ...]] = (TRAIL, TAKE, BUILD, STACK)
    PUBLIC: ClassVar[tuple[str, ...]] = ("values", "is_stacked", "last_taker", "sweeps")

    def __init__(self, setup: Setup, piles_each: int = 1) -> None:
        super().__init__(setup, piles_each)
        self.scoring = Scoring(setup)
        self.taken = [self.face_up(f"taken{seat}") for seat in range(setup.players)]
        self.last_taker = NO_TAKER
        self.sweeps = [0] * setup.players

    def start(self) -> None:
        self.sweeps = [0] * self.players
        self.last_taker = NO_TAKER
        self.gather_and_shuffle()
        self.deal_hands(self.hands, CARDS_DEALT)
        self.deal_round([self.loose], CARDS_DEALT)
        self.say("{who} deal[s], and turn[s] up {0}.", self.dealer, tuple(self.loose.cards))

    def partners(self, seat: int) -> list[int]:
        return list(self.scoring.sides[self.scoring.side_of(seat)])

    def _keeps(self, seat: int, value: int, played: Card) -> bool:
        """Whether the seat would still hold a number card of this value."""
        return value <= self.highest and self.hands[seat].bits & of_rank(value) & ~played.bit != 0

    def _abandoned(self, seat: int, move: Move) -> int:
        """The value of an own pile that this move would leave with no card to take it, or 0."""
        for place in self.owned_by(seat):
            if self.piles[place].top not in move.cards and not self._keeps(
                seat, self.values[place], move.card
            ):
                return self.values[place]
        return 0

    def owner_may_build(self) -> bool:
        return False

    # Listing moves

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        is_owner = bool(self.owned_by(seat))
        moves: list[Move] = []
        for card in self.hands[seat].cards:
            if not is_owner:
                moves.append(TRAIL(card))
            if not is_owner or self.owner_may_build():
                moves += self.piling_moves(seat, card)
            moves += [self.move_with(TAKE, card, haul) for haul in self.hauls(card.rank, self.loose.cards)]
        return [move for move in moves if not self._abandoned(seat, move)] if is_owner else moves

    def values_held_above(self, seat: int, card: Card) -> list[int]:
        values: list[int] = []
        for held in self.hands[seat].cards:
            if card.rank < held.rank <= self.highest and held.rank not in values:
                values.append(held.rank)
        return values

    def piling_moves(self, seat: int, card: Card) -> list[Move]:
        moves: list[Move] = []
        for value in self.values_held_above(seat, card):
            bases = groups_for(value - card.rank, self.loose.cards) + self.builds_of(value - card.rank)
            moves += [self.move_with(BUILD, card, base) for base in bases]
        if self._keeps(seat, card.rank, card):
            moves += [self.move_with(STACK, card, haul) for haul in self.hauls(card.rank, self.loose.cards)]
        return moves

    def move_with(self, verb: Verb, card: Card, chosen: CardSet) -> Move:
        return verb.of([card, *self.cards_among(chosen)])

    # Judging a move

    def refusal(self, seat: int, move: Move) -> Words | None:
        if seat != self.seat:
            return self.not_your_turn()
        card, named = move.card, move.cards[1:]
        if missing := self.not_in_hand(self.hands[seat], (card,)):
            is_misordered = self.hands[seat].count_of(card_set(named)) > 0
            return (
                "Name the card from your hand first, then those on the table." if is_misordered else missing
            )
        owned = self.owned_by(seat)
        if owned and move.form is TRAIL and self.owner_may_build():
            return (
                f"While your pile of {self.values[owned[0]]} is on the table, you must take, build or stack."
            )
        if owned and move.form is not TAKE and not self.owner_may_build():
            return f"While your pile of {self.values[owned[0]]} is on the table, you must take something."
        if move.form is TRAIL:
            return None
        if unfit := self.naming_refusal(named) or self._combining_refusal(seat, move):
            return unfit
        if value := self._abandoned(seat, move):
            return f"That is your last {RANK_NAMES[value]}, so it must take your own pile too."
        return None

    def _combining_refusal(self, seat: int, move: Move) -> str | None:
        if move.form is TAKE:
            return self._take_refusal(move.card, move.cards[1:])
        if not all(self.has_number(card) for card in move.cards):
            return "Face cards have no number, so they cannot go in a pile."
        if move.form is BUILD:
            return self._build_refusal(seat, move)
        value = pile_value(move)
        if value > self.highest:
            return f"A stack cannot go past {self.highest}."
        if not self._keeps(seat, value, move.card):
            return f"To stack {RANK_PLURALS[value]} you must still hold one to take them with."
        return self.stack_refusal(move, value)

    def _take_refusal(self, card: Card, named: Sequence[Card]) -> str | None:
        if self.has_number(card):
            return self.groups_refusal(card.rank, named)
        if len(named) > 1 or named[0].rank != card.rank:
            return f"A {RANK_NAMES[card.rank]} takes one {RANK_NAMES[card.rank]}, and nothing else."
        return None

    def _build_refusal(self, seat: int, move: Move) -> str | None:
        named = move.cards[1:]
        for place in self.places_among(named):
            if self.is_stacked[place]:
                return "A stack keeps its value: take it or add to the stack, but do not build on it."
            if len(named) > len(self.piles[place]):
                return "To build on a pile, add one card from your hand and nothing from the table."
        value = pile_value(move)
        if value > self.highest:
            return f"These make {value}, and a build cannot go past {self.highest}."
        if not self._keeps(seat, value, move.card):
            return f"These make {value}, and you hold no {RANK_NAMES[value]} to take them with."
        return None

    def stack_refusal(self, move: Move, value: int) -> str | None:
        return self.groups_refusal(value, move.cards[1:])

    # Making a move

    def apply(self, seat: int, move: Move) -> None:
        self.make(seat, move)
        if self.hands[self.seat].cards:
            return
        if self.stock.cards:
            self.deal_again()
        else:
            self._end_round()

    def make(self, seat: int, move: Move) -> None:
        """The move alone. A playout stops short of the next deal."""
        hand, card, named = self.hands[seat], move.card, move.cards[1:]
        if move.form is TRAIL:
            hand.move(card, self.loose)
            self.say(TRAILS, seat, card)
        elif move.form is TAKE:
            self.collect(named, self.taken[seat])
            hand.move(card, self.taken[seat])
            self.last_taker = seat
            self.say(TAKES, seat, named, card)
            if self.scoring.counts_sweeps and not self.loose.cards and not any(self.values):
                self.sweeps[seat] += 1
                self.say("That is a sweep.")
        else:
            self._pile_up(seat, move)
        if self.journal.is_watched:
            for place in self.owned_by(seat):
                hand.is_known_to_have(of_rank(self.values[place]))
        self.pass_turn()

    def _pile_up(self, seat: int, move: Move) -> None:
        named, value = move.cards[1:], pile_value(move)
        joined = [place for place in self.places_among(named) if self.owner_of(place) == seat]
        place = (joined or [place for place in self.places_of(seat) if not self.values[place]])[0]
        pile = self.piles[place]
        self.collect(named, pile)
        self.hands[seat].move(move.card, pile)
        self.values[place] = value
        self.is_stacked[place] = move.form is not BUILD
        if move.form is BUILD:
            self.say(BUILDS, seat, value, tuple(pile.cards))
        else:
            self.say(STACKS, seat, RANK_PLURALS[value], tuple(pile.cards))

    def deal_again(self) -> None:
        self.deal_hands(self.hands, CARDS_DEALT)
        if self.stock.cards:
            self.say("{who} deal[s] four more each.", self.dealer)
        else:
            self.say("Cards! {who} deal[s] the last of the deck.", self.dealer)

    def clear_table(self) -> None:
        if self.loose.cards and self.last_taker != NO_TAKER:
            left = counted(len(self.loose), "card")
            self.say("{who} took last, and get[s] the {0} left over.", self.last_taker, left)
            self.loose.move_all(self.taken[self.last_taker])

    def _end_round(self) -> None:
        self.clear_table()
        scoring, sides = self.scoring, self.scoring.sides
        winnings = [self._winnings(side) for side in sides]
        tallies = [Tally(side, scoring.round_lines(at, winnings)) for at, side in enumerate(sides)]
        for seat in range(self.players):
            self.scores[seat] += total(tallies[scoring.side_of(seat)].lines)
        winner = scoring.instant_winner(winnings)
        if winner is None:
            self.report(_headline(tallies), tallies)
            winner = scoring.winner([self.scores[side[0]] for side in sides])
        else:
            self.report(f"{who(*sides[winner])} took all {ALL_POINTS} points, which wins at once.", tallies)
        if winner is None:
            self.pass_deal()
            self.start()
        else:
            self.finish(sides[winner])

    def _winnings(self, side: Sequence[int]) -> Winnings:
        taken = [card for seat in side for card in self.taken[seat].cards]
        return winnings_of(taken, sum([self.sweeps[seat] for seat in side]))


def _headline(tallies: list[Tally]) -> str:
    made = [total(tally.lines) for tally in tallies]
    most, *others = sorted(made, reverse=True)
    if most == others[0]:
        return f"The round is level at {most}{' each' if most == others[-1] else ''}."
    rest = " and ".join([str(points) for points in others])
    return f"{who(*tallies[made.index(most)].seats)} took the round, {most} to {rest}."
