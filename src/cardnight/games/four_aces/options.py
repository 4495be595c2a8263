"""The house rules of Four Aces."""

from typing import Final

from cardnight.engine.rules.options import Option

OPTIONS: Final = (Option("move", "An empty pile takes", {"aces": "Only an ace", "any": "Any card"}),)
