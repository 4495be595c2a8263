"""The house rules of Go Fish."""

from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

OPTIONS: Final = (
    Option("book", "A set is", {4: "Four of a kind", 2: "A pair"}),
    switch("short_deal", "With four or more players, each gets five cards"),
    switch("lucky_draw", "If you draw the rank that you asked for, you go again"),
    switch("refill", "An empty hand draws a card, and play goes on until every set is made"),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"short_deal": True, "lucky_draw": True, "refill": True},
    "young-players": {"book": 2},
}
