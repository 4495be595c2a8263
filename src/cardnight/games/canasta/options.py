from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

_TARGETS: Final = (5000, 500, 1000, 1500, 2000, 2500, 3000, 4000, 6000, 7500, 8500, 10_000)

OPTIONS: Final = (
    Option("draw", "Cards drawn each turn", {2: "Two, with eleven dealt", 1: "One, with thirteen dealt"}),
    Option(
        "first_pickup",
        "A side's first pickup needs",
        {"pair_or_meld": "A pair, or a meld of that rank", "pair": "Always a pair"},
    ),
    Option("target", "Play to", {target: f"Over {target:,} points" for target in _TARGETS}),
    switch("high_eights", "Eights count 10"),
    switch("black_threes", "A black three stops the pile, and black threes are melded only when going out"),
    Option("red_threes", "All four red threes score", {1000: "1,000 points", 800: "800 points"}),
    switch("wild_pickup", "Once a side has opened, one natural and one wild card can take an unfrozen pile"),
    switch("two_canastas", "With two players, each is dealt fifteen cards and needs two canastas to go out"),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {
        "high_eights": True,
        "black_threes": True,
        "red_threes": 800,
        "wild_pickup": True,
        "two_canastas": True,
    },
}
