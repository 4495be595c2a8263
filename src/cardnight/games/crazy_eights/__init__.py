from cardnight.engine.info import About, GameInfo, Pace
from cardnight.engine.options import Option
from cardnight.games.crazy_eights.layout import CrazyEightsLayout
from cardnight.games.crazy_eights.policy import choose
from cardnight.games.crazy_eights.rules import CrazyEights

GAME = GameInfo(
    id="crazy-eights",
    name="Crazy Eights",
    other_names=("Crazy 8s", "Eights"),
    players=range(2, 6),
    about=About(
        "Match the suit or the rank, and be first to empty your hand.",
        minutes=10,
        equipment="One deck",
        picture=("8C", "8H", "8S"),
        suits_young_children=True,
    ),
    options=(
        Option(
            "draw_limit",
            "Cards drawn when stuck",
            {0: "Until one plays", 2: "Two at most", 3: "Three at most"},
        ),
    ),
    presets={"young-players": {"draw_limit": 2}},
    rules=CrazyEights,
    layout=CrazyEightsLayout,
    policy=choose,
    pace=Pace(think=0.9),
)
