"""What each way of ending a turn does for the chance of winning."""

from collections.abc import Callable
from math import exp, sqrt
from typing import Final, final

from cardnight.games.dice_500.bot import head_to_head
from cardnight.games.dice_500.bot.turns import (
    BARRED,
    FARTHEST,
    Cup,
    Turn,
    chance_of_banking,
    cup_of,
    for_points,
)
from cardnight.games.dice_500.dice import STEP
from cardnight.games.dice_500.rules import Dice500
from cardnight.games.dice_500.scoring import NO_SEAT, leader_after

#: By the number of dice: this far past both the target and the best score, a turn is taken to stop.
_AMPLE: Final = {5: 3000, 6: 5000}
#: These three bring the estimate close to the solved chances for two seats.
#: In average turns: the worth of rolling first, and how long the race goes on after the target is reached.
_FIRST_ROLL: Final = 0.5
_RUN_IN: Final = 3.0
#: The lead that makes the odds e to 1, in average turns, for each square root of the turns left to play.
_LUCK: Final = 0.6
_LONGEST_ODDS: Final = 200.0


def is_exact(table: Dice500) -> bool:
    """Whether the chances that `to_win` gives are the true ones, against perfect play."""
    behind = table.scores[table.leader] - table.scores[table.seat]
    has_last_word = table.left_of(table.seat) == table.closer
    return (has_last_word and behind < FARTHEST) or head_to_head.covers(table)


def to_win(table: Dice500) -> Turn:
    """The rest of this turn, with the chance of winning as its worth."""
    if not head_to_head.covers(table):
        return turn_given(table, _Race(table).chance_with)
    rival = table.scores[1 - table.seat]
    return turn_given(table, lambda score: 1 - head_to_head.chance_of_roller(rival, score))


def turn_given(table: Dice500, chance_with: Callable[[int], float]) -> Turn:
    """`chance_with` judges a score that the turn leaves, if the last turns have not begun by then."""
    scoring, cup, score, stake = table.scoring, cup_of(table), table.scores[table.seat], table.at_stake
    to_go = max(scoring.target, table.scores[table.leader]) - score - stake
    most = stake + min(max(to_go, 0), FARTHEST) + _AMPLE[cup.count]
    is_ending, least = table.closer != NO_SEAT, table.least_to_bank()
    banked: list[float] = []
    for points in range(stake, most + 1, STEP):
        if points < least:
            banked.append(BARRED)
        elif is_ending or scoring.closes(score + points, table.closer):
            banked.append(_chance_of_holding_on(table, cup, score + points))
        else:
            banked.append(chance_with(score + points))
    bust = score - table.at_risk(table.seat)
    return Turn(
        cup, stake, banked, _chance_of_holding_on(table, cup, bust) if is_ending else chance_with(bust)
    )


def still_to_roll(table: Dice500) -> list[int]:
    """The seats that will have a last turn after this one, if the last turns have begun by its end."""
    others = table.round_from(table.seat)[1:]
    return others if table.closer == NO_SEAT else others[: others.index(table.closer)]


def _chance_of_holding_on(table: Dice500, cup: Cup, score: int) -> float:
    """That this score leads, and that no last turn beats it even if it aims at nothing else."""
    scores = table.scores.copy()
    scores[table.seat] = score
    if score < max(scores) or leader_after(scores, table.leader, table.seat) != table.seat:
        return 0.0
    chance = 1.0
    for seat in still_to_roll(table):
        needed = max(score - scores[seat] + 1, table.scoring.least_to_bank(scores[seat]))
        chance *= 1 - chance_of_banking(cup, needed)
    return chance


@final
class _Race:
    """An estimate for any table, from how many average turns each seat is from the target."""

    def __init__(self, table: Dice500) -> None:
        cup, opening = cup_of(table), table.scoring.opening
        self._target = table.scoring.target
        self._pace: float = for_points(cup, 1).rolling(0)
        shortfall = self._pace - for_points(cup, opening).rolling(0)
        self._cost_of_opening: float = shortfall / chance_of_banking(cup, opening)
        self._rivals = [self._turns_from(table.scores[seat]) for seat in table.round_from(table.seat)[1:]]
        self._nearest = min(self._rivals)

    def _turns_from(self, score: int) -> float:
        return (self._target - score + (0.0 if score else self._cost_of_opening)) / self._pace

    def chance_with(self, score: int) -> float:
        mine = self._turns_from(score)
        luck = _LUCK * sqrt(max(mine + self._nearest, 0.0) + _RUN_IN)
        against = 0.0
        for theirs in self._rivals:
            against += exp(min((mine + _FIRST_ROLL - theirs) / luck, _LONGEST_ODDS))
        return 1 / (1 + against)
