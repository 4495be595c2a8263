"""The few moves that a good player would think of, each with its worth by rules of thumb."""

from typing import Final, final

from cardnight.engine.cards.cards import TEN, Card, CardSet, card_set, of_rank
from cardnight.engine.notation.moves import Move, Verb
from cardnight.games.casino.bot.captures import WORTHS, captures_from, worth_of
from cardnight.games.casino.bot.opponent_model import odds_of_each_rank
from cardnight.games.casino.bot.weights import Weights
from cardnight.games.casino.rules import Casino
from cardnight.games.casino.verbs import BUILD, STACK, STACK_AS, TAKE, TRAIL

#: A partner is likely to take their own pile, so taking it for them gains little.
_PARTNERS_PILE: Final = 0.3
#: Few of the cards that a seat hopes to take next are left by three other players.
_NEXT_TAKE_AT_A_BIG_TABLE: Final = 0.6


@final
class Choice:
    def __init__(self, verb: Verb, card: Card, named: CardSet, value: int, worth: float) -> None:
        self.verb = verb
        self.card = card
        #: The cards on the table that it uses.
        self.named = named
        #: The value of the pile that it makes, or 0.
        self.value = value
        self.worth = worth

    def move(self, table: Casino) -> Move:
        if self.verb is TRAIL:
            return TRAIL(self.card)
        cards = [self.card, *table.loose.those_of(self.named)]
        for pile in table.piles:
            cards += pile.those_of(self.named)
        return self.verb.of(cards, (self.value,) if self.verb is STACK_AS else ())


