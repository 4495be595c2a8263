"""The house rules of Crazy Eights."""

from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

_TARGETS: Final = (50, 100, 150, 200, 250, 300, 400, 500)

OPTIONS: Final = (
    Option(
        "draw_limit", "Cards drawn when stuck", {0: "Until one plays", 2: "Two at most", 3: "Three at most"}
    ),
    Option(
        "cards", "Cards dealt", {8: "Eight each", 7: "Seven each", 5: "Five each, or seven for two players"}
    ),
    switch("free_draw", "You may draw even when you could play"),
    switch("draw_one", "You draw just one card, and that ends your turn"),
    switch("bury_eight", "An eight turned up at the deal is buried"),
    switch("twos_draw", "A two makes the next player draw two"),
    switch("queens_skip", "A queen skips the next player"),
    switch("aces_reverse", "An ace turns play the other way"),
    Option("target", "The game lasts", {0: "One hand"} | {goal: f"Until {goal} points" for goal in _TARGETS}),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"cards": 5, "free_draw": True, "bury_eight": True},
    "young-players": {"draw_limit": 2},
}
