"""The house rules of Add To 15."""

from typing import Final

from cardnight.engine.rules.options import Option, switch

OPTIONS: Final = (
    Option(
        "quartets",
        "Tens and face cards go",
        {"either": "By rank or by suit", "rank": "Only by rank", "suit": "Only by suit"},
    ),
    switch("no_extra", "There is no extra card when you are stuck"),
)
