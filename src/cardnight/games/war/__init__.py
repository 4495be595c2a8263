from cardnight.engine.ai.playouts import first_move
from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.war.bot.coach import reason
from cardnight.games.war.feats import feats
from cardnight.games.war.fixed_order import rules_for
from cardnight.games.war.layout import WarLayout
from cardnight.games.war.options import BOOK, OPTIONS, PRESETS

GAME = GameInfo(
    id="war",
    name="War",
    other_names=("Battle",),
    players=range(2, 11),
    about=About(
        "Flip your top card and hope that it is the highest.",
        minutes=15,
        equipment="One deck",
        picture=("KS", "AH"),
        suits_young_children=True,
    ),
    options=OPTIONS,
    presets=PRESETS,
    book=BOOK,
    rules=rules_for,
    layout=WarLayout,
    policy=first_move,
    coach=reason,
    feats=feats,
    pace=Pace(think=0.6),
)
