from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.crazy_eights.bot import beginner, policy
from cardnight.games.crazy_eights.bot.coach import reason
from cardnight.games.crazy_eights.bot.strategy import Foresight
from cardnight.games.crazy_eights.feats import feats
from cardnight.games.crazy_eights.last_card import rules_for
from cardnight.games.crazy_eights.layout import CrazyEightsLayout
from cardnight.games.crazy_eights.options import BOOK, OPTIONS, PRESETS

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
    options=OPTIONS,
    presets=PRESETS,
    book=BOOK,
    rules=rules_for,
    layout=CrazyEightsLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=Foresight,
    coach=reason,
    feats=feats,
    pace=Pace(think=0.9),
)
