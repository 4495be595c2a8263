"""Casino: take table cards that match or add up to your own, or pile them up to take later."""

from collections.abc import Sequence
from typing import ClassVar, Final

from cardnight.engine.cards import DECK, RANK_NAMES, RANK_PLURALS, TEN, Card, CardSet, card_set, of_rank
from cardnight.engine.grammar import CARD, CARDS
from cardnight.engine.moves import Move, Verb
from cardnight.engine.phrases import counted, show, show_all, who
from cardnight.engine.results import Tally, total
from cardnight.engine.rules import Rules
from cardnight.engine.setup import Setup
from cardnight.engine.sums import rank_sum
from cardnight.engine.zones import Zone
from cardnight.games.casino.groups import groups_for, has_number, hauls_for, splits_into_groups
from cardnight.games.casino.scoring import ALL_POINTS, Scoring, Winnings, winnings_of

TRAIL: Final = Verb("trail", CARD, does="leave a card on the table", aliases=("discard", "drop"))
TAKE: Final = Verb("take", CARD, CARDS, does="take table cards with your card", aliases=("capture",))
BUILD: Final = Verb("build", CARD, CARDS, does="add your card to table cards, to take their sum later")
STACK: Final = Verb("stack", CARD, CARDS, does="put your card on groups of its value, to take them later")

CARDS_DEALT: Final = 4
NO_TAKER: Final = -1


