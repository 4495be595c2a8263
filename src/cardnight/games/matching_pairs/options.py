"""The house rules of Matching Pairs."""

from typing import Final

from cardnight.engine.rules.options import Option, Value

OPTIONS: Final = (
    Option("piles", "Piles", {8: "Eight", 9: "Nine, which is easier", 10: "Ten, which is much easier"}),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {"young-players": {"piles": 10}}
