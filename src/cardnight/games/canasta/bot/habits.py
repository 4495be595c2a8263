"""When each seat melds, takes the pile and breaks a pair, going by its turns in the last few hands."""

from itertools import product
from typing import Final

from cardnight.engine.ai.characters import Characters, Signs
from cardnight.engine.ai.explanations import Explanations
from cardnight.engine.ai.weights import weights_beside
from cardnight.engine.journal.events import DealtAndTurnedUp, Discarded, Event
from cardnight.games.canasta.bot.policy_weights import TUNED
from cardnight.games.canasta.events import MeldedOnRank, PickedUpPile
from cardnight.games.canasta.melds import SMALLEST_MELD, count_wilds
from cardnight.games.canasta.rules import Canasta

_SMALL_PILE: Final = 3

# A habit is the weights that differ from `normal`'s.
AS_NORMAL: Final[dict[str, float]] = {}
MELDS_AT_ONCE: Final = {"open": 9.0, "add": 9.0, "start": 6.0, "start_per_pile_card": 0.0, "leave": 9.0}
RUSHES_OUT: Final = MELDS_AT_ONCE | {"start_with_wild": 0.0, "start_per_wild_held": 0.0, "finish": 9.0}
HOARDS: Final = {"add": -2.0, "add_to_canasta": 12.0, "add_in_hurry": 4.0, "start": -6.0}
GRABS_THE_PILE: Final = {"take": 9.0}
KEEPS_PAIRS: Final = {"keep_pair": 30.0, "keep_trio": 40.0, "keep_for_meld": 30.0, "stake_per_card": 1.5}
#: A character has one habit from each list.
HABITS: Final = [
    [AS_NORMAL, MELDS_AT_ONCE, RUSHES_OUT, HOARDS],
    [AS_NORMAL, GRABS_THE_PILE],
    [AS_NORMAL, KEEPS_PAIRS],
]
#: The weights that each character plays by.
WEIGHTS: Final = [TUNED._replace(**(first | second | third)) for first, second, third in product(*HABITS)]
_WITH_TWO: Final = Characters(**weights_beside(__name__, "characters_with_two"))
_WITH_MORE: Final = Characters(**weights_beside(__name__, "characters_with_more"))


def characters_at(table: Canasta) -> Characters:
    return _WITH_TWO if table.players == 2 else _WITH_MORE


def read_seats(table: Canasta) -> list[Explanations]:
    signs = [Signs() for _ in range(table.players)]
    for hand in table.recent_hands():
        note_signs(hand, signs)
    return [characters_at(table).explain(each) for each in signs]


def note_signs(hand: list[Event], signs: list[Signs]) -> None:
    turns, last_thrown = [0] * len(signs), [-1] * len(signs)
    pile: list[int] = []
    melds: list[MeldedOnRank] = []
    has_picked_up = False
    for event in hand:
        if isinstance(event, DealtAndTurnedUp):
            pile = [card.rank for card in event.cards]
        elif isinstance(event, PickedUpPile):
            has_picked_up = True
        elif isinstance(event, MeldedOnRank):
            melds.append(event)
        elif isinstance(event, Discarded):
            own, turn, rank = signs[event.seat], turns[event.seat], event.card.rank
            if len(pile) <= _SMALL_PILE:
                own.note("takes a small pile", turn, has_picked_up)
            if has_picked_up:
                pile = []
            else:
                own.note("melds after a draw", turn, len(melds) > 0)
                own.note("throws the same rank again", turn, rank == last_thrown[event.seat])
            if len(pile) > _SMALL_PILE:
                own.note("throws a rank that is in the pile", turn, rank in pile)
            _note_melds(own, turn, melds)
            pile.append(rank)
            turns[event.seat], last_thrown[event.seat] = turn + 1, rank
            has_picked_up, melds = False, []


def _note_melds(own: Signs, turn: int, melds: list[MeldedOnRank]) -> None:
    started = [meld for meld in melds if len(meld.cards) >= SMALLEST_MELD]
    own.note("starts a meld", turn, len(started) > 0)
    for meld in started:
        own.note("starts it with a wild card", turn, count_wilds(meld.cards) > 0)
        own.note("had saved up more for it", turn, [each.rank for each in melds].count(meld.rank) > 1)
