"""The house rules of I Don't Believe You."""

from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

OPTIONS: Final = (
    switch("true_count", "You may lie about the cards, but not about how many"),
    switch("near_ranks", "Each claim is of the same rank as the last, or one higher or lower"),
    Option("decks", "Decks", {1: "One", 2: "Two"}),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {"classic": {"true_count": True}}
