"""Compare the best few ways to play the turn, by how things stand after the rival's reply in many deals."""

from typing import Final, final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.cards.pack import Copies
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.spite_malice.bot.discarding import Discards
from cardnight.games.spite_malice.bot.evaluation import chance_of_winning
from cardnight.games.spite_malice.bot.habits import IMITATIONS, Habits
from cardnight.games.spite_malice.bot.opponent_model import LastTurn, SpiteOpponent
from cardnight.games.spite_malice.bot.planning import Plan, Planner
from cardnight.games.spite_malice.bot.policy import MOST_POSITIONS, choose_by, follow, play_turn, weights_for
from cardnight.games.spite_malice.bot.steps import move_for, step_for
from cardnight.games.spite_malice.bot.weights import TUNED
from cardnight.games.spite_malice.rules import SpiteAndMalice
from cardnight.games.spite_malice.verbs import DISCARD, PASS

#: The playouts at a table of two. Each takes longer with more seats, or with free wild cards.
_PLAYOUTS: Final = 360
_PLAYOUTS_WITH_FREE_WILDS: Final = 240
_MOST_CANDIDATES: Final = 6
#: How much worse than the best, by rules of thumb, a series or a discard may look and still be tried.
_PLAN_MARGIN: Final = 15.0
_DISCARD_MARGIN: Final = 6.0
#: A playout sees only one turn ahead, so the rules of thumb still count: this many goal cards for each unit.
_PER_UNIT_BEHIND: Final = 0.006
#: A move that is further behind than this misses a goal card or the like, which the playout sees for itself.
_FURTHEST_BEHIND: Final = 40.0


@final
class SpiteStrategy(Strategy[SpiteAndMalice]):
    def __init__(self, view: SeatView[SpiteAndMalice], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        table = self._table = view.position
        self._weights = weights_for(TUNED, table, self.seat)
        self._good_plans = self._planner().good_plans(MOST_POSITIONS, _PLAN_MARGIN)
        #: By a move's text, the series that it begins, with its worth by rules of thumb.
        self._plans: dict[str, Plan] = {}
        self._rival = LastTurn(table, table.left_of(self.seat))
        self._habits = Habits(table, self._rival.seat)
        #: How the rival plays in the latest sample.
        self._imitation = TUNED
        self._known: list[Card] = []
        self._possible: Copies = 0
        for slot in view.knowledge.slots[table.hands[self._rival.seat].index]:
            if slot.card is HIDDEN:
                self._possible |= slot.admits & view.knowledge.unplaced
            else:
                self._known.append(slot.card)
        self.iterations = 2 * (_PLAYOUTS_WITH_FREE_WILDS if table.free_wilds else _PLAYOUTS) // table.players
        # The evaluation is fitted to two seats, so elsewhere it is trusted less.
        self.caution = 0.0 if table.players == 2 else 0.5

    def candidates(self) -> list[Move | None]:
        table, seat, plans = self._table, self.seat, self._good_plans
        if plans[0].reaches_goal() or not table.hands[seat].cards or plans[0].is_forced():
            return [choose_by(TUNED, table, seat)]
        moves: list[Move | None] = []
        for plan in plans:
            if len(moves) >= _MOST_CANDIDATES:
                break
            if not plan.steps:
                moves += self._good_discards(1 if moves else _MOST_CANDIDATES - 1)
            elif (move := move_for(table, seat, plan.steps[0])) not in moves:
                moves.append(move)
        return moves

    def deal(self, sampler: Sampler[SpiteAndMalice]) -> SpiteAndMalice:
        sample, ways = sampler.deal(self.random), self._habits.explanation(self.random)
        self._imitation = IMITATIONS[ways.plain]
        if self._rival.thrown:
            rival = SpiteOpponent(sample, self._rival, self._possible, ways)
            rival.make_likely(self._known, sample.stock, self.random)
        return sample

    def play_out(self, table: SpiteAndMalice, move: Move | None, random: Random) -> float:
        assert move is not None, "Spite 'n' Malice has no moves out of turn"
        if move.text not in self._plans:
            self._plans[move.text] = self._plan_for(move)
        plan = self._plans[move.text]
        if plan.steps:
            follow(plan.steps, table, self._weights)
        else:
            table.apply(self.seat, move)
        if table.seat == self.seat:
            play_turn(TUNED, table)
        play_turn(self._imitation, table)
        behind = min(max(self._good_plans[0].worth - plan.worth, 0.0), _FURTHEST_BEHIND)
        return chance_of_winning(table, self.seat, _PER_UNIT_BEHIND * behind)

    def _planner(self) -> Planner:
        return Planner(self._table, self.seat, self._weights)

    def _good_discards(self, most: int) -> list[Move | None]:
        discards = Discards(self._table, self.seat, self._weights)
        worths, best = discards.worths, max(discards.worths)
        order = sorted(range(len(worths)), key=lambda at: -worths[at])[:most]
        return [discards.moves[at] for at in order if worths[at] > best - _DISCARD_MARGIN]

    def _plan_for(self, move: Move) -> Plan:
        table, seat = self._table, self.seat
        if move.form is PASS:
            return self._planner().no_play()
        if move.form is DISCARD:
            discards = Discards(table, seat, self._weights)
            loss = max(discards.worths) - discards.worth_of(table, seat, move)
            return Plan([], self._planner().no_play().worth - loss)
        step = step_for(table, move)
        for plan in self._good_plans:
            if plan.steps and plan.steps[0] == step:
                return plan
        return self._planner().best_after(step, MOST_POSITIONS)
