"""The house rules of War."""

from typing import Final

from cardnight.engine.rules.options import DEAL, ENDING, TURN, Option, Value, switch

_BATTLE_LIMITS: Final = (10, 15, 20, 25, 30, 40, 50, 75, 100, 200)

OPTIONS: Final = (
    Option("cards_down", "Cards face down in a war", {3: "Three", 2: "Two", 1: "One"}, topic=TURN),
    switch("short_loses", "A player with too few cards for a war loses them all", TURN),
    switch(
        "fixed_order", "Winnings are not shuffled, and a game that starts to repeat itself is drawn", TURN
    ),
    Option(
        "battle_limit",
        "The game lasts",
        {0: "Until someone has every card"}
        | {limit: f"{limit} battles, and the most cards win" for limit in _BATTLE_LIMITS},
        topic=ENDING,
    ),
    switch("everyone_at_war", "Everyone joins a war, and not only those who tied", TURN),
    switch("equal_piles", "Everyone is dealt the same number of cards, and any over are left out", DEAL),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"cards_down": 1, "short_loses": True, "everyone_at_war": True, "equal_piles": True},
    "quick": {"battle_limit": 100},
    "young-players": {"battle_limit": 25},
}

BOOK: Final = (
    "Classic follows War on pagat.com, with the first of its two rules for running short in a war. "
    "That calls it a draw when both players run out together; here the cards are dealt back. "
    "It gives no order for winnings, so they are shuffled."
)
