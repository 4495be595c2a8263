"""The `strong` bot: play a few likely moves some turns ahead in many deals, and judge where each leads."""

from math import sqrt
from typing import Final, final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.short_playouts import ShortPlayouts
from cardnight.engine.ai.strategy import LongGame, share_by_strength
from cardnight.engine.cards.cards import HIDDEN, JOKER, CardSet
from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.rummy_500.bot.discarding import discard_cost
from cardnight.games.rummy_500.bot.evaluation import expected_margin
from cardnight.games.rummy_500.bot.habits import WEIGHTS, characters_at, read_seats
from cardnight.games.rummy_500.bot.opponent_model import RummyOpponent
from cardnight.games.rummy_500.bot.policy import (
    apply_and_track,
    is_worth_a_look,
    play_on,
    play_worth,
    take_worth,
    usual_move,
)
from cardnight.games.rummy_500.bot.policy_weights import TUNED
from cardnight.games.rummy_500.bot.situation import Situation
from cardnight.games.rummy_500.rules import Rummy500
from cardnight.games.rummy_500.verbs import DISCARD, DRAW, PASS

_TAKES_TO_TRY: Final = 3
_PLAYS_TO_TRY: Final = 3
_DISCARDS_TO_TRY: Final = 4
#: A playout lasts a round, or two rounds with two seats.
_TURNS_WITH_TWO: Final = 4
#: In points: about how much a hand changes the lead, and how much it adds to the highest score.
_SWING_OF_A_HAND: Final = 78.0
_GAIN_OF_A_HAND: Final = 100.0
#: A rival is still a threat when it trails by about this many points for each root of the points to go.
_REACH: Final = 4.0


@final
class RummyStrategy(ShortPlayouts[Rummy500]):
    def __init__(self, view: SeatView[Rummy500], policy: Policy, random: Random) -> None:
        table = view.position
        game = LongGame(table, table.scoring.target, _GAIN_OF_A_HAND, _SWING_OF_A_HAND)
        super().__init__(view, policy, random, game, read_seats(table))
        self.iterations = 720 // table.players

    def candidates(self) -> list[Move | None]:
        table = self.view.position
        now = Situation(table, self.seat, self.shown)
        favourite = usual_move(now, TUNED, self.random)
        if table.has_drawn:
            others = self._plays(now, favourite)
        elif table.undecided or self.seat != table.seat:
            others = []
        else:
            others = self._starts(now)
        return [*dict.fromkeys([favourite, *others])]

    def _starts(self, now: Situation) -> list[Move]:
        """A take that scores nothing is left to the favourite, as such takes could go on for ever."""
        table = self.view.position
        depths = [depth for depth in table.depths_to_take(self.seat) if is_worth_a_look(now, depth)]
        depths.sort(key=lambda depth: -take_worth(now, TUNED, depth))
        takes = [table.take_at(depth) for depth in depths[:_TAKES_TO_TRY]]
        return [DRAW() if table.stock.cards else PASS(), *takes]

    def _plays(self, now: Situation, favourite: Move) -> list[Move]:
        legal = self.view.legal_moves
        plays = sorted(
            [move for move in legal if move.form is not DISCARD], key=lambda play: -play_worth(now, play)
        )
        if plays and (now.table.barred is not HIDDEN or now.is_stock_low()):
            return plays[:_PLAYS_TO_TRY]
        # A short search can be lucky with a discard that no person would make, so it is not offered those.
        gifts = JOKER.bit | now.ends | now.feeding
        discards = [move for move in legal if move.form is DISCARD and not move.card.bit & gifts]
        discards.sort(key=lambda move: discard_cost(now, TUNED, move.card))
        return plays[:_PLAYS_TO_TRY] + discards[: _DISCARDS_TO_TRY if favourite.form is DISCARD else 2]

    def opponent_model(self, sample: Rummy500, seat: int, character: int, thrown: CardSet) -> RummyOpponent:
        return RummyOpponent(sample, seat, characters_at(sample).likelihoods[character], thrown)

    def play_out(self, table: Rummy500, move: Move | None, random: Random) -> float:
        return super().play_out(table, PASS() if move is None else move, random)

    def play_ahead(self, table: Rummy500, move: Move, shown: list[CardSet], random: Random) -> None:
        result, turns = table.result, _TURNS_WITH_TWO if table.players == 2 else table.players
        seat, weights = self.seat, [WEIGHTS[character] for character in self.characters]
        if move.form is PASS and seat not in table.turn():  # it lets a call go, so another seat moves first
            seat = random.choice([other for other in (*table.turn(), *table.chances()) if other != seat])
            move = usual_move(Situation(table, seat, shown), weights[seat], random)
        apply_and_track(table, seat, move, shown)
        if table.result is result:
            play_on(table, weights, shown, turns - int(not table.has_drawn), random)

    def expected_lead(self, table: Rummy500) -> float:
        """The lead over the nearest rival."""
        seat, leads = self.seat, []
        for other in table.round_from(seat)[1:]:
            is_first = table.seat != other
            margin = expected_margin(table, seat, other) if is_first else -expected_margin(table, other, seat)
            leads.append(table.scores[seat] - table.scores[other] + margin)
        return min(leads)

    def chance(self, worth: float) -> float:
        """The worth is against the nearest rival. Each other one that is close lengthens the odds."""
        table = self.view.position
        rivals = [table.scores[other] for other in table.round_from(self.seat)[1:]]
        reach = _REACH * sqrt(max(table.scoring.target - max(table.scores), _GAIN_OF_A_HAND))
        nearest = share_by_strength([score / reach for score in rivals], rivals.index(max(rivals)))
        return nearest * (1 + worth) / (nearest * (1 + worth) + 1 - worth)
