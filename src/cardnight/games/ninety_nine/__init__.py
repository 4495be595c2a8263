from cardnight.engine.info import About, GameInfo, Pace
from cardnight.engine.rules.options import Option, switch
from cardnight.games.ninety_nine.bot import beginner, policy
from cardnight.games.ninety_nine.bot.coach import reason
from cardnight.games.ninety_nine.bot.strategy import Survival
from cardnight.games.ninety_nine.layout import REMINDER, NinetyNineLayout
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
    options=(
        Option("eliminate", "When a player is out", {True: "The rest play on", False: "The game ends"}),
        Option("auto_draw", "Drawing", {False: "Is up to you to remember", True: "Is done for you"}),
        Option("lives", "Lives for each player", {1: "One", 2: "Two", 3: "Three", 4: "Four", 5: "Five"}),
        switch("nine_is_99", "A nine makes the total 99, and a king adds nothing"),
        switch("two_way_tens", "A ten adds 10 or takes away 10, as you choose"),
        switch("threes_skip", "A three skips the next player"),
    ),
    presets={
        "classic": {"lives": 3, "nine_is_99": True, "two_way_tens": True},
        "young-players": {"eliminate": False, "auto_draw": True},
    },
    helps=(REMINDER,),
    rules=rules_for,
    layout=NinetyNineLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=Survival,
    coach=reason,
    pace=Pace(think=0.9, pause=2.5, held=("play",), pause_holds_people=False),
)
