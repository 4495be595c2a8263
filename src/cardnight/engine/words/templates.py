"""Splitting a template into its text, its blanks, and the brackets that agree with a seat."""

import re
from typing import Final, final

from cardnight.engine.cards.cards import card_named

_BRACKETS: Final = r"\[(?P<forms>(?:[^\W\d]|\|)+)\]"
#: The wordings in a blank can have blanks of their own, three deep: `{count:# {rank:rank}|# {rank:ranks}}`.
_WORDINGS: Final = r"(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*"
_IN_A_TEMPLATE: Final = re.compile(
    _BRACKETS
    + r"|\{(?P<name>\w+)(?:"
    + rf"(?::(?P<chosen_by>\w+))?\? (?P<choices>{_WORDINGS})"
    + r"|(?::(?P<style>[^{}|@]*))?(?:@(?P<form>\w+))?"
    + rf"|:(?P<plurals>{_WORDINGS})"
    + r")\}"
)
_IN_A_PLAIN_STRING: Final = re.compile(
    _BRACKETS + r"|<(?P<card>[2-9TJQKA][CDHS]|JK)>|<(?P<seats>\d+(?:\+\d+)*)(?P<possessive>'s)?>"
)
_SENTENCE_ENDS: Final = (". ", "! ", "? ")
#: These can stand before the first word of a sentence, as Markdown's stars can.
OPENING_MARKS: Final = "¿¡„«*"


@final
class Piece:
    """Some text, and then either a blank or a pair of brackets. The last piece has neither."""

    def __init__(self, text: str, is_first: bool, is_last: bool = False) -> None:
        self.text = text
        self.is_last = is_last
        #: Whether it is a blank that has only a name.
        self.is_bare = False
        #: What was in the brackets: `[s]` is "" and "s", and `[have|has]` is "have" and "has".
        self.forms: list[str] = []
        #: A blank has the name of its value or, in a plain string, the value itself.
        self.name = ""
        self.value: object = None
        #: What follows the colon.
        self.style = ""
        #: What follows the `@`: one of a translation's other forms, such as a case.
        self.form = ""
        self.names_seats = False
        #: For a count, its wording for each of the language's plurals.
        self.plurals: list[str] = []
        #: What follows the `?`: a wording for each person that seats can be, or each gender of a word.
        self.choices: list[str] = []
        before = text.rstrip(OPENING_MARKS)
        self.is_first = is_first and not before
        self.follows_a_sentence = before.endswith(_SENTENCE_ENDS)


#: Templates are few, but plain strings can have names and numbers in them.
_MOST_REMEMBERED: Final = 16_384
_OF_TEMPLATES: Final[dict[str, list[Piece]]] = {}
_OF_PLAIN_STRINGS: Final[dict[str, list[Piece]]] = {}


def pieces_of(template: str, is_plain: bool) -> list[Piece]:
    """Remembered by hand, since compiled code calls `lru_cache` slowly."""
    remembered = _OF_PLAIN_STRINGS if is_plain else _OF_TEMPLATES
    pieces = remembered.get(template)
    if pieces is None:
        if len(remembered) > _MOST_REMEMBERED:
            remembered.clear()
        pieces = remembered[template] = _split(template, is_plain)
    return pieces


def _split(template: str, is_plain: bool) -> list[Piece]:
    pieces: list[Piece] = []
    done = 0
    for mark in (_IN_A_PLAIN_STRING if is_plain else _IN_A_TEMPLATE).finditer(template):
        piece, found = Piece(template[done : mark.start()], not pieces), mark.groupdict("")
        if found["forms"]:
            piece.forms = (found["forms"] if "|" in found["forms"] else f"|{found['forms']}").split("|")
        elif not is_plain:
            _read_blank(piece, found)
        elif found["card"]:
            piece.value = card_named(found["card"])
        else:
            piece.value = [int(seat) for seat in found["seats"].split("+")]
            piece.style = "whose" if found["possessive"] else "who"
        piece.names_seats = piece.style in ("who", "whose")
        pieces.append(piece)
        done = mark.end()
    return [*pieces, Piece(template[done:], False, is_last=True)]


def _read_blank(piece: Piece, found: dict[str, str]) -> None:
    piece.name, piece.style, piece.form = found["name"], found["style"] or found["chosen_by"], found["form"]
    if piece.name in ("who", "whose"):
        piece.name, piece.style = "seat", piece.name
    piece.plurals, piece.choices = _wordings(found["plurals"]), _wordings(found["choices"])
    piece.is_bare = not (piece.style or piece.plurals or piece.choices)


def _wordings(text: str) -> list[str]:
    """Split at each bar that is not inside a blank."""
    wordings, depth = [""], 0
    for letter in text:
        depth += int(letter in "{[") - int(letter in "}]")
        if letter == "|" and not depth:
            wordings.append("")
        else:
            wordings[-1] += letter
    return wordings if text else []
