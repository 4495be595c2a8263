"""The house rules of 99."""

from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

OPTIONS: Final = (
    Option("eliminate", "When a player is out", {True: "The rest play on", False: "The game ends"}),
    Option("auto_draw", "Drawing", {False: "Is up to you to remember", True: "Is done for you"}),
    Option("lives", "Lives for each player", {1: "One", 2: "Two", 3: "Three", 4: "Four", 5: "Five"}),
    switch("nine_is_99", "A nine makes the total 99, and a king adds nothing"),
    switch("two_way_tens", "A ten adds 10 or takes away 10, as you choose"),
    switch("threes_skip", "A three skips the next player"),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"lives": 3, "nine_is_99": True, "two_way_tens": True},
    "young-players": {"eliminate": False, "auto_draw": True},
}
