"""The `strong` bot: play a few likely moves some turns ahead in many deals, and judge where each leads."""

from typing import Final, final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import LongGame, Strategy
from cardnight.engine.cards.cards import HIDDEN
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.rummy_500.bot.discarding import discard_cost
from cardnight.games.rummy_500.bot.evaluation import expected_margin
from cardnight.games.rummy_500.bot.opponent_model import make_likely
from cardnight.games.rummy_500.bot.policy import (
    make,
    play_on,
    play_worth,
    scores_a_card,
    take_worth,
    usual_move,
)
from cardnight.games.rummy_500.bot.rules_of_thumb import USUAL
from cardnight.games.rummy_500.bot.situation import Outlook, shown_in
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.verbs import DISCARD, DRAW, PASS

_TAKES_TO_TRY: Final = 3
_PLAYS_TO_TRY: Final = 3
_DISCARDS_TO_TRY: Final = 4
#: A playout lasts a round, or two rounds with two seats.
_TURNS_WITH_TWO: Final = 4
#: In points: about how much a hand changes the lead, and how much it adds to the highest score.
_SWING_OF_A_HAND: Final = 65.0
_GAIN_OF_A_HAND: Final = 100.0


@final
class RummyStrategy(Strategy[Rummy500]):
    def __init__(self, view: SeatView[Rummy500], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        assert isinstance(view.position, Rummy500)
        self._table: Rummy500 = view.position
        self._shown = shown_in(self._table)
        # The others do not know this seat's cards, and must not play as if they did.
        self._shown[self.seat] = 0
        self._known = [[card for card in hand.cards if card is not HIDDEN] for hand in self._table.hands]
        self._habits = [USUAL] * self._table.players
        self._game = LongGame(self._table, self._table.scoring.target, _GAIN_OF_A_HAND, _SWING_OF_A_HAND)
        self.iterations = 720 // self._table.players
        self.caution = 0.5

    def candidates(self) -> list[Move | None]:
        table = self._table
        look = Outlook(table, self.seat, self._shown)
        favourite = usual_move(look, USUAL, self.random)
        if table.has_drawn:
            others = self._plays(look, favourite)
        elif table.undecided or self.seat != table.seat:
            others = []
        else:
            others = self._starts(look)
        return [*dict.fromkeys([favourite, *others])]

    def _starts(self, look: Outlook) -> list[Move]:
        """A take that scores nothing is left to the favourite, as such takes could go on for ever."""
        table = self._table
        depths = [depth for depth in table.depths_to_take(self.seat) if scores_a_card(look, depth)]
        depths.sort(key=lambda depth: -take_worth(look, USUAL, depth))
        takes = [table.take_at(depth) for depth in depths[:_TAKES_TO_TRY]]
        return [DRAW() if table.stock.cards else PASS(), *takes]

    def _plays(self, look: Outlook, favourite: Move) -> list[Move]:
        legal = self.view.legal_moves
        plays = sorted(
            [move for move in legal if move.form is not DISCARD], key=lambda play: -play_worth(look, play)
        )
        if plays and self._table.barred is not HIDDEN:
            return plays[:_PLAYS_TO_TRY]
        discards = [move for move in legal if move.form is DISCARD]
        discards.sort(key=lambda move: discard_cost(look, USUAL, move.card))
        return plays[:_PLAYS_TO_TRY] + discards[: _DISCARDS_TO_TRY if favourite.form is DISCARD else 2]

    def deal(self, sampler: Sampler[Rummy500]) -> Rummy500:
        sample = sampler.deal(self.random)
        assert isinstance(sample, Rummy500)
        for other in sample.round_from(self.seat)[1:]:
            make_likely(sample, other, self._known[other], self.random)
        return sample

    def play_out(self, table: Rummy500, move: Move | None, random: Random) -> float:
        position: Rummy500 = table
        assert move is not None
        shown, result = self._shown.copy(), position.result
        turns = _TURNS_WITH_TWO if position.players == 2 else position.players
        make(position, self.seat, move, shown)
        if position.result is result:
            play_on(position, self._habits, shown, turns - int(not position.has_drawn), random)
        if position.result is not result:
            return self._game.after_this_hand(position, self.seat)
        return self._game.in_this_hand(self._expected_lead(position))

    def _expected_lead(self, position: Rummy500) -> float:
        """Over the nearest rival."""
        seat, leads = self.seat, []
        for other in position.round_from(seat)[1:]:
            is_first = position.seat != other
            margin = (
                expected_margin(position, seat, other)
                if is_first
                else -expected_margin(position, other, seat)
            )
            leads.append(position.scores[seat] - position.scores[other] + margin)
        return min(leads)
