from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.spoons.bot import beginner, policy
from cardnight.games.spoons.bot.coach import reason
from cardnight.games.spoons.bot.strategy import Reflex
from cardnight.games.spoons.false_grabs import rules_for
from cardnight.games.spoons.feats import feats
from cardnight.games.spoons.layout import SpoonsLayout
from cardnight.games.spoons.options import BOOK, OPTIONS, PRESETS

GAME = GameInfo(
    id="spoons",
    name="Spoons",
    other_names=("Pig",),
    players=range(3, 11),
    about=About(
        "Pass cards as fast as you can, and don't be left without a spoon.",
        minutes=3,
        equipment="One deck, and one spoon fewer than players",
        picture=("QH", "QS", "spoon"),
        suits_young_children=True,
    ),
    options=OPTIONS,
    presets=PRESETS,
    book=BOOK,
    rules=rules_for,
    layout=SpoonsLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=Reflex,
    coach=reason,
    feats=feats,
    pace=Pace(think=0.7, is_race=True, reaction={"grab": 1.4}),
)
