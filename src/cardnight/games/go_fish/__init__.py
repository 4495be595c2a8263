from cardnight.engine.info import About, GameInfo, Pace
from cardnight.engine.rules.options import Option, switch
from cardnight.games.go_fish.bot import beginner, policy
from cardnight.games.go_fish.bot.coach import reason
from cardnight.games.go_fish.bot.strategy import Endgame
from cardnight.games.go_fish.layout import BY_PICTURE, GoFishLayout
from cardnight.games.go_fish.rules import GoFish

GAME = GameInfo(
    id="go-fish",
    name="Go Fish",
    other_names=("Fish",),
    players=range(2, 7),
    about=About(
        "Ask for the cards that you need, and collect the most sets.",
        minutes=10,
        equipment="One deck",
        picture=("QC", "QD", "QH", "QS"),
        suits_young_children=True,
    ),
    options=(
        Option("book", "A set is", {4: "Four of a kind", 2: "A pair"}),
        switch("short_deal", "With four or more players, each gets five cards"),
        switch("lucky_draw", "If you draw the rank that you asked for, you go again"),
        switch("refill", "An empty hand draws a card, and play goes on until every set is made"),
    ),
    presets={
        "classic": {"short_deal": True, "lucky_draw": True, "refill": True},
        "young-players": {"book": 2},
    },
    helps=(BY_PICTURE,),
    rules=GoFish,
    layout=GoFishLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=Endgame,
    coach=reason,
    pace=Pace(think=1.6),
)
