from cardnight.engine.info import About, GameInfo, Pace
from cardnight.engine.rules.options import Option, switch
from cardnight.games.spoons.bot import beginner, policy
from cardnight.games.spoons.bot.coach import reason
from cardnight.games.spoons.bot.strategy import Reflex
from cardnight.games.spoons.false_grabs import rules_for
from cardnight.games.spoons.layout import SpoonsLayout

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
    options=(
        Option("jokers", "Jokers", {False: "Left out", True: "Two, which match nothing"}),
        switch("letters", "Each lost round is a letter, and the loser is whoever spells S-P-O-O-N"),
        switch("drop_out", "The loser drops out, and the rest play on until one is left"),
        switch("false_grab", "Taking the first spoon without four of a kind loses the round"),
    ),
    presets={"classic": {"letters": True}},
    rules=rules_for,
    layout=SpoonsLayout,
    policy=policy.choose,
    beginner=beginner.choose,
    strategy=Reflex,
    coach=reason,
    pace=Pace(think=0.7, is_race=True, reaction={"grab": 1.4}),
)
