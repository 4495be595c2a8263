"""The house rules of Face Cards On The Edge."""

from typing import Final

from cardnight.engine.rules.options import Option

OPTIONS: Final = (
    Option("sets", "Cards that make ten", {"any": "Any number of them", "pairs": "One or two"}),
)
