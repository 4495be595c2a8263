from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

OPTIONS: Final = (
    Option("holes", "Holes", {holes: str(holes) for holes in (9, 1, 2, 3, 4, 5, 6, 12, 18)}),
    Option(
        "cards", "Cards each", {4: "Four, and a knock ends the hole", 6: "Six, with two face up and no knock"}
    ),
    switch("pairs", "Two cards of a rank, one above the other, cancel out"),
    switch("zero_kings", "Kings count 0 and jacks count 10"),
    switch("minus_jokers", "Jokers count −2"),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {
    "classic": {"pairs": True, "zero_kings": True},
    "young-players": {"holes": 3},
}
