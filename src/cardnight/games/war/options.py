"""The house rules of War."""

from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

_BATTLE_LIMITS = (10, 15, 20, 25, 30, 40, 50, 75, 100, 200)

OPTIONS: Final = (
    Option("cards_down", "Cards face down in a war", {3: "Three", 2: "Two", 1: "One"}),
    switch("short_loses", "A player with too few cards for a war loses them all"),
    switch("fixed_order", "Winnings are not shuffled, and a game that starts to repeat itself is drawn"),
    Option(
        "battle_limit",
        "The game lasts",
        {0: "Until someone has every card"}
        | {limit: f"{limit} battles, and the most cards win" for limit in _BATTLE_LIMITS},
    ),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"cards_down": 1},
    "young-players": {"battle_limit": 25},
}
