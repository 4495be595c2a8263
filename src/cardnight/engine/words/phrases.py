"""A sentence as a whole template and its values, and the voice that words it for one reader.

    Phrase("{who} ask[s] {other:who} for {rank:ranks}.", seat=0, other=1, rank=12)

Ann reads "You ask Bo for queens.", and Bo reads "Ann asks you for queens.". The English template is
also the key by which a translation is found. docs/words.md lists all that a template can say.
"""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import partial
from typing import Any, Final, TypeAlias, final

from cardnight.engine.cards.cards import JOKER, SUIT_LETTERS, SUIT_SYMBOLS, Card
from cardnight.engine.errors import quoted
from cardnight.engine.words.languages import BEFORE_FORM, ENGLISH, VOCABULARY, Language, key_of_word, template
from cardnight.engine.words.templates import OPENING_MARKS, Piece, pieces_of

NUMBER_STYLE: Final = re.compile(r"\+?,?(\.\d[f%]|g)?|d")
_ONE_BLANK: Final = re.compile(r"\{[\w: ]+\}")
_LISTS: Final = {
    "and": template("{first} and {last}"),
    "or": template("{first} or {last}"),
    "commas": template("{first}, {last}"),
}
#: Whom a sentence is about, in the order of the forms in brackets. English needs only the first two.
_YOU: Final = 0
_ONE_OTHER: Final = 1
_SEVERAL_OTHERS: Final = 2
_YOU_AND_OTHERS: Final = 3