class Casino(Rules):
    """An owner may only take, so a seat owns one pile at most, and a pile goes by its owner's number."""

    VERBS: ClassVar[tuple[Verb, ...]] = (TRAIL, TAKE, BUILD, STACK)
    PUBLIC: ClassVar[tuple[str, ...]] = ("values", "is_stacked", "last_taker", "sweeps")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DECK)
        seats = range(setup.players)
        self.scoring = Scoring(setup)
        self.hands = self.a_hand_each()
        self.loose = self.face_up("loose")
        self.piles = [self.face_up(f"pile{seat}") for seat in seats]
        self.taken = [self.face_up(f"taken{seat}") for seat in seats]
        #: The value of each seat's pile, or 0 if it has none.
        self.values = [0] * setup.players
        self.is_stacked = [False] * setup.players
        self.last_taker = NO_TAKER
        self.sweeps = [0] * setup.players

    def start(self) -> None:
        if any(self.scores[seat] != self.scores[self.partners(seat)[0]] for seat in range(self.players)):
            raise ValueError("Partners (seats 0 and 2, and 1 and 3) must start with the same score.")
        self.sweeps = [0] * self.players
        self.last_taker = NO_TAKER
        self.gather_and_shuffle()
        self.deal_hands(self.hands, CARDS_DEALT)
        self.deal_round([self.loose], CARDS_DEALT)
        self.say("{who} deal[s], and turn[s] up {0}.", self.dealer, tuple(self.loose.cards))

    def partners(self, seat: int) -> list[int]:
        return list(self.scoring.sides[self.scoring.side_of(seat)])

    def owners(self) -> list[int]:
        return [seat for seat in range(self.players) if self.values[seat]]

    def owners_among(self, cards: Sequence[Card]) -> list[int]:
        """The seats whose piles these cards touch."""
        named = card_set(cards)
        return [owner for owner in self.owners() if self.piles[owner].count_of(named)]

    def _keeps(self, seat: int, value: int, played: Card) -> bool:
        """Whether the seat would still hold a number card of this value."""
        return value <= TEN and self.hands[seat].count_of(of_rank(value) & ~played.bit) > 0

    # Listing moves

    def moves(self, seat: int) -> list[Move]:
        if seat != self.seat:
            return []
        owned = self.values[seat]
        moves: list[Move] = []
        for card in self.hands[seat].cards:
            hauls = self._hauls(card)
            if not owned:
                moves.append(TRAIL(card))
                moves += self._builds(seat, card)
                if hauls and self._keeps(seat, card.rank, card):
                    moves += [self._with(STACK, card, haul) for haul in hauls]
            elif not self._keeps(seat, owned, card):
                hauls = [haul for haul in hauls if haul & self.piles[seat].top.bit]
            moves += [self._with(TAKE, card, haul) for haul in hauls]
        return moves

    def _hauls(self, card: Card) -> list[CardSet]:
        if not has_number(card):
            return [match.bit for match in self.loose.those_of(of_rank(card.rank))]
        hauls = hauls_for(card.rank, self.loose.cards)
        for owner in range(self.players):
            if self.values[owner] == card.rank:
                pile = card_set(self.piles[owner].cards)
                hauls += [pile, *[haul | pile for haul in hauls]]
        return hauls

    def _builds(self, seat: int, card: Card) -> list[Move]:
        builds: list[Move] = []
        value = card.rank
        # A hand is sorted, so this meets each higher value once.
        for held in self.hands[seat].cards:
            if value < held.rank <= TEN:
                value = held.rank
                bases = groups_for(value - card.rank, self.loose.cards)
                for owner in range(self.players):
                    if self.values[owner] == value - card.rank and not self.is_stacked[owner]:
                        bases.append(card_set(self.piles[owner].cards))
                builds += [self._with(BUILD, card, base) for base in bases]
        return builds

    def _with(self, verb: Verb, card: Card, chosen: CardSet) -> Move:
        cards = [card, *self.loose.those_of(chosen)]
        for pile in self.piles:
            cards += pile.those_of(chosen)
        return verb.of(cards)

    # Judging a move

    def refusal(self, seat: int, move: Move) -> str | None:
        if seat != self.seat:
            return self.not_your_turn()
        card, named = move.card, move.cards[1:]
        if missing := self.not_in_hand(self.hands[seat], (card,)):
            is_misordered = self.hands[seat].count_of(card_set(named)) > 0
            return (
                "Name the card from your hand first, then those on the table." if is_misordered else missing
            )
        if self.values[seat] and move.form is not TAKE:
            return f"While your pile of {self.values[seat]} is on the table, you must take something."
        if move.form is TRAIL:
            return None
        if misnamed := self._naming_refusal(named):
            return misnamed
        if move.form is TAKE:
            return self._take_refusal(seat, card, named)
        if not all(has_number(each) for each in move.cards):
            return "Face cards have no number, so they cannot go in a pile."
        if move.form is BUILD:
            return self._build_refusal(seat, move)
        if not self._keeps(seat, card.rank, card):
            return f"To stack {RANK_PLURALS[card.rank]} you must hold another {RANK_NAMES[card.rank]}."
        return self._groups_refusal(card.rank, named)

    def _naming_refusal(self, named: Sequence[Card]) -> str | None:
        for card in named:
            if named.count(card) > 1:
                return f"{show(card)} is named twice."
            if not self.loose.holds(card) and not self.owners_among((card,)):
                return f"{show(card)} is not on the table."
        for owner in self.owners_among(named):
            pile = self.piles[owner]
            if pile.count_of(card_set(named)) < len(pile):
                return f"A pile is never split: {show_all(pile.cards)} go together."
        return None

    def _take_refusal(self, seat: int, card: Card, named: Sequence[Card]) -> str | None:
        if has_number(card):
            if ungrouped := self._groups_refusal(card.rank, named):
                return ungrouped
        elif len(named) > 1 or named[0].rank != card.rank:
            return f"A {RANK_NAMES[card.rank]} takes one {RANK_NAMES[card.rank]}, and nothing else."
        owned = self.values[seat]
        if owned and seat not in self.owners_among(named) and not self._keeps(seat, owned, card):
            return f"That is your last {RANK_NAMES[owned]}, so it must take your own pile too."
        return None

    def _groups_refusal(self, value: int, named: Sequence[Card]) -> str | None:
        if not all(has_number(card) for card in named):
            return "Face cards have no number: only another of the same rank takes one."
        for owner in self.owners_among(named):
            if self.values[owner] != value:
                return f"That pile counts only as {self.values[owner]}, and is never added to other cards."
        loose = self.loose.those_of(card_set(named))
        if splits_into_groups(loose, value):
            return None
        if len(loose) == 1 or rank_sum(loose) < value:
            return f"{show_all(loose)} make{'s' * (len(loose) == 1)} {rank_sum(loose)}, not {value}."
        return f"{show_all(loose)} cannot be split into groups that each make {value}."

    def _build_refusal(self, seat: int, move: Move) -> str | None:
        named = move.cards[1:]
        for owner in self.owners_among(named):
            if self.is_stacked[owner]:
                return "A stacked pile can be taken or stacked again, but never built on."
            if len(named) > len(self.piles[owner]):
                return "To build on a pile, add one card from your hand and nothing from the table."
        value = pile_value(move)
        if value > TEN:
            return f"These make {value}, and a build cannot go past 10."
        if not self._keeps(seat, value, move.card):
            return f"These make {value}, and you hold no {RANK_NAMES[value]} to take them with."
        return None

    # Making a move

    def apply(self, seat: int, move: Move) -> None:
        hand, card, named = self.hands[seat], move.card, move.cards[1:]
        if move.form is TRAIL:
            hand.move(card, self.loose)
            self.say("{who} trail[s] {0}.", seat, card)
        elif move.form is TAKE:
            self._collect(seat, move, self.taken[seat])
            self.last_taker = seat
            self.say("{who} take[s] {0} with {1}.", seat, named, card)
            if self.scoring.counts_sweeps and not self.loose.cards and not any(self.values):
                self.sweeps[seat] += 1
                self.say("That is a sweep.")
        else:
            self._pile_up(seat, move)
        if self.values[seat]:
            hand.is_known_to_have(of_rank(self.values[seat]))
        self.pass_turn()
        if self.hands[self.seat].cards:
            return
        if self.stock.cards:
            self._deal_again()
        else:
            self._end_round()

    def _collect(self, seat: int, move: Move, to: Zone) -> None:
        named = move.cards[1:]
        for owner in self.owners_among(named):
            self.piles[owner].move_all(to)
            self.values[owner] = 0
            self.is_stacked[owner] = False
        self.loose.move_each(self.loose.those_of(card_set(named)), to)
        self.hands[seat].move(move.card, to)

    def _pile_up(self, seat: int, move: Move) -> None:
        self._collect(seat, move, self.piles[seat])
        self.values[seat] = pile_value(move)
        self.is_stacked[seat] = move.form is STACK
        cards = tuple(self.piles[seat].cards)
        if move.form is STACK:
            self.say("{who} stack[s] {0}: {1}.", seat, RANK_PLURALS[move.card.rank], cards)
        else:
            self.say("{who} build[s] {0}: {1}.", seat, self.values[seat], cards)

    def _deal_again(self) -> None:
        self.deal_hands(self.hands, CARDS_DEALT)
        if self.stock.cards:
            self.say("{who} deal[s] four more each.", self.dealer)
        else:
            self.say("Cards! {who} deal[s] the last of the deck.", self.dealer)

    def _end_round(self) -> None:
        if self.loose.cards and self.last_taker != NO_TAKER:
            left = counted(len(self.loose), "card")
            self.say("{who} took last, and get[s] the {0} left over.", self.last_taker, left)
            self.loose.move_all(self.taken[self.last_taker])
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


def pile_value(move: Move) -> int:
    """The value of the pile that a build or a stack makes."""
    return move.card.rank if move.form is STACK else rank_sum(move.cards)


def _headline(tallies: list[Tally]) -> str:
    made = [total(tally.lines) for tally in tallies]
    most, *others = sorted(made, reverse=True)
    if most == others[0]:
        return f"The round is level at {most}{' each' if most == others[-1] else ''}."
    rest = " and ".join([str(points) for points in others])
    return f"{who(*tallies[made.index(most)].seats)} took the round, {most} to {rest}."
