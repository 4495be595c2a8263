"""Plan which turn to go out on, lie as much as this table lets pass, and call when the odds pay.

In a sample every card is in place, so players who played it out would see through every bluff. The
chances come from the seat's plan and the others' records instead.
"""

from math import log, log2
from typing import Final

from cardnight.engine.ai.strategy import Strategy, chance_by_odds
from cardnight.engine.notation.moves import Move
from cardnight.games.bs.bot.odds import chance_true
from cardnight.games.bs.bot.outlook import Outlook
from cardnight.games.bs.claims import Claim
from cardnight.games.bs.rules import BS, CALL, PASS, PUT

#: How likely each of the others is to call a last claim.
_LAST_CLAIM_CALLED: Final = 0.95
#: The outlook's log-odds above a fair share's are multiplied by a boldness, which rises from three seats
#: to six, and an offset is added.
_BOLDNESS_OF_THREE: Final = 0.62
_BOLDNESS_OF_SIX: Final = 0.97
_OFFSET: Final = -0.15
_LEAST_CHANCE: Final = 1e-6


class BSStrategy(Strategy[BS]):
    def candidates(self) -> list[Move | None]:
        table = self.view.position
        outlook = Outlook(table, self.seat)
        if table.is_closing or (table.may_call(self.seat) and self._would_call(outlook)):
            return [CALL()]
        if self.seat != table.seat:
            return [None]
        plan = outlook.best_plan([])
        return [PUT(plan.adding[0]) if plan.adding else table.claim_move(plan.claim.size, plan.claim.rank)]

    def _would_call(self, outlook: Outlook) -> bool:
        if not chance_true(self.view.position, self.seat):
            return True
        # Wavering keeps a person from learning just what will pass, and a table of bots out of a rut.
        return outlook.gain_from_calling(0.5 + self.random.below(100) / 100) > 0

    def known_chance(self, move: Move | None) -> float | None:
        table = self.view.position
        outlook = Outlook(table, self.seat)
        if table.is_closing:
            others = len(table.turn()) - 1
            called = 1 - (1 - _LAST_CLAIM_CALLED) ** others if move == PASS() else 1.0
            return called * (1 - chance_true(table, self.seat)) * self._calibrated(outlook.if_caught_lying())
        if move is None or move.form is CALL:
            chance = outlook.best_plan([]).chance if self.seat == table.seat else outlook.as_it_stands()
            if chance == 1 and move is not None:
                # A wrong call throws away a win that was there for the taking.
                chance = outlook.as_it_stands()
            return self._calibrated(chance if move is None else chance + outlook.gain_from_calling())
        if move.form is PUT:
            return self._calibrated(outlook.best_plan(list(move.cards)).chance)
        claim = Claim(self.seat, table.rank_of(move), move.number)
        return self._calibrated(outlook.after_claiming(claim, []))

    def _calibrated(self, chance: float) -> float:
        if chance >= 1:
            return 1.0
        players = self.view.position.players
        above_fair = log(max(chance, _LEAST_CHANCE) / (1 - chance) * (players - 1))
        crowd = min(log2(players / 3), 1.0)
        boldness = _BOLDNESS_OF_THREE + crowd * (_BOLDNESS_OF_SIX - _BOLDNESS_OF_THREE)
        return chance_by_odds(1 / players, boldness * above_fair + _OFFSET)