@final
class Choices:
    """A take or a stack always takes in all that it can. `ranked` has the best first."""

    def __init__(self, table: Casino, seat: int, passed_over: list[int], weights: Weights) -> None:
        self._table = table
        self._seat = seat
        self._weights = weights
        self._hand = table.hands[seat].cards
        self._loose = table.loose.bits
        self._captures = captures_from(self._loose, table.highest)
        self._odds = odds_of_each_rank(table, seat, passed_over, weights.passed_over)
        self._piled = owned = 0
        for place, value in enumerate(table.values):
            if value:
                self._piled |= table.piles[place].bits
                if table.owner_of(place) == seat:
                    owned |= of_rank(value)
        self.ranked: list[Choice] = []
        for card in self._hand:
            has_twin = table.hands[seat].bits & of_rank(card.rank) != card.bit
            haul = self._captures.hauls[card.rank] | self._piles_of(card.rank)
            if haul:
                self._add_take(card, haul, has_twin)
            if not owned:
                self._add_trail(card, has_twin)
            if not owned or (table.owner_may_build and (has_twin or not card.bit & owned)):
                self._add_piles(card, haul)

    def best(self) -> Move:
        return self.ranked[0].move(self._table)

    def _piles_of(self, value: int) -> CardSet:
        cards = 0
        if self._piled:
            for place, worth in enumerate(self._table.values):
                if worth == value:
                    cards |= self._table.piles[place].bits
        return cards

    def _worth_of_piles(self, named: CardSet) -> float:
        table, worth = self._table, 0.0
        if named & self._piled:
            for place, pile in enumerate(table.piles):
                if pile.bits & named:
                    owner = table.owner_of(place)
                    share = self._weights.own_pile if owner == self._seat else _PARTNERS_PILE
                    is_rivals = table.scoring.side_of(owner) != table.scoring.side_of(self._seat)
                    worth += worth_of(pile.bits) * (self._weights.rival_pile if is_rivals else share)
        return worth

    def _add_take(self, card: Card, haul: CardSet, has_twin: bool) -> None:
        table, weights = self._table, self._weights
        worth = weights.take + weights.taker * WORTHS[card.index]
        worth += self._captures.worths[card.rank] + self._worth_of_piles(haul)
        if not table.has_number(card):
            worth += weights.take_face
        if has_twin:
            worth += weights.take_with_twin
        if not table.stock.cards:
            worth += weights.take_late / len(self._hand)
        if table.scoring.counts_sweeps and haul == self._loose | self._piled:
            worth += 1
        self._add(TAKE, card, haul, 0, worth)

    def _add_trail(self, card: Card, has_twin: bool) -> None:
        weights = self._weights
        worth = weights.trailed * WORTHS[card.index] + (weights.trail_twin if has_twin else 0.0)
        worth += weights.trail_rank * card.rank / TEN if self._table.has_number(card) else weights.trail_face
        self._add(TRAIL, card, 0, 0, worth)

    def _add_piles(self, card: Card, haul: CardSet) -> None:
        table, value = self._table, 0
        for taker in reversed(self._hand):
            if taker is card or taker.rank == value or not card.rank <= taker.rank <= table.highest:
                continue
            value = taker.rank
            if value == card.rank:
                if haul:
                    self._add_pile(STACK, card, haul, taker)
                continue
            if self._captures.groups[value - card.rank]:
                self._add_build(card, self._captures.groups[value - card.rank], taker)
            if self._piled:
                for raised in table.builds_of(value - card.rank):
                    self._add_build(card, card_set(raised), taker)

    def _add_build(self, card: Card, base: CardSet, taker: Card) -> None:
        more = 0
        if self._table.owner_may_build:
            more = captures_from(self._loose & ~base, self._table.highest).hauls[taker.rank]
            more |= self._piles_of(taker.rank)
        self._add_pile(STACK_AS if more else BUILD, card, base | more, taker)

    def _add_pile(self, verb: Verb, card: Card, named: CardSet, taker: Card) -> None:
        weights, risk = self._weights, self._odds[taker.rank]
        size = worth_of(named | card.bit)
        worth = weights.build + weights.built_taker * WORTHS[taker.index] + weights.build_at_risk * risk
        worth += size * (weights.built_worth + weights.built_at_risk * risk)
        worth += self._worth_of_piles(named) - worth_of(named & self._piled)
        if verb is BUILD and taker.rank < self._table.highest:
            worth += weights.built_open * size * min(self._table.highest - taker.rank, 3) / 3
        self._add(verb, card, named, taker.rank, worth)

    def _add(self, verb: Verb, card: Card, named: CardSet, value: int, worth: float) -> None:
        loose = self._loose | card.bit if verb is TRAIL else self._loose & ~named
        choice = Choice(verb, card, named, value, worth + self._worth_left(card, loose, named, value))
        at = len(self.ranked)
        while at and self.ranked[at - 1].worth < choice.worth:
            at -= 1
        self.ranked.insert(at, choice)

    def _worth_left(self, played: Card, loose: CardSet, named: CardSet, built: int) -> float:
        """What a rival can expect to take of these loose cards, and what the seat may take after that."""
        table, weights, odds = self._table, self._weights, self._odds
        left = captures_from(loose, table.highest)
        may_sweep = table.scoring.counts_sweeps and not built and not self._piled & ~named
        exposed = weights.exposed + (weights.exposed_to_new_cards if len(self._hand) == 1 else 0.0)
        worth, missed = 0.0, 1.0
        for value in left.values:
            prize = left.worths[value] + (1.0 if may_sweep and left.hauls[value] == loose else 0.0)
            worth += missed * odds[value] * (exposed * prize + weights.exposed_at_all)
            missed *= 1 - odds[value]
        best = 0.0
        for card in self._hand:
            if card is not played and left.hauls[card.rank]:
                hope = weights.next_take * left.worths[card.rank] + weights.next_taker * WORTHS[card.index]
                if not table.stock.cards and not table.has_number(card):
                    hope += weights.face_kept_for_last
                best = max(best, hope * (1 - odds[card.rank]))
        return worth + (best if table.players == 2 else best * _NEXT_TAKE_AT_A_BIG_TABLE)
