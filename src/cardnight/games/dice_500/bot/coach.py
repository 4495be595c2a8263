"""The odds: chances of winning where they are known exactly, and otherwise points."""

from typing import Final

from cardnight.engine.notation.moves import Move
from cardnight.engine.view import SeatView
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.dice_500.bot.policy import to_lead
from cardnight.games.dice_500.bot.turns import FARTHEST, Turn, after_keeping, cup_of, for_points
from cardnight.games.dice_500.bot.winning import is_exact, to_win
from cardnight.games.dice_500.rules import BANK, ROLL, Dice500
from cardnight.games.dice_500.scoring import NO_SEAT

#: Two chances that differ by less than this are given with a decimal place.
_CLOSE: Final = 0.01


def reason(view: SeatView[Dice500], move: Move | None) -> Phrase:
    table = view.position
    if move is not None and table.must_keep:
        return _for_keeping(table, move, view.legal_moves)
    stake, left = table.at_stake, table.dice_to_roll()
    if BANK() not in view.legal_moves:
        return sentences(_why_no_bank(table), _prospect(table, stake, left))
    if not is_exact(table):
        return sentences(_risk(table, left), *_weighed_in_points(table, move == ROLL()))
    turn = to_win(table)
    rolling, banking = turn.rolling(stake, left), turn.banking(stake, left)
    is_close = abs(rolling - banking) < _CLOSE
    odds = template("With best play you win {rolling} of games by rolling, and {banking} by banking.")
    return sentences(
        _risk(table, left),
        Phrase(odds, rolling=_percent(rolling, is_close), banking=_percent(banking, is_close)),
    )


def _for_keeping(table: Dice500, keep: Move, keeps: list[Move]) -> Phrase:
    stake, left = after_keeping(table, keep)
    others = [other for other in keeps if other != keep]
    if not others:
        return sentences(Phrase("It is the only way to score."), _what_follows(table, stake, left))
    richest = max(others, key=lambda other: after_keeping(table, other))
    more, fewer = after_keeping(table, richest)
    if more <= stake:
        turn = to_win(table)
        runner_up = max(others, key=lambda other: turn.keeping(table, other))
        gain = sentences(Phrase("It takes the most points."), _what_follows(table, stake, left))
        return sentences(gain, _compared(table, keep, runner_up))
    if not 0 < fewer < left:
        return sentences(_what_follows(table, stake, left), _compared(table, keep, richest))
    words = template(
        "It gives up {points} to roll {n:word} dice instead of {fewer:word}, which cuts the risk of scoring "
        "nothing from {high:.0%} to {low:.0%}."
    )
    risk = cup_of(table).chance_of_nothing
    gain = Phrase(words, points=more - stake, n=left, fewer=fewer, high=risk(fewer), low=risk(left))
    return sentences(gain, _compared(table, keep, richest))


def _what_follows(table: Dice500, stake: int, left: int) -> Phrase:
    if to_win(table).would_bank(stake, left):
        return Phrase("That makes {stake}, which is worth banking.", stake=stake)
    if not left:
        return Phrase("That makes {stake}, and you get all the dice back to roll.", stake=stake)
    if left == 1:
        return Phrase("That makes {stake}, and if the last die scores you get them all back.", stake=stake)
    return Phrase("That makes {stake}, with {n:word} dice to roll.", stake=stake, n=left)


def _compared(table: Dice500, keep: Move, other: Move) -> Phrase | None:
    """Points are quoted only where they tell the same story as the scores do."""
    dice = list(other.numbers)
    if is_exact(table):
        this, that = [to_win(table).keeping(table, each) for each in (keep, other)]
        shares = [_percent(each, abs(this - that) < _CLOSE) for each in (this, that)]
        words = template("With best play you win {this} of games this way, and {that} by keeping {dice}.")
        is_better = this > that and str(shares[0]) != str(shares[1])
        return Phrase(words, this=shares[0], that=shares[1], dice=dice) if is_better else None
    turn = _for_points(table, max(after_keeping(table, each)[0] for each in (keep, other)))
    ours, theirs = [round(turn.keeping(table, each)) for each in (keep, other)]
    words = template("The turn averages {this} this way, and {that} by keeping {dice}.")
    return Phrase(words, this=ours, that=theirs, dice=dice) if ours > theirs else None


def _why_no_bank(table: Dice500) -> Phrase:
    if not table.at_stake:
        return Phrase("A turn starts with a roll.")
    if table.at_stake < table.least_to_bank():
        return Phrase("You need {n} more before you may bank.", n=table.least_to_bank() - table.at_stake)
    return Phrase("All the dice have scored, so you may not bank.")


def _risk(table: Dice500, dice: int) -> Phrase:
    risk = cup_of(table).chance_of_nothing(dice)
    return Phrase("{n:word} {n:die scores|dice score} nothing {risk:.0%} of the time.", n=dice, risk=risk)


def _prospect(table: Dice500, stake: int, left: int) -> Phrase:
    if is_exact(table):
        chance = _percent(to_win(table).rolling(stake, left))
        return Phrase("With best play you then win {share} of games.", share=chance)
    return Phrase("From here, a turn played for points averages {n}.", n=_average(table, stake, left))


def _weighed_in_points(table: Dice500, rolls: bool) -> list[Phrase]:
    stake = table.at_stake
    average, lead = _average(table, stake, table.dice_to_roll()), stake + 1 - to_lead(table)
    if rolls and lead <= 0 and table.closer != NO_SEAT:
        return [Phrase("This is your last turn, and {stake} would not put you ahead.", stake=stake)]
    figures = Phrase("Rolling on is worth {n} on average, against {stake} now.", n=average, stake=stake)
    if average == stake or rolls == (average > stake):
        return [figures]
    verdict = Phrase("That is too little to stop for.") if rolls else Phrase("That is not worth risking.")
    return [figures, _standing(lead), verdict]


def _standing(lead: int) -> Phrase:
    if lead > 0:
        return Phrase("But banking leaves you {n:# point|# points} ahead.", n=lead)
    if lead < 0:
        return Phrase("But banking leaves you {n:# point|# points} behind.", n=-lead)
    return Phrase("But banking leaves you level.")


def _average(table: Dice500, stake: int, left: int) -> int:
    return round(_for_points(table, stake).rolling(stake, left))


def _for_points(table: Dice500, stake: int) -> Turn:
    most = (stake // FARTHEST + 2) * FARTHEST
    return for_points(cup_of(table), table.least_to_bank(), most, table.at_risk(table.seat))


def _percent(chance: float, in_tenths: bool = False) -> Phrase:
    """A chance as a percentage, which is never rounded to 0% or 100%."""
    least = 0.001 if in_tenths else 0.01
    if chance in (0, 1):
        return Phrase("{chance:.0%}", chance=chance)
    if chance < least:
        return Phrase("under {share}", share=_percent(least, in_tenths))
    if chance > 1 - least:
        return Phrase("over {share}", share=_percent(1 - least, in_tenths))
    return Phrase("{chance:.1%}", chance=chance) if in_tenths else Phrase("{chance:.0%}", chance=chance)
