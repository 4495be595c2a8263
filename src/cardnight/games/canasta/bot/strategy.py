"""The `strong` bot: play a few likely moves a round ahead in many deals, and judge where each leads."""

from typing import Final, final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import LongGame, Strategy, lead
from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.canasta.bot.discarding import discard_cost
from cardnight.games.canasta.bot.evaluation import expected_margin
from cardnight.games.canasta.bot.going_out import can_go_out
from cardnight.games.canasta.bot.laying import any_meld, melds_worth_trying
from cardnight.games.canasta.bot.opponent_model import make_likely
from cardnight.games.canasta.bot.policy import (
    LEAVING,
    STAYING,
    UNDECIDED,
    cheapest_pickup,
    make,
    play_on,
    usual_move,
)
from cardnight.games.canasta.bot.rules_of_thumb import USUAL
from cardnight.games.canasta.bot.situation import Outlook, next_rival, shown_in
from cardnight.games.canasta.rules import Canasta
from cardnight.games.canasta.verbs import DISCARD, DRAW, PASS

_DISCARDS_TO_TRY: Final = 4
#: In points: about how much a hand changes the lead, and how much it adds to the highest score.
_SWING_OF_A_HAND: Final = 800.0
_GAIN_OF_A_HAND: Final = 1300.0


@final
class CanastaStrategy(Strategy[Canasta]):
    def __init__(self, view: SeatView[Canasta], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        assert isinstance(view.position, Canasta)
        self._table: Canasta = view.position
        self._shown = shown_in(self._table)
        # The others do not know this seat's cards, and must not play as if they did.
        self._shown[self.seat] = 0
        self._known = [[card for card in hand.cards if card is not HIDDEN] for hand in self._table.hands]
        self._habits = [USUAL] * self._table.players
        #: Each candidate, and what the seat means to do about going out after it.
        self._resolves: dict[Move, int] = {}
        self._game = LongGame(self._table, self._table.scoring.target, _GAIN_OF_A_HAND, _SWING_OF_A_HAND)
        self.iterations = 160 if self._table.players == 2 else 130
        self.caution = 0.5

    def candidates(self) -> list[Move | None]:
        table, resolves = self._table, self._resolves
        favourite = usual_move(table, USUAL, self._shown)
        resolves[favourite] = UNDECIDED
        if not table.has_drawn:
            resolves[DRAW() if table.stock.cards else PASS()] = UNDECIDED
            resolves[cheapest_pickup(table, self.seat) or favourite] = UNDECIDED
        elif table.may_discard(self.seat):
            self._add_other_plans(Outlook(table, self.seat, self._shown), favourite)
        return [*resolves]

    def _add_other_plans(self, look: Outlook, favourite: Move) -> None:
        resolves = self._resolves
        if can_go_out(look):
            resolves.setdefault(any_meld(look) or favourite, LEAVING)
            resolves.setdefault(usual_move(look.table, USUAL, self._shown, STAYING), STAYING)
        legal = self.view.legal_moves
        by_rank = {move.card.rank: move for move in legal[::-1] if move.form is DISCARD}
        discards = sorted(by_rank.values(), key=lambda move: discard_cost(look, USUAL, move.card))
        for discard in discards[: _DISCARDS_TO_TRY if favourite.form is DISCARD else 1]:
            resolves.setdefault(discard, UNDECIDED)
        if favourite.form is DISCARD:
            for meld in melds_worth_trying(look, USUAL):
                resolves.setdefault(meld, UNDECIDED)

    def deal(self, sampler: Sampler[Canasta]) -> Canasta:
        sample = sampler.deal(self.random)
        assert isinstance(sample, Canasta)
        for other in sample.round_from(self.seat)[1:]:
            make_likely(sample, other, self._known[other], self.random)
        return sample

    def play_out(self, table: Canasta, move: Move | None, random: Random) -> float:
        position: Canasta = table
        assert move is not None
        shown, result = self._shown.copy(), position.result
        turns = position.players - int(move.form is DISCARD)
        make(position, move, shown)
        if position.result is result:
            play_on(position, self._habits, shown, turns, self._resolves[move])
        if position.result is not result:
            return self._game.after_this_hand(position, self.seat)
        return self._game.in_this_hand(lead(position, self.seat) + self._margin(position))

    def _margin(self, position: Canasta) -> float:
        seat = self.seat
        if position.players == 3:
            first, second = position.round_from(seat)[1:]
            return (expected_margin(position, seat, first) + expected_margin(position, seat, second)) / 2
        return expected_margin(position, seat, next_rival(position, seat))
