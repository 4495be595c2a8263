from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.bs.bot import beginner, policy
from cardnight.games.bs.bot.coach import reason
from cardnight.games.bs.bot.strategy import BSStrategy
from cardnight.games.bs.feats import feats
from cardnight.games.bs.layout import BSLayout
from cardnight.games.bs.near_ranks import rules_for
from cardnight.games.bs.options import BOOK, OPTIONS, PRESETS

GAME = GameInfo(
    id="bs",
    name="I Don't Believe You",
    other_names=("BS", "Cheat", "I Doubt It"),
    players=range(3, 7),
    about=About(
        "Bluff your cards away, and catch the others at it.",
        minutes=20,
        equipment="One deck",
        picture=("AS", "AH", "7C"),
    ),
    options=OPTIONS,
    presets=PRESETS,
    book=BOOK,
    rules=rules_for,
    layout=BSLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=BSStrategy,
    coach=reason,
    feats=feats,
    pace=Pace(think=1.0, reaction={"call": 0.8}, unbroken=("put",), pause=3.0, held=("put",)),
)
