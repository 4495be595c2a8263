from cardnight.engine.info import About, GameInfo, Pace
from cardnight.games.spite_malice.bot import beginner, policy
from cardnight.games.spite_malice.bot.coach import reason
from cardnight.games.spite_malice.bot.strategy import SpiteStrategy
from cardnight.games.spite_malice.feats import feats
from cardnight.games.spite_malice.layout import GOAL_REMINDER, SpiteAndMaliceLayout
from cardnight.games.spite_malice.options import BOOK, OPTIONS, PRESETS
from cardnight.games.spite_malice.rules import SpiteAndMalice

GAME = GameInfo(
    id="spite-malice",
    name="Spite 'n' Malice",
    other_names=("Spite and Malice", "Cat and Mouse"),
    players=range(2, 7),
    about=About(
        "Race to empty your goal pile onto shared piles, and block the others as you go.",
        minutes=30,
        equipment="Two decks with jokers, or more for four or more players",
        picture=("AS", "2H", "KC"),
    ),
    options=OPTIONS,
    presets=PRESETS,
    book=BOOK,
    helps=(GOAL_REMINDER,),
    rules=SpiteAndMalice,
    layout=SpiteAndMaliceLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=SpiteStrategy,
    coach=reason,
    feats=feats,
    pace=Pace(think=0.8),
)
