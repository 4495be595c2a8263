"""The house rules of Spoons."""

from typing import Final

from cardnight.engine.rules.options import Option, Value, switch

OPTIONS: Final = (
    Option("jokers", "Jokers", {False: "Left out", True: "Two, which match nothing"}),
    switch("letters", "Each lost round is a letter, and the loser is whoever spells S-P-O-O-N"),
    switch("drop_out", "The loser drops out, and the rest play on until one is left"),
    switch("false_grab", "Taking the first spoon without four of a kind loses the round"),
)

PRESETS: Final[dict[str, dict[str, Value]]] = {"classic": {"letters": True}}
