from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

_TARGETS: Final = (5000, 1000, 1500, 2000, 2500, 3000, 4000, 6000, 7500, 10_000, 15_000, 20_000)
_OPENINGS: Final = (500, 0, 250, 300, 350, 400, 600, 750, 1000)

OPTIONS: Final = (
    Option("target", "Play to", {target: f"{target:,} points" for target in _TARGETS}),
    Option(
        "opening",
        "Your first bank",
        {least: f"Must be {least:,} or more" if least else "Can be any amount" for least in _OPENINGS},
    ),
    Option("dice", "Dice", {5: "Five", 6: "Six"}),
    switch("straights", "A straight of all the dice scores 1,500, and so do three pairs with six dice"),
    switch("doubling", "Each die past three alike doubles their score"),
    switch("must_roll", "When all the dice have scored, you must roll again"),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"dice": 6, "straights": True, "doubling": True},
    "young-players": {"target": 2000, "opening": 0},
}
