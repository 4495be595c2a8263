"""Play the hole out many times, with the rivals' cards as low as their choices suggest."""

from typing import Final, final

from cardnight.engine.ai.playouts import Policy
from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.cards.randomness import Random
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.games.golf.bot.evaluation import Appraisal
from cardnight.games.golf.bot.opponent_model import GolfOpponents
from cardnight.games.golf.bot.policy import best_move, play_hole
from cardnight.games.golf.bot.stakes import Stakes
from cardnight.games.golf.bot.weights import USUAL
from cardnight.games.golf.rules import DISCARD, DRAW, KNOCK, Golf

#: The playouts at a table of two. Each takes longer with more seats.
_PLAYOUTS: Final = 360
#: How many points worse than the best a move may look, and still be tried.
_SWAP_MARGIN: Final = 0.8
_TAKE_MARGIN: Final = 2.0
_KNOCK_MARGIN: Final = 4.0
#: If rules of thumb keep a card as low as this, passing it up is not tried: it could win only by luck.
_PLAINLY_LOW: Final = 2


@final
class GolfStrategy(Strategy[Golf]):
    def __init__(self, view: SeatView[Golf], policy: Policy, random: Random) -> None:
        super().__init__(view, policy, random)
        table = self._table = view.position
        self._opponents = GolfOpponents(view)
        self._stakes = Stakes(table, self.seat)
        #: Each seat's habit of knocking, in the latest sample.
        self._limits: list[int] = []
        self.iterations = 2 * _PLAYOUTS // table.players

    def candidates(self) -> list[Move | None]:
        table, seat = self._table, self.seat
        if opening := table.opening_moves(seat):
            return [opening[0]]
        appraisal = Appraisal(table, seat, USUAL, self._stakes)
        favourite = best_move(table, seat, appraisal)
        if appraisal.hurry:
            # Whoever is losing would put off the end for ever; the rules of thumb hurry it.
            return [favourite]
        if KNOCK() in self.view.legal_moves and self._stakes.is_won_by_knocking(table, appraisal.cards):
            return [KNOCK()]
        others = [move for move in self._sensible_moves(appraisal) if move != favourite]
        if self._keeps_a_low_card(favourite):
            others = [move for move in others if move.form is not DRAW and move.form is not DISCARD]
        return [favourite, *others]

    def _keeps_a_low_card(self, move: Move) -> bool:
        table = self._table
        is_kept = move.form is table.take or move.form is table.swap
        return is_kept and table.may_knock() and table.scoring.points(self._on_offer()) <= _PLAINLY_LOW

    def _on_offer(self) -> Card:
        drawn = self._table.drawn[self.seat]
        return drawn.top if drawn.cards else self._table.discards.top

    def _sensible_moves(self, appraisal: Appraisal) -> list[Move]:
        table, scoring = self._table, self._table.scoring
        has_drawn = bool(table.drawn[self.seat].cards)
        card = self._on_offer()
        worths = {DISCARD(): appraisal.of_discarding(card)} if has_drawn else {DRAW(): appraisal.of_drawing()}
        verb = table.swap if has_drawn else table.take
        # Places with the same ranks in their columns are alike, so only the first is tried.
        kinds: list[tuple[int, int]] = []
        for at, held in enumerate(appraisal.cards):
            partner = appraisal.cards[scoring.partner(at)] if scoring.pairs_cancel else HIDDEN
            kind = (_kind_of(held), _kind_of(partner))
            if kind not in kinds:
                kinds.append(kind)
                worths[verb(number=at + 1)] = appraisal.of_placing(card, at)
        best = max(worths.values())
        # On the last hole the totals may call for a gamble, or a knock, that the cards alone would not.
        is_late = table.hole == scoring.holes
        margin = _SWAP_MARGIN if has_drawn and table.may_knock() and not is_late else _TAKE_MARGIN
        moves = [move for move, worth in worths.items() if worth > best - margin]
        if has_drawn or not table.may_knock():
            return moves
        return [*moves, KNOCK()] if is_late or appraisal.of_knocking(best) > -_KNOCK_MARGIN else moves

    def deal(self, sampler: Sampler[Golf]) -> Golf:
        sample = sampler.deal(self.random)
        self._limits = self._opponents.fit(sample, self.random)
        return sample

    def play_out(self, table: Golf, move: Move | None, random: Random) -> float:
        play_hole(table, move, self._stakes, self._limits)
        return self.worth(table)

    def worth(self, table: Golf) -> float:
        return self._stakes.chance_of_winning(table)

    def chance_between_hands(self, table: Golf) -> float:
        return self._stakes.chance_with(table.scores)


def _kind_of(card: Card) -> int:
    return -1 if card is HIDDEN else card.rank
