"""A review in sentences, for the browser and the terminal alike."""

from typing import Final

from cardnight.analysis.review.findings import Solved
from cardnight.analysis.review.reviews import Decision, Review
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences

#: Luck or slips that come to less than this are not worth a figure.
_SLIGHT: Final = 0.03
_VERDICTS: Final = {
    "doubtful": template("Doubtful: it may have given up about {cost:.0%} of a win."),
    "mistake": template("A mistake: it gave up about {cost:.0%} of a win."),
    "blunder": template("A blunder: it gave up about {cost:.0%} of a win."),
}


def verdict_on(decision: Decision) -> Phrase:
    return Phrase(_VERDICTS[decision.verdict], cost=decision.cost)


def on_the_choices(review: Review) -> Phrase:
    choices, slips = len(review.decisions), len(review.slips)
    if not choices:
        return Phrase("You had no choices to make.")
    if not slips:
        return Phrase("Nothing was clearly better than {n:your one choice|any of your # choices}.", n=choices)
    return Phrase(
        "Something looked better at {slips} of your {n:# choice|# choices}.", slips=slips, n=choices
    )


def on_the_luck(review: Review) -> Phrase:
    if review.solved is not None and review.solved.verdict == "lost":
        return Phrase("It was the cards: no play could have won.")
    if review.has_resigned:
        return sentences(Phrase("You resigned, and a bot played on."), _what_luck_did(review), _rank(review))
    if not review.decisions:
        return Phrase("With no choices to make, it was all luck.")
    return sentences(_in_short(review), _what_luck_did(review), _what_slips_did(review), _rank(review))


def _in_short(review: Review) -> Phrase | None:
    luck, slips = review.luck, review.given_up
    if review.has_won:
        if abs(luck) < _SLIGHT:
            return None
        return (
            Phrase("Luck was on your side.") if luck > 0 else Phrase("You won, though luck was against you.")
        )
    if luck >= _SLIGHT:
        return (
            Phrase("Luck has been on your side.")
            if review.has_won is None
            else Phrase("You lost, though luck was on your side.")
        )
    if max(-luck, slips) < _SLIGHT:
        return None
    if -luck > 2 * slips:
        return Phrase("Luck counted for more than your choices.")
    return (
        Phrase("Your choices counted for more than luck.")
        if slips > -2 * luck
        else Phrase("It was some of each.")
    )


def _what_luck_did(review: Review) -> Phrase:
    what = Phrase("everyone's dice, taken together,") if review.is_of_dice else Phrase("the cards")
    if abs(review.luck) < _SLIGHT:
        return Phrase("{what} did little for you or against you.", what=what)
    if review.luck > 0:
        return Phrase("{what} gave you about {gain:.0%} of a win.", what=what, gain=min(review.luck, 1))
    return Phrase("{what} cost you about {loss:.0%} of a win.", what=what, loss=min(-review.luck, 1))


def _what_slips_did(review: Review) -> Phrase:
    if review.given_up >= 1:
        return Phrase("Between them, your slips gave up a whole win.")
    if review.given_up >= _SLIGHT:
        return Phrase("Your slips gave up about {cost:.0%} of a win.", cost=review.given_up)
    return Phrase("Your choices gave up next to nothing.")


def _rank(review: Review) -> Phrase:
    tenths = min(max(round(review.rank * 10), 1), 9)
    what = Phrase("your own rolls") if review.is_of_dice else Phrase("your cards")
    if tenths == 5:
        return Phrase("{what} were about average.", what=what)
    if tenths > 5:
        return Phrase("{what} were better than in {n} of 10 fair games.", what=what, n=tenths)
    return Phrase("{what} were worse than in {n} of 10 fair games.", what=what, n=10 - tenths)


def by_the_solver(solved: Solved, review: Review) -> Phrase:
    if review.has_won and review.has_resigned:
        return Phrase("The deal could be won, and your bot won it.")
    if review.has_won:
        return Phrase("The deal could be won, and you won it.")
    if solved.verdict == "lost":
        return Phrase("Nobody could win this deal, even knowing every card.")
    if solved.verdict == "unknown":
        return Phrase("The solver could not tell in time whether this deal can be won.")
    if solved.is_certain:
        line = template("Someone who knew the hidden cards could have won. Move {move} lost the last chance.")
    else:
        line = template("Someone who knew the hidden cards could still have won at move {move}.")
    return Phrase(line, move=solved.kept + 1)
