"""The house rules of Four Piles."""

from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

OPTIONS: Final = (
    Option("turn", "Turn the stock", {3: "Three cards at a time", 1: "One card at a time"}),
    switch("open_reserves", "The reserves are spread face up"),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {"young-players": {"turn": 1}}
