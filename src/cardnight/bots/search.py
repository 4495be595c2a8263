"""The search behind `strong`: a race between a few moves, each played out in the same samples.

Every candidate meets the same deals and the same luck, so the differences between them show after
few playouts. The weakest drop out as the budget runs down, and the favourite gives way only to a
move that has clearly done better.
"""

from math import sqrt
from typing import Final, final

from cardnight.bots.budget import Budget, Meter
from cardnight.engine.ai.strategy import Strategy
from cardnight.engine.cards.randomness import Random
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.chance import Chance
from cardnight.engine.rules.rules import Rules

#: Fewer samples than this say nothing about how far they can be trusted.
_FEWEST_TO_JUDGE: Final = 3
#: A move that trails by this many standard errors, in this many samples, cannot catch up.
_HOPELESS: Final = 3.0
_FEWEST_TO_GIVE_UP: Final = 12
#: The part of the budget after which just two challengers are left.
_FINAL_STRETCH: Final = 0.6
#: After this many samples in which nothing made any difference, it is not going to.
_MOST_WITHOUT_DIFFERENCE: Final = 40


@final
class _Challenger:
    """A candidate, and by how much it has beaten the favourite."""

    def __init__(self, move: Move | None) -> None:
        self.move = move
        self.samples = 0
        self._sum = 0.0
        self._squares = 0.0

    def add(self, gain: float) -> None:
        self.samples += 1
        self._sum += gain
        self._squares += gain * gain

    def mean(self) -> float:
        return self._sum / self.samples

    def error(self) -> float:
        spread = max(self._squares - self._sum * self.mean(), 0.0)
        return sqrt(spread / (self.samples * max(self.samples - 1, 1)))

    def is_hopeless(self) -> bool:
        if not self._squares:
            return self.samples >= _MOST_WITHOUT_DIFFERENCE
        return self.samples >= _FEWEST_TO_GIVE_UP and self.mean() + _HOPELESS * self.error() < 0


def best_move(view: View, budget: Budget, random: Random) -> Move | None:
    meter = Meter(budget)
    strategy = view.info.strategy(view, view.info.policy, random)
    candidates = strategy.candidates()
    if len(candidates) == 1:
        return candidates[0]
    favourite = candidates[0]
    finalists = _race(strategy, favourite, [_Challenger(move) for move in candidates[1:]], meter)
    best, most = favourite, 0.0
    for finalist in finalists:
        sure_gain = finalist.mean() - strategy.caution * finalist.error()
        if finalist.samples >= _FEWEST_TO_JUDGE and sure_gain > most:
            best, most = finalist.move, sure_gain
    return best


def _race(
    strategy: Strategy[Rules], favourite: Move | None, field: list[_Challenger], meter: Meter
) -> list[_Challenger]:
    """The challengers that are still running when the budget is gone."""
    sampler = strategy.view.sampler()
    table = strategy.view.position.unwatched()
    entered, playouts = len(field), 0
    while field:
        sample, luck = strategy.deal(sampler), strategy.random.fork()
        choices = strategy.random.fork()
        worths: list[float] = []
        for move in [favourite, *[challenger.move for challenger in field]]:
            if meter.used(playouts, strategy.iterations) >= 1:
                return [challenger for challenger in field if challenger.samples]
            table.assume(sample)
            table.chance = Chance(luck.copy())
            worths.append(strategy.play_out(table, move, choices.copy()))
            playouts += 1
        for at, challenger in enumerate(field):
            challenger.add(worths[at + 1] - worths[0])
        field = _thinned(field, entered, meter.used(playouts, strategy.iterations))
    return field


def _thinned(field: list[_Challenger], entered: int, used: float) -> list[_Challenger]:
    """The field shrinks by equal ratios, from all that entered to two."""
    if field[0].samples < _FEWEST_TO_JUDGE:
        return field
    room = max(int(entered * (2 / entered) ** (used / _FINAL_STRETCH) + 0.5), 2)
    running = [challenger for challenger in field if not challenger.is_hopeless()]
    return sorted(running, key=_Challenger.mean, reverse=True)[:room]
