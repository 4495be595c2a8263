from cardnight.engine.info import About, GameInfo
from cardnight.games.matching_pairs.layout import MatchingPairsLayout
from cardnight.games.matching_pairs.policy import choose
from cardnight.games.matching_pairs.rules import MatchingPairs

GAME = GameInfo(
    id="matching-pairs",
    name="Matching Pairs",
    players=range(1, 2),
    about=About(
        "Cover pairs with new cards until the whole deck is laid out.",
        minutes=2,
        equipment="One deck",
        picture=("7H", "7S"),
        suits_young_children=True,
    ),
    rules=MatchingPairs,
    layout=MatchingPairsLayout,
    policy=choose,
)
