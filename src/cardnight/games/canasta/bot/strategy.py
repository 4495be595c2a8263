"""The `strong` bot: play a few likely moves a round ahead in many deals, and judge where each leads."""

from math import sqrt
from typing import Final, final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.short_playouts import ShortPlayouts
from cardnight.engine.ai.strategy import LongGame, lead, share_by_strength
from cardnight.engine.cards.cards import Card, CardSet
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.canasta.asking import ASKED, question_at
from cardnight.games.canasta.bot.discarding import discard_cost, is_worth_throwing
from cardnight.games.canasta.bot.evaluation import expected_margin
from cardnight.games.canasta.bot.going_out import can_go_out
from cardnight.games.canasta.bot.habits import WEIGHTS, characters_at, read_seats
from cardnight.games.canasta.bot.laying import any_meld, is_slow_to_open, melds_worth_trying, overdue_meld
from cardnight.games.canasta.bot.opponent_model import CanastaOpponent
from cardnight.games.canasta.bot.policy import (
    LEAVING,
    STAYING,
    UNDECIDED,
    apply_and_track,
    cheapest_pickup,
    first_resolve,
    play_on,
    usual_move,
)
from cardnight.games.canasta.bot.policy_weights import TUNED
from cardnight.games.canasta.bot.situation import Situation, next_rival
from cardnight.games.canasta.melds import CANASTA, MELD_RANKS, is_wild
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.sides import NO_PARTNER
from cardnight.games.canasta.verbs import DISCARD, DRAW, MELD, PASS

_DISCARDS_TO_TRY: Final = 4
#: In points: about how much a hand changes the lead, and how much it adds to the highest score.
_SWING_OF_A_HAND: Final = 1270.0
_GAIN_OF_A_HAND: Final = 1300.0
#: With three seats and one hand to come, a lead of this many points multiplies a seat's odds by e.
_SPREAD_OF_THREE: Final = 330.0


