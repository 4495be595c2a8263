from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.go_fish.bot import beginner, policy
from cardnight.games.go_fish.bot.coach import reason
from cardnight.games.go_fish.bot.strategy import Endgame
from cardnight.games.go_fish.feats import feats
from cardnight.games.go_fish.layout import BY_PICTURE, GoFishLayout
from cardnight.games.go_fish.options import BOOK, OPTIONS, PRESETS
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
    options=OPTIONS,
    presets=PRESETS,
    helps=(BY_PICTURE,),
    book=BOOK,
    rules=GoFish,
    layout=GoFishLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=Endgame,
    coach=reason,
    feats=feats,
    pace=Pace(think=1.0),
)
