from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.war.layout import WarLayout
from cardnight.games.war.policy import choose
from cardnight.games.war.rules import War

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
    rules=War,
    layout=WarLayout,
    policy=choose,
    pace=Pace(think=0.4),
)
