from typing import Final

from cardnight.engine.rules.options import DEAL, ENDING, SCORING, SPECIAL, TURN, Option, Value, switch

_TARGETS: Final = (21, 11, 15, 25, 31, 41, 50, 51, 61, 100, 121)

OPTIONS: Final = (
    Option(
        "seats",
        "Players",
        {2: "Two", 3: "Three, who each play alone", 4: "Four, as two pairs of partners"},
        players={3: range(3, 4), 4: range(4, 5)},
        topic=DEAL,
    ),
    Option("target", "Play to", {target: f"{target} points" for target in _TARGETS}, topic=ENDING),
    switch("sweeps", "A sweep, which takes every card on the table, scores 1", SCORING),
    switch("free_building", "You may keep building while you own a pile, and stack with any card", TURN),
    switch("no_instant_win", "Making all 11 points in a round does not win at once", ENDING),
    switch("royal", "Royal Casino: jacks count 11, queens 12 and kings 13", SPECIAL),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"sweeps": True, "free_building": True, "no_instant_win": True},
    "quick": {"target": 11},
}

BOOK: Final = "Classic follows Casino on pagat.com, with the point for a sweep that it gives as a variation."
