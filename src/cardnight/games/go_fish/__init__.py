from cardnight.engine.info import About, GameInfo, Pace
from cardnight.engine.options import Option
from cardnight.games.go_fish.layout import BY_PICTURE, GoFishLayout
from cardnight.games.go_fish.policy import choose
from cardnight.games.go_fish.rules import MOST_PLAYERS, GoFish

GAME = GameInfo(
    id="go-fish",
    name="Go Fish",
    other_names=("Fish",),
    players=range(2, MOST_PLAYERS + 1),
    about=About(
        "Ask for the cards that you need, and collect the most sets.",
        minutes=10,
        equipment="One deck",
        picture=("QC", "QD", "QH", "QS"),
        suits_young_children=True,
    ),
    options=(Option("book", "A set is", {4: "Four of a kind", 2: "A pair"}),),
    presets={"young-players": {"book": 2}},
    helps=(BY_PICTURE,),
    rules=GoFish,
    layout=GoFishLayout,
    policy=choose,
    pace=Pace(think=1.6),
)
