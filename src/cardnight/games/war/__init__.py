from cardnight.engine.ai.playouts import first_move
from cardnight.engine.info import About, GameInfo, Pace
from cardnight.engine.rules.options import Option, switch
from cardnight.games.war.bot.coach import reason
from cardnight.games.war.fixed_order import rules_for
from cardnight.games.war.layout import WarLayout

_BATTLE_LIMITS = (10, 15, 20, 25, 30, 40, 50, 75, 100, 200)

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
    options=(
        Option("cards_down", "Cards face down in a war", {3: "Three", 2: "Two", 1: "One"}),
        switch("short_loses", "A player with too few cards for a war loses them all"),
        switch("fixed_order", "Winnings are not shuffled, and a game that starts to repeat itself is drawn"),
        Option(
            "battle_limit",
            "The game lasts",
            {0: "Until someone has every card"}
            | {limit: f"{limit} battles, and the most cards win" for limit in _BATTLE_LIMITS},
        ),
    ),
    presets={"classic": {"cards_down": 1}, "young-players": {"battle_limit": 25}},
    rules=rules_for,
    layout=WarLayout,
    policy=first_move,
    coach=reason,
    pace=Pace(think=0.4),
)
