from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.rummy_500.bot import beginner, policy
from cardnight.games.rummy_500.bot.coach import gain_over, reason
from cardnight.games.rummy_500.bot.strategy import RummyStrategy
from cardnight.games.rummy_500.feats import feats
from cardnight.games.rummy_500.layout import RUMMY_CRY, Rummy500Layout
from cardnight.games.rummy_500.options import BOOK, OPTIONS, PRESETS
from cardnight.games.rummy_500.pad import RummyPad
from cardnight.games.rummy_500.variants import rules_for

GAME = GameInfo(
    id="rummy-500",
    name="500 Rummy",
    other_names=("Rummy", "Rummy 500", "500 Rum"),
    players=range(2, 7),
    about=About(
        "Lay down sets and runs, dig into the discards, and call Rummy when someone slips.",
        minutes=45,
        equipment="One deck",
        picture=("5H", "6H", "7H"),
    ),
    options=OPTIONS,
    presets=PRESETS,
    book=BOOK,
    takes_starting_scores=True,
    rules=rules_for,
    layout=Rummy500Layout,
    pad=RummyPad,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=RummyStrategy,
    coach=reason,
    comparer=gain_over,
    feats=feats,
    pace=Pace(
        think=0.7,
        reaction={"rummy": 3.0},
        pause=3.0,
        held=("draw", "take", "dig", "pass"),
        claim=RUMMY_CRY,
    ),
)
