"""What a card does when it is played. By default eights are wild, and no other rank does anything."""

from typing import Final, final

from cardnight.engine.cards.cards import (
    DECK,
    DECK_WITH_JOKERS,
    JOKER,
    RANK_PLURALS,
    RANKS,
    Card,
    CardSet,
    of_rank,
)
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.crazy_eights.options import ACTIONS


@final
class Action:
    def __init__(self, draws: int = 0) -> None:
        #: How many cards it adds to what the next player must draw.
        self.draws: Final = draws


NOTHING: Final = Action()
SKIP: Final = Action()
REVERSE: Final = Action()
AGAIN: Final = Action()

_NAMED: Final[dict[str, Action]] = {"skip": SKIP, "reverse": REVERSE, "again": AGAIN} | {
    f"draw_{count}": Action(count) for count in range(1, 6)
}
#: Much above this, hands grow faster than they are played, and run to thousands of moves.
_MOST_DRAWN_FOR_A_DECK: Final = 38


@final
class Actions:
    """A joker has no suit, so it is wild whatever else it does."""

    def __init__(self, setup: Setup) -> None:
        self.deck: Final = DECK_WITH_JOKERS if setup.flag("jokers") else DECK
        rows = ACTIONS.rows_in(setup.options)
        self._by_rank: Final = [_NAMED.get(str(rows[name]), NOTHING) for name in RANK_PLURALS]
        self.wild_ranks: Final = [rank for rank in RANKS if rows[RANK_PLURALS[rank]] == "wild"]
        if setup.flag("jokers"):
            self.wild_ranks.append(JOKER.rank)
        self.wild: Final[CardSet] = sum([of_rank(rank) for rank in self.wild_ranks])
        self._drawn_in_all: Final = sum([self._by_rank[card.rank].draws for card in self.deck])

    def of(self, card: Card) -> Action:
        return self._by_rank[card.rank]

    def check_hands_can_end(self) -> None:
        if self._drawn_in_all > _MOST_DRAWN_FOR_A_DECK:
            why = template(
                "Between them these cards make players draw {drawn}, so hardly any hand would end; "
                "keep that to {most}."
            )
            raise ValueError(Phrase(why, drawn=self._drawn_in_all, most=_MOST_DRAWN_FOR_A_DECK))

    def a_wild(self) -> Phrase:
        is_one_rank = len(self.wild_ranks) == 1
        return Phrase("{rank:a_rank}", rank=self.wild_ranks[0]) if is_one_rank else Phrase("a wild card")

    def wilds(self, count: int = 2) -> Phrase:
        if len(self.wild_ranks) == 1:
            return Phrase("{count:{rank:rank}|{rank:ranks}}", count=count, rank=self.wild_ranks[0])
        return Phrase("{count:wild card|wild cards}", count=count)
