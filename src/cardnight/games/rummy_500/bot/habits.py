"""When each seat melds, how it digs and what it throws, going by its turns in the last few hands."""

from itertools import product
from typing import Final

from cardnight.engine.ai.characters import Characters, Signs
from cardnight.engine.ai.explanations import Explanations
from cardnight.engine.ai.weights import weights_beside
from cardnight.engine.cards.cards import TEN
from cardnight.engine.cards.meld_masks import SMALLEST_MELD
from cardnight.engine.journal.events import Discarded, Drew, Event
from cardnight.games.rummy_500.bot.policy_weights import TUNED
from cardnight.games.rummy_500.events import LaidOff, MadeMeld, TookDiscards
from cardnight.games.rummy_500.rules import Rummy500

# A habit is the weights that differ from `normal`'s.
AS_NORMAL: Final[dict[str, float]] = {}
MELDS_AT_ONCE: Final = {"patience": -9.0}
HIDES_MELDS: Final = {"patience": 0.65, "patience_per_stuck_card": 0.0, "crowd_patience": 0.0}
SHUNS_DEEP_DIGS: Final = {"take_per_stuck_card": -30.0, "take_per_stuck_point": -1.0}
SHEDS_HIGH_CARDS: Final = {"keep_per_point": -1.8, "keep_per_pair": 12.0}
#: A character has one habit from each list.
HABITS: Final = [
    [AS_NORMAL, MELDS_AT_ONCE, HIDES_MELDS],
    [AS_NORMAL, SHUNS_DEEP_DIGS],
    [AS_NORMAL, SHEDS_HIGH_CARDS],
]
#: The weights that each character plays by.
WEIGHTS: Final = [TUNED._replace(**(first | second | third)) for first, second, third in product(*HABITS)]
_WITH_TWO: Final = Characters(**weights_beside(__name__, "characters_with_two"))
_WITH_MORE: Final = Characters(**weights_beside(__name__, "characters_with_more"))


def characters_at(table: Rummy500) -> Characters:
    return _WITH_TWO if table.players == 2 else _WITH_MORE


def read_seats(table: Rummy500) -> list[Explanations]:
    signs = [Signs() for _ in range(table.players)]
    for hand in table.recent_hands():
        note_signs(hand, signs)
    return [characters_at(table).explain(each) for each in signs]


def note_signs(hand: list[Event], signs: list[Signs]) -> None:
    turns = [0] * len(signs)
    has_drawn, taken, laid = False, 0, 0
    for event in hand:
        if isinstance(event, Drew):
            has_drawn, taken, laid = True, 0, 0
        elif isinstance(event, TookDiscards):
            has_drawn, taken = False, len(event.cards)
        elif isinstance(event, MadeMeld):
            laid += len(event.cards)
        elif isinstance(event, LaidOff):
            laid += 1
        elif isinstance(event, Discarded):
            own, turn = signs[event.seat], turns[event.seat]
            own.note("throws a high card", turn, event.card.ace_high >= TEN)
            own.note("takes from the pile", turn, taken > 0)
            if taken:
                own.note("digs deep", turn, taken > SMALLEST_MELD)
            if has_drawn:
                own.note("plays after a draw", turn, laid > 0)
            if has_drawn and laid:
                own.note("plays more than a draw would bring", turn, laid not in (1, SMALLEST_MELD))
            turns[event.seat] += 1
            has_drawn, taken = False, 0
