"""When each seat knocks, going by the holes that have been scored. Several explanations stay in play."""

from math import exp
from typing import Final, final

from cardnight.engine.ai.explanations import Explanations
from cardnight.engine.cards.randomness import Random
from cardnight.engine.rules.results import total
from cardnight.engine.words.phrases import Phrase
from cardnight.games.golf.rules import Golf

#: An explanation is the highest count on which a seat ends a hole, or one of these.
_NEVER: Final = -99
BY_JUDGEMENT: Final = 99
_EXPLANATIONS: Final = [BY_JUDGEMENT, _NEVER, 2, 5, 8, 12]
_PLACES: Final = list(range(len(_EXPLANATIONS)))
_AT_FIRST: Final = Explanations([0.3, 0.2, 0.15, 0.15, 0.1, 0.1])
#: The usual count of a seat that knocks by judgement.
_JUDGED_COUNT: Final = 6.0
#: By explanation, how often a seat is the one to knock at a table of two.
_SHARES_OF_KNOCKS: Final = [0.5, 0.0, 0.5, 0.65, 0.75, 0.85]
#: How often a count under a seat's limit was reached too late for it to knock.
_TOO_LATE: Final = 0.45
#: No hole rules an explanation out, as people change their minds.
_OUT_OF_CHARACTER: Final = 0.004


@final
class Habit:
    def __init__(self, table: Golf, seat: int) -> None:
        self._explanations = _AT_FIRST
        for result in table.recent_results():
            count = total(table.scoring.card_lines(result.tallies[seat].lines[0].cards))
            ended_it = isinstance(result.headline, Phrase) and result.headline.values.get("seat") == seat
            self._explanations = self._explanations.after(
                [_likelihood(at, count, ended_it, table.players) + _OUT_OF_CHARACTER for at in _PLACES]
            )

    def chance_of_knock_on(self, count: float) -> float:
        """How likely it is that the seat knocks on any hand that is as low as this."""
        judged = _SHARES_OF_KNOCKS[0] * exp(-max(count, 0.0) / _JUDGED_COUNT)
        return self._explanations.mean(
            [judged if limit == BY_JUDGEMENT else 1.0 if count <= limit else 0.0 for limit in _EXPLANATIONS]
        )

    def explanation(self, random: Random) -> int:
        return _EXPLANATIONS[self._explanations.pick(random)]


def _likelihood(at: int, count: int, ended_it: bool, players: int) -> float:
    """Of one hole's end, under the explanation in this place of the list."""
    limit, share, size = _EXPLANATIONS[at], 2 * _SHARES_OF_KNOCKS[at] / players, max(count, 0) + 1
    if not ended_it:
        return (1 - share) * (_TOO_LATE if count <= limit < BY_JUDGEMENT else 1.0)
    if limit == BY_JUDGEMENT:
        return share * size * exp(-2 * size / _JUDGED_COUNT) * 4 / (_JUDGED_COUNT * _JUDGED_COUNT)
    # A hand on its way down most often stops just under the limit.
    return share * 2 * size / ((limit + 1) * (limit + 2)) if count <= limit else 0.0