@final
class Phrase:
    """Each value is a number, a card, text that is shown as it is, another phrase, or a list of those."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template: Final = template
        self.values: Final = values

    def __str__(self) -> str:
        """In English, for nobody in particular."""
        return Voice().say(self)

    def __repr__(self) -> str:
        return f"<Phrase {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Phrase, self.template, **self.values), ()


#: What a voice can say. A plain string has no blanks, but may mark seats and cards with `who` and `show`.
Words: TypeAlias = Phrase | str


def as_phrase(words: Words) -> Phrase:
    return words if isinstance(words, Phrase) else Phrase("{text:words}", text=words)


def sentences(*each: Words | None) -> Phrase:
    """Whole sentences, one after another. Any that is empty or None is left out."""
    return Phrase("{each:sentences}", each=tuple([as_phrase(words) for words in each if words]))


def phrase_of(error: Exception) -> Phrase | None:
    """The phrase that an error was raised with, which can be worded for whoever caused it."""
    said = getattr(error, "phrase", None) or (error.args[0] if error.args else None)
    return said if isinstance(said, Phrase) else None


def message_of(error: Exception) -> Phrase:
    """What an error says, even if that is only in English."""
    return phrase_of(error) or Phrase("only_in_english::{text}", text=str(error))


def suggestion(typed: object, known: Iterable[str]) -> Words:
    """An aside for a refusal, if something known is close to what was typed."""
    near = get_close_matches(str(typed)[:60].lower(), list(known), n=1, cutoff=0.7)
    return Phrase(" (did you mean {near}?)", near=near[0]) if near else ""


def who(*seats: int) -> str:
    """Marks seats in a plain string."""
    return f"<{'+'.join([str(seat) for seat in seats])}>"


def show(card: Card) -> str:
    """Marks a card in a plain string."""
    return f"<{card.text}>"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def with_capital(text: str) -> str:
    """Unlike `str.capitalize`, it passes over any opening marks, and leaves the other letters as they are."""
    return _with_first_letter(text, True)


class Voice:
    """Words phrases for one reader, who has a language and may be one of the seats."""

    def __init__(
        self,
        names: Sequence[Words] = (),
        you: int | None = None,
        symbols: bool = True,
        language: Language = ENGLISH,
    ) -> None:
        self.names = list(names)
        self.you = you
        self.symbols = symbols
        self.language = language

    def say(self, words: Words) -> str:
        return self._said(words, True)

    def name(self, seat: int, opens: bool = True, form: str = "") -> str:
        name = self.names[seat] if seat < len(self.names) else Phrase("Seat {seat}", seat=seat)
        return name if isinstance(name, str) else self._value(name, "", opens, form)

    def card(self, card: Card) -> str:
        if card is JOKER:
            return self.say(Phrase("Joker"))
        return self.language.corners[card.rank] + (SUIT_SYMBOLS if self.symbols else SUIT_LETTERS)[card.suit]

    def _said(self, words: Words, opens: bool, form: str = "", takes_capital: bool = False) -> str:
        """`opens` is whether the words begin a sentence, where "you" and "queens" take a capital."""
        if isinstance(words, Phrase):
            text = self.language.translate(words.template, form)
            if form and _ONE_BLANK.fullmatch(text):  # it is that blank that must take the form
                text = f"{text[:-1]}{BEFORE_FORM}{form}}}"
            return self._filled(text, words.values, opens, takes_capital)
        text = words and self.language.translate(words, form)
        return self._filled(text, None, opens) if text and ("<" in text or "[" in text) else text

    def _filled(
        self, text: str, values: dict[str, object] | None, opens: bool, takes_capital: bool = False
    ) -> str:
        """With no values, the text is a plain string. A name at its start never `takes_capital`."""
        pieces = pieces_of(text, values is None)
        said, person = "", _ONE_OTHER
        for piece in pieces:
            said += piece.text
            if piece.is_last:
                break
            value: Any = values[piece.name] if values is not None and piece.name else piece.value
            if piece.is_bare and isinstance(value, Card):
                said += self.card(value)
                continue
            is_opening = piece.follows_a_sentence or (opens and piece.is_first)
            if piece.forms:
                said += piece.forms[person if person < len(piece.forms) else _YOU]
            elif piece.plurals or piece.choices:
                said += self._filled(
                    self._chosen(piece, value), values, is_opening, takes_capital and is_opening
                )
            elif piece.names_seats:
                seats = _as_seats(value)
                person = self._person(seats)
                said += self._seats(seats, piece.style == "whose", is_opening, piece.form)
            elif value is not None:
                said += self._value(value, piece.style, is_opening, piece.form)
        return with_capital(said) if takes_capital and not pieces[0].is_first else said

    def _chosen(self, piece: Piece, value: Any) -> str:
        """The wording that agrees with the value. Where there are too few, the last serves for the rest."""
        if piece.plurals:
            at = self.language.plural_form(abs(value)) if isinstance(value, int) else len(piece.plurals)
            return piece.plurals[min(at, len(piece.plurals) - 1)].replace("#", self._bare(value))
        at = self._person(_as_seats(value)) if piece.names_seats else self._gender(value, piece.style)
        return piece.choices[min(at, len(piece.choices) - 1)]

    def _gender(self, value: Any, style: str) -> int:
        if isinstance(value, (list, tuple)):
            return self._gender(value[0], style) if value else 0
        if isinstance(value, Card):
            key = key_of_word(value.rank, "rank")
        elif style in VOCABULARY:
            key = key_of_word(value, style)
        else:
            key = value.template if isinstance(value, Phrase) else str(value)
        return int(self.language.form_of(key, "gender") or "1") - 1

    def _value(self, value: Any, style: str, opens: bool, form: str = "") -> str:
        if isinstance(value, Card):
            return self.card(value)
        if not style and isinstance(value, (int, str)):
            return self._bare(value)
        if isinstance(value, (list, tuple)):
            return self._several(list(value), style, opens, form)
        if style in VOCABULARY:
            word = self.language.word_for(value, style, form)
            return with_capital(word) if opens else word
        if style == "lower":
            return _with_first_letter(self._said(value, False, form), False)
        if isinstance(value, Phrase) or style == "words":
            return self._said(value, opens, form, opens)
        if style == "quoted":
            return self._quoted(value)
        if style and not NUMBER_STYLE.fullmatch(style):
            raise ValueError(f"A template cannot word a value as {quoted(style)}.")
        return self.language.number(value, style) if style else str(value)

    def _bare(self, value: Any) -> str:
        return self.language.whole_number(value) if type(value) is int else str(value)

    def _quoted(self, typed: object) -> str:
        text = quoted(typed)
        return self.say(Phrase("'{typed}'", typed=text[1:-1])) if text[0] == text[-1] == "'" else text

    def _several(self, values: list[object], style: str, opens: bool, form: str) -> str:
        """The style is that of each, and then how to list them: `{wanted:ranks or}`."""
        if style == "sentences":
            return " ".join([self._value(value, "", True) for value in values])
        each, _, joiner = style.rpartition(" ")
        each = each if joiner in _LISTS else style
        said = [self._value(value, each, opens and at == 0, form) for at, value in enumerate(values)]
        return self._listed(said, joiner) if joiner in _LISTS else " ".join(said)

    def _listed(self, items: list[str], joiner: str) -> str:
        if len(items) < 2:
            return items[0] if items else ""
        wording = self.language.translate_before(_LISTS[joiner], items[-1])
        return self._filled(wording, {"first": ", ".join(items[:-1]), "last": items[-1]}, True)

    def _person(self, seats: list[int]) -> int:
        if len(seats) == 1:
            return _YOU if seats[0] == self.you else _ONE_OTHER
        return _YOU_AND_OTHERS if self.you in seats else _SEVERAL_OTHERS

    def _seats(self, seats: list[int], is_possessive: bool, opens: bool, form: str) -> str:
        first = seats[0] if opens and seats and self.you not in seats else -1
        names = [self.name(seat, seat == first, form) for seat in seats if seat != self.you]
        if self.you in seats:
            is_mine_alone = is_possessive and not names
            you = self._value(Phrase("your") if is_mine_alone else Phrase("you"), "", opens, form)
            if is_mine_alone:
                return you
            names.insert(0, you)
        listed = self._listed(names, "and")
        return self.say(Phrase("{name}'s", name=listed)) if is_possessive else listed


class PlainVoice(Voice):
    """For programs: seats by number, and cards in the notation."""

    def card(self, card: Card) -> str:
        return card.text


def _as_seats(value: Any) -> list[int]:
    return [value] if isinstance(value, int) else list(value)


def _with_first_letter(text: str, is_capital: bool) -> str:
    at = len(text) - len(text.lstrip(OPENING_MARKS))
    letter = text[at : at + 1]
    return text[:at] + (letter.upper() if is_capital else letter.lower()) + text[at + 1 :]
