"""A language, as a voice needs it: translated templates, and which plural form a number takes."""

from collections.abc import Callable
from typing import Final, final

from cardnight.engine.cards.cards import RANK_NAMES, RANK_PLURALS, SUIT_NAMES

#: The words for which a number can stand, by the name that a template uses: `{rank:ranks}` is "queens".
#: That name is also their context in a catalogue, since the rank "two" and the number may differ there.
VOCABULARY: Final[dict[str, tuple[str, ...]]] = {
    "rank": RANK_NAMES,
    "ranks": RANK_PLURALS,
    "a_rank": tuple([f"{'an' if name in ('ace', 'eight') else 'a'} {name}" for name in RANK_NAMES]),
    "suit": ("club", "diamond", "heart", "spade"),
    "suits": SUIT_NAMES,
    "word": ("no", "one", *RANK_NAMES[2:11], "eleven", "twelve", "thirteen"),
}


def template(text: str) -> str:
    """Marks a template that is filled in somewhere else, so that it is found and translated."""
    return text


@final
class Language:
    """`messages` is keyed as gettext does it: by the English, after any context and an EOT character."""

    def __init__(self, messages: dict[str, str], plural_form: Callable[[int], int]) -> None:
        self._messages = messages
        self.plural_form = plural_form

    def translate(self, english: str) -> str:
        return (self._messages.get(english) or english) if self._messages else english

    def word_for(self, number: int, kind: str) -> str:
        english = VOCABULARY[kind][number]
        return (self._messages.get(f"{kind}\x04{english}") or english) if self._messages else english


ENGLISH: Final = Language({}, lambda number: int(number != 1))
