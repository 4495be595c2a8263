from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

_GOALS: Final = (15, 5, 8, 10, 12, 13, 20, 25)

OPTIONS: Final = (
    Option("goal", "Goal piles", {size: f"{size} cards each" for size in _GOALS}),
    Option("centre_piles", "Centre piles", {0: "Any number", 3: "Three at most", 4: "Four at most"}),
    switch("free_wilds", "A wild card can stand for any rank, and a pile takes any number of them"),
    switch("must_play_aces", "You cannot end your turn while you could play an ace"),
    switch("reshuffle", "If the game stalls, the centre piles are shuffled to make a new stock"),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"goal": 20, "centre_piles": 3, "free_wilds": True},
    "young-players": {"goal": 8},
}
