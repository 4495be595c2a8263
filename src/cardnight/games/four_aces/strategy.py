"""The honest player: late in the game, try the few piles that look best against many next deals."""

from math import exp
from typing import Any, Final

from cardnight.engine.appraisal import UNITS_PER_LOG_ODDS
from cardnight.engine.cards import DECK
from cardnight.engine.honest import HonestPlayer
from cardnight.engine.moves import Move
from cardnight.engine.randomness import Random
from cardnight.games.four_aces.policy import FITTED, Ending, endings, worth_of
from cardnight.games.four_aces.rules import PILES, FourAces
from cardnight.games.four_aces.stacks import code_of, dealt_on, movable_codes, stacks_of
from cardnight.games.four_aces.traits import Outlook, outlook_of

#: With more deals left, one more is too little to tell piles apart. The last is counted exactly.
_DEALS_LEFT: Final = range(2, 7)
_RIVALS: Final = 3
_HOPELESS: Final = 0.01
_SAMPLES: Final = 40
#: The first impression counts for this many samples.
_IMPRESSION: Final = 25
_MOST_APPRAISALS: Final = 2000


class FourAcesPlayer(HonestPlayer):
    def choose(self, table: Any, moves: list[Move]) -> Move | None:
        return _after_looking_ahead(table) or super().choose(table, moves)


def _after_looking_ahead(table: FourAces) -> Move | None:
    outlook, movable = outlook_of(table), movable_codes(table)
    if table.outranked() or outlook.deals_left not in _DEALS_LEFT:
        return None
    choices = endings(stacks_of(table), movable)
    chances = [_chance([ending], outlook) for ending in choices]
    ranking = sorted(range(len(choices)), key=chances.__getitem__, reverse=True)[:_RIVALS]
    rivals = [choices[at] for at in ranking]
    if chances[ranking[0]] < _HOPELESS or len({rival.first for rival in rivals}) == 1:
        return rivals[0].first
    scores = [_IMPRESSION * chances[at] for at in ranking]
    unseen = [card for card in DECK if card.bit & outlook.unseen]
    random, appraisals = Random(1, 2, 3, 4), 0
    for _ in range(_SAMPLES):
        random.shuffle(unseen)
        cards = unseen[: len(PILES)]
        codes = [code_of(card) for card in cards]
        later = Outlook(outlook.unseen - sum([card.bit for card in cards]), outlook.deals_left - 1)
        for at, rival in enumerate(rivals):
            replies = endings(dealt_on(rival.stacks, codes, 0), movable)
            scores[at] += _chance(replies, later)
            appraisals += len(replies)
        if appraisals > _MOST_APPRAISALS:
            break
    return rivals[scores.index(max(scores))].first


def _chance(choices: list[Ending], outlook: Outlook) -> float:
    """Of winning from the best of them."""
    most = max([worth_of(ending.stacks, outlook, FITTED) for ending in choices])
    return 1 / (1 + exp(-most / UNITS_PER_LOG_ODDS))
