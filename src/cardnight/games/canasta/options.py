from typing import Final

from cardnight.engine.rules.options import DEAL, ENDING, SCORING, SPECIAL, TURN, Option, Value, switch

#: The choice that follows the book, which gives each size of table its own number.
BY_PLAYERS: Final = "by_players"

_TARGETS: Final = (5000, 500, 1000, 1500, 2000, 2500, 3000, 4000, 6000, 7500, 8500, 10_000)
_TARGET_CAPTIONS: Final[dict[Value, str]] = {target: f"{target:,} points" for target in _TARGETS}

OPTIONS: Final = (
    Option(
        "draw",
        "Cards drawn each turn",
        {2: "Two", 1: "One", BY_PLAYERS: "Two, or one with four players"},
        topic=TURN,
    ),
    Option(
        "first_pickup",
        "A side's first pickup needs",
        {"pair_or_meld": "A pair, or a meld of that rank", "pair": "Always a pair"},
        topic=TURN,
    ),
    Option(
        "target",
        "Play to",
        {**_TARGET_CAPTIONS, BY_PLAYERS: "5,000 points, or 7,500 with three players"},
        topic=ENDING,
    ),
    switch("high_eights", "Eights count 10", SCORING),
    switch(
        "black_threes",
        "A black three stops the pile, and black threes are melded only when going out",
        SPECIAL,
    ),
    Option(
        "red_threes", "All four red threes score", {1000: "1,000 points", 800: "800 points"}, topic=SCORING
    ),
    switch(
        "wild_pickup", "Once a side has opened, one natural and one wild card can take an unfrozen pile", TURN
    ),
    switch(
        "two_canastas",
        "With two players, each is dealt fifteen cards and needs two canastas to go out",
        ENDING,
    ),
    Option(
        "deal",
        "Cards dealt",
        {
            "by_draw": "Eleven, or thirteen if one is drawn",
            11: "Eleven",
            13: "Thirteen",
            15: "Fifteen",
            BY_PLAYERS: "Fifteen for two players, thirteen for three, eleven for four",
        },
        topic=DEAL,
    ),
    switch("exact_target", "Reaching the target exactly is enough to win", ENDING),
    switch("red_three_freezes", "A red three turned up at the deal freezes the pile", SPECIAL),
    switch("wild_on_canasta", "A wild card may join a finished canasta", SPECIAL),
    switch(
        "concealed",
        "The 200 is for any player who goes out concealed, even if their partner has opened",
        SCORING,
    ),
    switch("out_without_minimum", "Drawing and going out in one turn needs no opening minimum", ENDING),
    switch(
        "red_threes_in_full", "Without a meld, all four red threes cost as much as they would score", SCORING
    ),
    switch("forced_pickup", "With the stock empty, a discard that fits your meld must be taken", TURN),
    switch("ask_partner", "You may ask your partner “May I go out?”, and the answer binds you", ENDING),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {
        "draw": BY_PLAYERS,
        "target": BY_PLAYERS,
        "high_eights": True,
        "black_threes": True,
        "red_threes": 800,
        "wild_pickup": True,
        "two_canastas": True,
        "deal": BY_PLAYERS,
        "exact_target": True,
        "red_three_freezes": True,
        "wild_on_canasta": True,
        "concealed": True,
        "out_without_minimum": True,
        "red_threes_in_full": True,
        "forced_pickup": True,
        "ask_partner": True,
    },
    "quick": {"target": 500},
}

BOOK: Final = (
    "Classic follows Classic Canasta on pagat.com, with its games for two and three players. "
    "Where that is silent, a tie for the lead plays on, and you may ask to go out only if you could obey "
    "either answer."
)
