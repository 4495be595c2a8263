"""A language, as a voice needs it: translated templates, plurals, and how numbers are written."""

from collections.abc import Callable
from typing import Any, Final, final

from cardnight.engine.cards.cards import RANK_LABELS, RANK_NAMES, RANK_PLURALS, SUIT_NAMES

#: The words for which a number can stand, by the name that a template uses: `{rank:ranks}` is "queens".
#: That name is also their context in a catalogue, since the rank "two" and the number may differ there.
VOCABULARY: Final[dict[str, tuple[str, ...]]] = {
    "rank": RANK_NAMES,
    "ranks": RANK_PLURALS,
    "a_rank": tuple([f"{'an' if name in ('ace', 'eight') else 'a'} {name}" for name in RANK_NAMES]),
    "corner": RANK_LABELS,
    "suit": ("club", "diamond", "heart", "spade"),
    "suits": SUIT_NAMES,
    "word": ("no", "one", *RANK_NAMES[2:11], "eleven", "twelve", "thirteen"),
}
#: It follows a context, which tells two meanings of the same English apart: "replay::Play".
AFTER_CONTEXT: Final = "::"
#: It comes before the name of one of a translation's other forms: "you@dative".
BEFORE_FORM: Final = "@"
_MOST_LETTERS_HEARD: Final = 3


def template(text: str) -> str:
    """Marks a template that is filled in somewhere else, so that it is found and translated."""
    return text


@final
class Language:
    """`messages` is keyed by the English, with any context and form. `percent` has `{}` for the number."""

    def __init__(
        self,
        messages: dict[str, str],
        plural_form: Callable[[int], int],
        thousands: str = ",",
        point: str = ".",
        percent: str = "{}%",
    ) -> None:
        self._messages = messages
        self.plural_form = plural_form
        self.thousands = thousands
        self._marks = {ord(","): thousands, ord("."): point}
        self._percent = percent
        #: Spanish and German mark the thousands only in numbers of five digits or more.
        self.least_marked = 10_000 if self.translate(template("four_digits::1,000")).isdigit() else 1000
        #: By rank, what is printed in a card's corner.
        self.corners = [self.word_for(rank, "corner") for rank in range(len(RANK_LABELS))]

    def translate(self, english: str, form: str = "") -> str:
        if self._messages and (found := self.form_of(english, form) or self._messages.get(english)):
            return found
        if AFTER_CONTEXT in english and english.partition(AFTER_CONTEXT)[0].isidentifier():
            return english.partition(AFTER_CONTEXT)[2]
        return english

    def translate_before(self, english: str, word: str) -> str:
        """A list's "and" or "or" can change with how the word after it begins, as in Spanish."""
        for letters in range(_MOST_LETTERS_HEARD if self._messages else 0, 0, -1):
            if found := self.form_of(english, f"before_{word[:letters].lower()}"):
                return found
        return self.translate(english)

    def form_of(self, english: str, form: str) -> str | None:
        return self._messages.get(english + BEFORE_FORM + form) if form and self._messages else None

    def word_for(self, number: int, kind: str, form: str = "") -> str:
        return self.translate(key_of_word(number, kind), form) if self._messages else VOCABULARY[kind][number]

    def whole_number(self, value: int) -> str:
        """One that asks for no style. A translation marks its thousands all the same; English does not."""
        return self.number(value, ",") if self._messages and abs(value) >= self.least_marked else str(value)

    def number(self, value: Any, style: str) -> str:
        """The style is as for `format`. Compiled, a value that was typed `float` would turn 5 into 5.0."""
        text = format(value, style if abs(value) >= self.least_marked else style.replace(",", "")).translate(
            self._marks
        )
        return self._percent.replace("{}", text[:-1]) if style.endswith("%") else text


def key_of_word(number: int, kind: str) -> str:
    return kind + AFTER_CONTEXT + VOCABULARY[kind][number]


ENGLISH: Final = Language({}, lambda number: int(number != 1))
