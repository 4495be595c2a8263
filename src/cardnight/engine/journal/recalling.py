"""Reading the log back, for bots that judge the others by what they have done.

A line is read by the template that wrote it, so rewording one cannot leave a bot behind.
"""

import re
from typing import Final

from cardnight.engine.cards.cards import Card, card_named

_CARD: Final = re.compile(r"<(\w\w)>")


def reader_of(template: str) -> re.Pattern[str]:
    """Matches what `say` writes with this template. Its groups are the seat and each detail, as they come."""
    pattern = re.escape(template).replace(r"\{who\}", r"<(\d+)>")
    return re.compile(pattern.replace(r"\{0\}", "(.+)").replace(r"\{1\}", "(.+)") + "$")


def card_in(detail: str) -> Card:
    return card_named(detail[1:-1])


def cards_in(detail: str) -> list[Card]:
    return [card_named(text) for text in _CARD.findall(detail)]
