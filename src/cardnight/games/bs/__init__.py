from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.bs.layout import BSLayout
from cardnight.games.bs.policy import choose
from cardnight.games.bs.rules import BS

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
    rules=BS,
    layout=BSLayout,
    policy=choose,
    pace=Pace(think=1.0, reaction={"call": 0.8}, unbroken=("put",), pause=3.0, held=("put",)),
)