@final
class CanastaStrategy(ShortPlayouts[Canasta]):
    def __init__(self, view: SeatView[Canasta], policy: Policy, random: Random) -> None:
        table = view.position
        game = LongGame(table, table.scoring.target, _GAIN_OF_A_HAND, _SWING_OF_A_HAND)
        super().__init__(view, policy, random, game, read_seats(table))
        #: Each candidate, and what the seat means to do about going out after it.
        self._resolves: dict[Move, int] = {}
        self.iterations = 160 if table.players == 2 else 130

    def candidates(self) -> list[Move | None]:
        table, resolves = self.view.position, self._resolves
        resolve = first_resolve(table, self.seat)
        favourite = usual_move(table, TUNED, self.shown, resolve)
        resolves[favourite] = resolve
        if question_at(table) == ASKED:  # dealing out hands that can all go out would take too long
            return [favourite]
        if not table.has_drawn:
            if not table.must_pick_up(self.seat):
                resolves[DRAW() if table.stock.cards else PASS()] = resolve
            resolves[cheapest_pickup(table, self.seat) or favourite] = resolve
        elif table.may_discard(self.seat):
            self._add_other_plans(Situation(table, self.seat, self.shown), favourite)
        return [*resolves]

    def _add_other_plans(self, now: Situation, favourite: Move) -> None:
        resolves = self._resolves
        if can_go_out(now):
            resolves.setdefault(any_meld(now) or favourite, LEAVING)
            resolves.setdefault(usual_move(now.table, TUNED, self.shown, STAYING), STAYING)
        is_opening = favourite.form is MELD and not now.table.is_open(self.seat)
        if is_opening and (now.table.is_nasty or is_slow_to_open(now)):
            return  # a round is too short to show what it costs to be shut out
        if favourite.form is MELD and (_frees_a_partner(now, favourite.number) or _holds_a_canasta(now)):
            return
        by_rank = {
            move.card.rank: move
            for move in self.view.legal_moves[::-1]
            if move.form is DISCARD and _might_be_thrown(now, move.card)
        }
        discards = sorted(by_rank.values(), key=lambda move: discard_cost(now, TUNED, move.card))
        for discard in discards[: _DISCARDS_TO_TRY if favourite.form is DISCARD else 1]:
            resolves.setdefault(discard, UNDECIDED)
        if favourite.form is DISCARD:
            for meld in melds_worth_trying(now, TUNED):
                resolves.setdefault(meld, UNDECIDED)

    def deal(self, sampler: Sampler[Canasta]) -> Canasta:
        """A partner who has asked can go out, and trading its cards for likelier ones would undo that."""
        is_asked = question_at(self.view.position) == ASKED
        return sampler.deal(self.random) if is_asked else super().deal(sampler)

    def opponent_model(self, sample: Canasta, seat: int, character: int, thrown: CardSet) -> CanastaOpponent:
        return CanastaOpponent(sample, seat, characters_at(sample).likelihoods[character], thrown)

    def play_ahead(self, table: Canasta, move: Move, shown: list[CardSet], random: Random) -> None:
        """Until the seat's next turn."""
        result, weights = table.result, [WEIGHTS[character] for character in self.characters]
        turns = ((self.seat - table.seat) % table.players or table.players) - int(move.form is DISCARD)
        apply_and_track(table, move, shown)
        if table.result is result:
            play_on(table, weights, shown, turns, self._resolves.get(move, UNDECIDED))
        if table.result is result and table.is_open(self.seat):
            _finish_canastas(table, self.seat, shown)

    def expected_lead(self, table: Canasta) -> float:
        return lead(table, self.seat) + expected_margin(table, self.seat, next_rival(table, self.seat))

    def play_out(self, table: Canasta, move: Move | None, random: Random) -> float:
        """With three seats no one lead will do, since this hand's partner is a rival for the game."""
        if move is None or not table.is_nasty:
            return super().play_out(table, move, random)
        result = table.result
        self.play_ahead(table, move, self.shown.copy(), random)
        return 2 * self._chance_among_three(table, table.result is not result) - 1

    def chance_between_hands(self, table: Canasta) -> float:
        return (
            self._chance_among_three(table, True) if table.is_nasty else super().chance_between_hands(table)
        )

    def _chance_among_three(self, table: Canasta, is_scored: bool) -> float:
        seat = self.seat
        if table.is_over:
            return float(seat in table.winners)
        totals = [
            score - (0.0 if is_scored or other == seat else expected_margin(table, seat, other))
            for other, score in enumerate(table.scores)
        ]
        to_go = table.scoring.target - max(self.view.position.scores)
        hands_to_come = max(to_go / _GAIN_OF_A_HAND - 1, 0.5) + int(not is_scored)
        return share_by_strength([total / (_SPREAD_OF_THREE * sqrt(hands_to_come)) for total in totals], seat)

    def chance(self, worth: float) -> float:
        return (1 + worth) / 2


def _finish_canastas(table: Canasta, seat: int, shown: list[CardSet]) -> None:
    """The network has seldom seen a canasta put off, and its error on one would pass for a gain or a loss."""
    while meld := overdue_meld(Situation(table, seat, shown), TUNED):
        table.apply(seat, meld)


def _might_be_thrown(now: Situation, card: Card) -> bool:
    """A short search can be lucky with a discard that no person would make, so it is not offered those."""
    return is_worth_throwing(now, card) if is_wild(card) else not now.size(card.rank)


def _holds_a_canasta(now: Situation) -> bool:
    """One that needs no wild card. A search can be lucky with keeping it back, as no person would."""
    return any(now.size(rank) < CANASTA <= now.size(rank) + now.held[rank] for rank in MELD_RANKS)


def _frees_a_partner(now: Situation, rank: int) -> bool:
    """Whether melding this rank makes the canasta that a partner needs in order to go out."""
    return now.can_finish(rank) and now.partner != NO_PARTNER and not now.table.may_go_out(now.seat)
