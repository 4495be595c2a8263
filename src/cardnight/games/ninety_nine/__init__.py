from cardnight.engine.info import About, GameInfo, Pace
from cardnight.engine.options import Option
from cardnight.games.ninety_nine.layout import REMINDER, NinetyNineLayout
from cardnight.games.ninety_nine.policy import choose
from cardnight.games.ninety_nine.rules import NinetyNine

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
        Option("eliminate", "A stuck player", {True: "Is out, and the rest play on", False: "Ends the game"}),
        Option("auto_draw", "Drawing", {False: "Is up to you to remember", True: "Is done for you"}),
    ),
    presets={"young-players": {"eliminate": False, "auto_draw": True}},
    helps=(REMINDER,),
    rules=NinetyNine,
    layout=NinetyNineLayout,
    policy=choose,
    pace=Pace(think=0.9, pause=2.5, held=("play",), pause_holds_people=False),
)
