"""Plan which turn to go out on, lie as much as this table lets pass, and call when the odds pay.

Playouts would only guess at how the others bluff and call, so it goes by what they have done.
"""

from typing import Final, final

from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.cards.cards import Card, count_by_rank, of_rank, without
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.bs.bot.going_out import Prospects, coming_ranks, unseen_hand
from cardnight.games.bs.bot.memory import Tendencies
from cardnight.games.bs.bot.odds import chance_disproved, chance_true
from cardnight.games.bs.claims import Claim
from cardnight.games.bs.rules import BS, CALL, PUT

#: Players who call this often are taken to call every claim that their own cards disprove.
_WATCHFUL: Final = 0.15
#: Even a table that has called nothing is taken to notice this share of such claims.
_LEAST_NOTICED: Final = 0.75
#: With this few cards left, a claim is looked at twice.
_NEARLY_OUT: Final = 3
#: What each card that a claim makes up, after the first, adds to its chance of being called.
_PER_INVENTED_CARD: Final = 0.1
#: The part of catching a lie that is worth one's own risk: someone else may catch it for nothing.
_OWN_CALL: Final = 0.25


class BSStrategy(Strategy[BS]):
    def candidates(self) -> list[Move | None]:
        table = self.view.position
        if table.is_closing:
            return [CALL()]
        player = _Player(table, self.seat)
        if table.may_call(self.seat) and player.would_call(self.random):
            return [CALL()]
        return [player.next_step() if self.seat == table.seat else None]


@final
class _Player:
    def __init__(self, table: BS, seat: int) -> None:
        self._table = table
        self._seat = seat
        self._tendencies = table.recall(Tendencies)
        self._risk = self._tendencies.calling(seat)
        self._ranks = coming_ranks(table, seat)
        self._after_this_turn = Prospects(table, [*self._ranks[1:], self._ranks[0]], self._risk)

    def would_call(self, random: Random) -> bool:
        table, seat = self._table, self._seat
        claimer = table.claimer()
        true = chance_true(table, seat, self._tendencies.padding(claimer))
        if not true:
            return True
        prospects = Prospects(table, self._ranks, self._risk)
        mine, burdened = prospects.of(count_by_rank(table.hands[seat].cards)), prospects.of(self._with_pile())
        size = table.apparent_hand(claimer)
        rivals = sum([unseen_hand(table.apparent_hand(other)) for other in table.round_from(seat)[1:]])
        set_back = rivals - unseen_hand(size) + unseen_hand(size + sum(table.claimed))
        now = mine / (mine + rivals)
        gain, loss = mine / (mine + set_back) - now, now - burdened / (burdened + rivals)
        # Wavering keeps a person from learning just what will pass, and a table of bots out of a rut.
        return (1 - true) * gain * _OWN_CALL * (0.5 + random.below(100) / 100) > true * loss

    def _with_pile(self) -> list[int]:
        """The hand after picking up, taking the others at their word."""
        table, seat = self._table, self._seat
        counts = count_by_rank(table.hands[seat].cards + table.latest[seat].cards + table.earlier[seat].cards)
        for claim in table.claims():
            if claim.seat != seat:
                counts[claim.rank] = min(counts[claim.rank] + claim.size, table.limits.most_claimed)
        return counts

    def next_step(self) -> Move:
        """The first step of the best way to finish the turn. Nothing is random, so the steps agree."""
        table = self._table
        hand, put = table.hands[self._seat], table.latest[self._seat].cards
        caught = self._after_this_turn.of(self._with_pile())
        steps: list[Move] = []
        worths: list[float] = []
        for rank in table.open_ranks():
            adding = hand.those_of(of_rank(rank))[: table.limits.most_put - len(put)]
            kept = without(hand.cards, adding)
            while True:
                if put or adding:
                    claim = self._claim_for(put + adding, rank)
                    risk = self._chance_caught(claim, put + adding, len(kept))
                    steps.append(PUT(adding[0]) if adding else table.claim_move(claim.size, rank))
                    worths.append(risk * caught + (1 - risk) * self._after_this_turn.of(count_by_rank(kept)))
                if not kept or len(put + adding) == table.limits.most_put:
                    break
                adding.append(kept.pop(self._least_missed(kept)))
        return steps[worths.index(max(worths))]

    def _claim_for(self, cards: list[Card], rank: int) -> Claim:
        return Claim(
            self._seat, rank, max(count_by_rank(cards)[rank], self._table.limits.claimable(len(cards))[0])
        )

    def _chance_caught(self, claim: Claim, cards: list[Card], left: int) -> float:
        honest = count_by_rank(cards)[claim.rank]
        if honest == len(cards):
            return 0.0
        if not left:
            return 1.0
        invented = max(claim.size - honest - 1, 0)
        suspicious = chance_disproved(self._table, claim) + _PER_INVENTED_CARD * invented
        noticed = min(max(self._risk / _WATCHFUL, _LEAST_NOTICED), 1.0)
        passes = (1 - self._risk) * (1 - min(suspicious, 1.0) * noticed)
        return 1 - (passes * passes if left <= _NEARLY_OUT else passes)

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
