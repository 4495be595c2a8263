"""What one move cost, judged from nothing but the view that it was made from."""

from math import sqrt
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from cardnight.bots.budget import Budget, Meter
from cardnight.bots.values import MoveValue, values_by
from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.cards.randomness import Random
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.rules import Rules

Verdict: TypeAlias = Literal["fine", "doubtful", "mistake", "blunder"]

_DOUBTFUL: Final = 0.01
#: The chance of winning that a move must surely have given up, to earn each verdict.
LEAST_COSTS: Final[dict[Verdict, float]] = {"blunder": 0.08, "mistake": 0.03, "doubtful": _DOUBTFUL}
#: "Surely" is with this many standard errors taken off.
_SURELY: Final = 2.0
#: The first look, at every candidate, gets this part of the budget.
_FIRST_LOOK: Final = 0.25
#: A cost is measured again while it is less than this many standard errors.
_SETTLED: Final = 4.0
_MOST_MEASURES: Final = 4


class Judgement(Struct, frozen=True, array_like=True):
    #: The text of the better move, or None if it was better to let a chance go.
    best: str | None
    cost: float = 0.0
    error: float = 0.0
    #: The chance of winning that the move left. It is known only if it cost something.
    left: float = 0.0

    @property
    def verdict(self) -> Verdict:
        sure_cost = self.cost - _SURELY * self.error
        return next((verdict for verdict, least in LEAST_COSTS.items() if sure_cost >= least), "fine")

    @property
    def is_a_mistake(self) -> bool:
        return self.verdict in ("mistake", "blunder")


def judge(view: View, played: Move, random: Random, iterations: int | None = None) -> Judgement:
    """A quick look picks the rival move. It is then measured on fresh deals, since whichever of several
    moves looks best has usually been lucky."""
    strategy = view.info.strategy(view, view.info.policy, random)
    others = [move for move in strategy.candidates() if move != played]
    if not others:
        return Judgement(played.text)
    playouts = iterations or strategy.iterations
    made, *values = _valued(strategy, [played, *others], int(playouts * _FIRST_LOOK) + 1)
    top = max(values, key=lambda value: value.chance)
    # Of moves that are level, the first is the one that a teacher would show.
    rival = next(value for value in values if value.chance >= top.chance - top.error_from_first)
    cost, error = rival.chance - made.chance, rival.error_from_first
    if strategy.known_chance(played) is None and cost > 0 and cost + error > _DOUBTFUL:
        judgement = _measured(strategy, played, rival.move, playouts)
    else:
        judgement = Judgement(_text_of(rival.move), cost, error, made.chance)
    return judgement if judgement.cost > 0 else Judgement(played.text)


def _measured(strategy: Strategy[Rules], played: Move, rival: Move | None, playouts: int) -> Judgement:
    """A game has many level choices, so luck alone makes one look like a slip now and then. Only those that
    do get more than a second measure."""
    left = cost = variance = 0.0
    for measures in range(1, _MOST_MEASURES + 1):
        made, other = _valued(strategy, [played, rival], playouts)
        left += made.chance
        cost += other.chance - made.chance
        variance += other.error_from_first**2
        found = Judgement(_text_of(rival), cost / measures, sqrt(variance) / measures, left / measures)
        may_be_a_slip = found.cost > _DOUBTFUL if measures == 1 else found.verdict != "fine"
        if not may_be_a_slip or found.cost >= _SETTLED * found.error:
            break
    return found


def _text_of(move: Move | None) -> str | None:
    return None if move is None else move.text


def _valued(strategy: Strategy[Rules], moves: list[Move | None], playouts: int) -> list[MoveValue]:
    return values_by(strategy, moves, Meter(Budget(playouts)))
