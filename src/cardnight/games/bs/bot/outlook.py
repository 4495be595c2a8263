"""One seat's chance of winning after each kind of move, from its plan to go out and the table's record."""

import math
from typing import Final, NamedTuple, final

from cardnight.engine.ai.strategy import chance_by_odds
from cardnight.engine.cards.cards import Card, count_by_rank, of_rank, without
from cardnight.games.bs.bot.going_out import PER_TURN, Prospects, coming_ranks, nearness, unseen_hand
from cardnight.games.bs.bot.memory import Tendencies
from cardnight.games.bs.bot.odds import chance_disproved, chance_true
from cardnight.games.bs.claims import Claim, is_true
from cardnight.games.bs.rules import BS

#: The pile by which the risk of later bluffs is judged.
_USUAL_PILE: Final = 6
#: Of the later bluffs that such a table would let pass, the part that still do when a hand is nearly out.
_LATER_BLUFFS_PASS: Final = 0.85
#: What these add to the log-odds of a call: nothing, a last card in hand, and each card that is made up.
_USUAL_SUSPICION: Final = -1.6
_OF_A_LAST_CARD: Final = 2.0
_OF_A_MADE_UP_CARD: Final = 1.8
#: How often a claim is called by a player whose own cards disprove it.
_NOTICED: Final = 0.9
#: The part of catching a lie that is worth one's own risk: someone else may catch it for nothing.
_OWN_CALL: Final = 0.4
#: Each card that is picked up leaves at most this much of a seat's chance, even if it spoils no plan.
_KEPT_AFTER_A_CARD: Final = 0.99


class Plan(NamedTuple):
    """A way to finish the turn."""

    chance: float
    adding: list[Card]
    claim: Claim


@final
class Outlook:
    """Its chances only rank moves. `BSStrategy` calibrates them before they are shown."""

    def __init__(self, table: BS, seat: int) -> None:
        self._table = table
        self._seat = seat
        self._tendencies = table.recall(Tendencies)
        risk = 1 - _LATER_BLUFFS_PASS * (1 - self._tendencies.calling(seat, _USUAL_PILE))
        ranks = self._ranks = coming_ranks(table, seat)
        self._prospects = Prospects(table, ranks, risk)
        self._after_this_turn = Prospects(table, [*ranks[1:], ranks[0]], risk)
        self._rivals = sum([unseen_hand(table.apparent_hand(other)) for other in table.round_from(seat)[1:]])
        self._held = count_by_rank(table.hands[seat].cards)

    def as_it_stands(self) -> float:
        return _share(self._prospects.of(self._held), self._rivals)

    def if_caught_lying(self) -> float:
        """If the latest claim turns out to be a lie."""
        table = self._table
        size = table.apparent_hand(table.claimer())
        set_back = self._rivals - unseen_hand(size) + unseen_hand(size + sum(table.claimed))
        return _share(self._prospects.of(self._held), set_back)

    def gain_from_calling(self, keenness: float = 1.0) -> float:
        true, gain = chance_true(self._table, self._seat), self.if_caught_lying() - self.as_it_stands()
        return (1 - true) * gain * _OWN_CALL * keenness - true * self.loss_from_the_pile()

    def loss_from_the_pile(self) -> float:
        now = self.as_it_stands()
        least = now * (1 - math.pow(_KEPT_AFTER_A_CARD, sum(self._table.claimed)))
        return max(now - _share(self._prospects.of(self._with_pile()), self._rivals), least)

    def _with_pile(self) -> list[int]:
        """The hand after picking up, taking the others at their word."""
        table, seat = self._table, self._seat
        counts = count_by_rank(table.hands[seat].cards + table.latest[seat].cards + table.earlier[seat].cards)
        for claim in table.claims():
            if claim.seat != seat:
                counts[claim.rank] = min(counts[claim.rank] + claim.size, table.limits.most_claimed)
        return counts

    def best_plan(self, first: list[Card]) -> Plan:
        """Of those that begin with these cards. Nothing is random, so the steps of a turn agree."""
        table = self._table
        put, hand = table.latest[self._seat].cards, without(table.hands[self._seat].cards, first)
        plans: list[Plan] = []
        for rank in table.open_ranks():
            due = [card for card in hand if card.is_among(of_rank(rank))]
            due = due[: table.limits.most_put - len(put + first)]
            adding, kept = first + due, without(hand, due)
            while True:
                if cards := put + adding:
                    size = max(count_by_rank(cards)[rank], table.limits.claimable(len(cards))[0])
                    claim = Claim(self._seat, rank, min(size, table.limits.most_claimed))
                    plans.append(Plan(self.after_claiming(claim, adding), adding.copy(), claim))
                if not kept or len(cards) == table.limits.most_put:
                    break
                adding.append(kept.pop(self._least_missed(kept)))
        chances = [plan.chance for plan in plans]
        return plans[chances.index(max(chances))]

    def after_claiming(self, claim: Claim, adding: list[Card]) -> float:
        table = self._table
        cards, kept = table.latest[self._seat].cards + adding, without(table.hands[self._seat].cards, adding)
        risk = 0.0 if is_true(claim, cards) else self.chance_caught(claim, cards, len(kept))
        if not kept and not risk:
            return 1.0
        caught, passed = self._after_the_turn(self._with_pile()), self._after_the_turn(count_by_rank(kept))
        return risk * caught + (1 - risk) * passed

    def _after_the_turn(self, counts: list[int]) -> float:
        return _share(PER_TURN * self._after_this_turn.of(counts), self._rivals)

    def chance_caught(self, claim: Claim, cards: list[Card], left: int) -> float:
        """For a lie that leaves so many cards in hand."""
        if not left:
            return 1.0
        calling = self._tendencies.calling(self._seat, sum(self._table.claimed) + claim.size)
        made_up = max(claim.size - count_by_rank(cards)[claim.rank], 0)
        suspicion = _USUAL_SUSPICION + _OF_A_LAST_CARD * nearness(left) + _OF_A_MADE_UP_CARD * made_up
        doubted = chance_by_odds(calling, suspicion)
        return doubted + (1 - doubted) * _NOTICED * chance_disproved(self._table, claim)

    def _least_missed(self, cards: list[Card]) -> int:
        """The place of the card to bluff with. Of equals, it is the one whose turn is furthest off."""
        counts = count_by_rank(cards)
        best, most = 0, -1.0
        for rank in self._ranks:
            if counts[rank]:
                counts[rank] -= 1
                worth = self._after_this_turn.of(counts)
                counts[rank] += 1
                if worth >= most:
                    best, most = rank, worth
        return [card.rank for card in cards].index(best)


def _share(own: float, rivals: float) -> float:
    return own / (own + rivals)
