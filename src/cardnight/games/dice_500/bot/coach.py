"""The odds: chances of winning where they are known exactly, and otherwise points."""

from typing import Final

from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.phrases import counted
from cardnight.games.dice_500.bot.policy import to_lead
from cardnight.games.dice_500.bot.turns import FARTHEST, after_keeping, cup_of, for_points
from cardnight.games.dice_500.bot.winning import is_exact, to_win
from cardnight.games.dice_500.rules import BANK, ROLL, Dice500
from cardnight.games.dice_500.scoring import NO_SEAT, NUMBER_WORDS

_CLOSE: Final = 0.01


def reason(view: SeatView[Dice500], move: Move | None) -> str:
    table = view.position
    if move is not None and table.must_keep:
        return _for_keeping(table, move)
    left = table.dice_to_roll()
    risk = f"{_dice(left).capitalize()} {_risk(table, left)}"
    if BANK() not in view.legal_moves:
        return f"{_why_no_bank(table)}. {risk}{_prospect(table)}."
    if is_exact(table):
        turn = to_win(table)
        rolling, banking = _percents(turn.rolling(table.at_stake, left), turn.banking(table.at_stake, left))
        return f"{risk}. With best play you win {rolling} of games by rolling, and {banking} by banking."
    return f"{risk}. {_weighed_in_points(table, move == ROLL())}."


def _for_keeping(table: Dice500, keep: Move) -> str:
    stake, left = after_keeping(table, keep)
    turn = to_win(table)
    if turn.would_bank(stake, left):
        plan, chance = f"That makes {stake}, which is worth banking", turn.banking(stake, left)
    else:
        dice = _dice(left or cup_of(table).count)
        plan = f"That makes {stake}, with {dice} to roll, which {_risk(table, left)}"
        chance = turn.rolling(stake, left)
    if is_exact(table):
        return f"{plan}. With best play you then win {_percents(chance)[0]} of games."
    if turn.would_bank(stake, left):
        return f"{plan}: {_dice(left or cup_of(table).count)} {_risk(table, left)}."
    return f"{plan}. From there, a turn played for points averages {_average(table, stake, left)}."


def _why_no_bank(table: Dice500) -> str:
    if not table.at_stake:
        return "A turn starts with a roll"
    if table.at_stake < table.least_to_bank():
        return f"You need {table.least_to_bank() - table.at_stake} more before you may bank"
    return "All the dice have scored, so you may not bank"


def _prospect(table: Dice500) -> str:
    stake, left = table.at_stake, table.dice_to_roll()
    if is_exact(table):
        return f", and with best play you win {_percents(to_win(table).rolling(stake, left))[0]} of games"
    return f", and from here a turn played for points averages {_average(table, stake, left)}"


def _weighed_in_points(table: Dice500, rolls: bool) -> str:
    stake = table.at_stake
    average, short = _average(table, stake, table.dice_to_roll()), to_lead(table) - stake
    if rolls and short > 0 and table.closer != NO_SEAT:
        return f"This is your last turn, and {stake} would not put you ahead"
    figures = f"Rolling on is worth {average} on average, against {stake} now"
    if average == stake or rolls == (average > stake):
        return figures
    standing = (
        f"{counted(short - 1, 'point')} behind" if short > 0 else f"{counted(1 - short, 'point')} ahead"
    )
    verdict = "which is too little to stop for" if rolls else "which is not worth risking"
    return f"{figures}; but banking leaves you {'level' if short == 1 else standing}, {verdict}"


def _average(table: Dice500, stake: int, left: int) -> int:
    most = (stake // FARTHEST + 2) * FARTHEST
    return round(for_points(cup_of(table), table.least_to_bank(), most).rolling(stake, left))


def _dice(count: int) -> str:
    return f"{NUMBER_WORDS[count]} {'die' if count == 1 else 'dice'}"


def _risk(table: Dice500, left: int) -> str:
    return f"score{'s' * (left == 1)} nothing {cup_of(table).chance_of_nothing(left):.0%} of the time"


def _percents(*chances: float) -> list[str]:
    """With a decimal place if they are close, and never rounded to a certainty."""
    places = int(len(chances) > 1 and max(chances) - min(chances) < _CLOSE)
    return [_percent(chance, places) for chance in chances]


def _percent(chance: float, places: int) -> str:
    if chance in (0, 1):
        return f"{chance:.0%}"
    least = 0.01 / 10**places
    if least <= chance <= 1 - least:
        return f"{chance:.{places}%}"
    return f"under {least:.{places}%}" if chance < least else f"over {1 - least:.{places}%}"
