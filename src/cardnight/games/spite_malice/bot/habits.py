"""Whether a seat plays all that fits or holds back, and whether it parts with wild cards, from its turns."""

from dataclasses import replace
from typing import Final, NamedTuple, final

from cardnight.engine.ai.explanations import Explanations
from cardnight.engine.cards.randomness import Random
from cardnight.games.spite_malice import events
from cardnight.games.spite_malice.bot.weights import TUNED
from cardnight.games.spite_malice.centre import is_wild, rank_of
from cardnight.games.spite_malice.rules import SpiteAndMalice

#: The ways to treat a plain card that fits but leads to no goal card, and how often each is seen to keep it.
PLAYS_ALL: Final = 0
PLAYS_MOST: Final = 1
KEEPS_MANY: Final = 2
KEEPS_ALL: Final = 3
KEEPING_RATES: Final = [0.02, 0.16, 0.5, 0.92]
_KEEPING_AT_FIRST: Final = Explanations([0.25, 0.45, 0.2, 0.1])
#: The ways to treat a wild card that it has no use for yet, and the part of its discards that are then wild.
HOARDS_WILDS: Final = 0
DISCARDS_WILDS: Final = 1
WILD_RATES: Final = [0.03, 0.19]
_WILDS_AT_FIRST: Final = Explanations([0.6, 0.4])
#: Older turns are let go, as people change their ways.
_EVENTS_READ: Final = 300
#: For each way with plain cards, the rules of thumb by which a playout imitates it.
IMITATIONS: Final = [
    [replace(each, hand_card=9.0, pile_card=6.0, rival_chance=0.0, rival_nearness=0.0) for each in TUNED],
    TUNED,
    [replace(each, hand_card=0.0, pile_card=-3.0) for each in TUNED],
    [replace(each, hand_card=-8.0, pile_card=-10.0) for each in TUNED],
]


class Ways(NamedTuple):
    """One explanation of a seat's play."""

    plain: int
    wild: int


@final
class Habits:
    """One seat's. The turns are undone one by one, to find what fitted as each of them ended."""

    def __init__(self, table: SpiteAndMalice, seat: int) -> None:
        heights = [len(pile.cards) for pile in table.centre]
        heaps = [[rank_of(card) for card in pile.cards] for pile in table.discards[seat]]
        kept = played = wild_discards = plain_discards = 0
        leads_nowhere = False
        for event in reversed(table.events()[-_EVENTS_READ:]):
            if isinstance(event, events.ReshuffledCentre):
                break
            if isinstance(event, events.PlayedToCentre):
                heights[event.pile - 1] = event.rank - 1
            if isinstance(event, events.DiscardedOnPile) and event.seat == seat:
                kept += any(heap and heap[-1] - 1 in heights for heap in heaps)
                wild_discards += is_wild(event.card)
                plain_discards += not is_wild(event.card)
                heaps[event.discard_pile - 1].pop()
                leads_nowhere = True
            elif isinstance(event, events.PlayedToCentre) and event.seat == seat:
                leads_nowhere = leads_nowhere and not isinstance(event, events.PlayedGoalCard)
                played += leads_nowhere and not is_wild(event.card)
                if isinstance(event, events.PlayedDiscard):
                    heaps[event.discard_pile - 1].append(rank_of(event.card))
        self._keeping = _KEEPING_AT_FIRST.after_trials(KEEPING_RATES, kept, played)
        self._wilds = _WILDS_AT_FIRST.after_trials(WILD_RATES, wild_discards, plain_discards)

    def explanation(self, random: Random) -> Ways:
        return Ways(self._keeping.pick(random), self._wilds.pick(random))
