"""Play each turn for the most points on average, until the end of the game is in sight."""

from typing import Final

from cardnight.engine.cards.randomness import Random
from cardnight.engine.notation.moves import Move
from cardnight.games.dice_500.bot.turns import after_keeping, cup_of, for_points, in_steps
from cardnight.games.dice_500.bot.winning import still_to_roll
from cardnight.games.dice_500.dice import STEP
from cardnight.games.dice_500.rules import BANK, ROLL, Dice500
from cardnight.games.dice_500.scoring import NO_SEAT

#: With this much at stake the reckoning stops, and the bot banks when it can.
_PLENTY: Final = {5: 4000, 6: 6000}
#: A lead that a last turn seldom makes up.
_SAFE_LEAD: Final = 1000
#: A rival this near the target will most likely reach it next turn.
_NEARLY_HOME: Final = 300


def choose(table: Dice500, seat: int, moves: list[Move], random: Random) -> Move | None:
    if len(moves) == 1:
        return moves[0]
    sure = _sure_win(table, moves)
    if sure is not None:
        return sure
    cup, needed = cup_of(table), _needed(table)
    most = _PLENTY[cup.count]
    turn = for_points(cup, min(in_steps(needed) * STEP, most), most, table.at_risk(seat))
    move: Move = turn.best_move(table, moves)
    return ROLL() if move.form is BANK and table.at_stake < needed else move


def to_lead(table: Dice500) -> int:
    """The stake that would put the roller ahead of everyone else."""
    rivals = [table.scores[seat] for seat in table.round_from(table.seat)[1:]]
    return max(rivals) + 1 - table.scores[table.seat]


def _needed(table: Dice500) -> int:
    """A stake that leaves the seat behind is of no use on a last turn, and of little just before one."""
    behind, least = to_lead(table), table.least_to_bank()
    if table.closer != NO_SEAT:
        return max(least, behind)
    is_ending = table.scores[table.seat] + behind > table.scoring.target - _NEARLY_HOME
    return max(least, behind) if is_ending else least


def _sure_win(table: Dice500, moves: list[Move]) -> Move | None:
    """A way to stop with a score that should win."""
    enough = max(to_lead(table) + (_SAFE_LEAD if still_to_roll(table) else 0), table.least_to_bank())
    if table.closer == NO_SEAT:
        enough = max(enough, table.scoring.target - table.scores[table.seat])
    if not table.must_keep:
        return BANK() if table.at_stake >= enough else None
    best: Move | None = None
    for move in moves:
        stake, left = after_keeping(table, move)
        if stake >= enough and left >= cup_of(table).fewest_left_to_bank:
            best, enough = move, stake
    return best
