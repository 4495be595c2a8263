from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.ninety_nine.bot import beginner, policy
from cardnight.games.ninety_nine.bot.coach import reason
from cardnight.games.ninety_nine.bot.strategy import Survival
from cardnight.games.ninety_nine.feats import feats
from cardnight.games.ninety_nine.layout import REMINDER, NinetyNineLayout
from cardnight.games.ninety_nine.options import BOOK, OPTIONS, PRESETS
from cardnight.games.ninety_nine.rules import rules_for

GAME = GameInfo(
    id="ninety-nine",
    name="99",
    other_names=("Ninety-Nine",),
    players=range(2, 16),
    about=About(
        "Add to the running total without passing 99, and don't forget to draw.",
        minutes=15,
        equipment="Two decks",
        picture=("9S", "9H"),
        suits_young_children=True,
    ),
    options=OPTIONS,
    presets=PRESETS,
    helps=(REMINDER,),
    book=BOOK,
    rules=rules_for,
    layout=NinetyNineLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=Survival,
    coach=reason,
    feats=feats,
    pace=Pace(think=0.9, pause=2.5, held=("play",), pause_holds_people=False),
)
