"""Splitting a template into its text, its blanks, and the brackets that agree with a seat."""

import re
from typing import Final, final

from cardnight.engine.cards.cards import card_named

_BRACKETS: Final = r"\[(?P<forms>[\w|]+)\]"
#: The plural forms of a blank can have blanks of their own: `{count:# {rank:rank}|# {rank:ranks}}`.
_IN_A_TEMPLATE: Final = re.compile(_BRACKETS + r"|\{(?P<name>\w+)(?::(?P<style>(?:[^{}]|\{[^{}]*\})*))?\}")
_IN_A_PLAIN_STRING: Final = re.compile(
    _BRACKETS + r"|<(?P<card>[2-9TJQKA][CDHS]|JK)>|<(?P<seats>\d+(?:\+\d+)*)(?P<possessive>'s)?>"
)
_SENTENCE_ENDS: Final = (". ", "! ", "? ")


@final
class Piece:
    """Some text, and then either a blank or a pair of brackets. The last piece has neither."""

    def __init__(self, text: str) -> None:
        self.text = text
        #: What was in the brackets: `[s]` is "" and "s", and `[have|has]` is "have" and "has".
        self.forms: list[str] = []
        #: A blank has the name of its value or, in a plain string, the value itself.
        self.name = ""
        self.value: object = None
        #: What follows the colon.
        self.style = ""
        self.names_seats = False
        #: For a count, its wording for each of the language's plurals.
        self.plurals: list[str] = []
        self.is_first = False
        self.follows_a_sentence = text.endswith(_SENTENCE_ENDS)


#: Templates are few, but plain strings can have names and numbers in them.
_MOST_REMEMBERED: Final = 4096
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
        piece, found = Piece(template[done : mark.start()]), mark.groupdict("")
        piece.is_first = mark.start() == 0
        if found["forms"]:
            piece.forms = (found["forms"] if "|" in found["forms"] else f"|{found['forms']}").split("|")
        elif is_plain and found["card"]:
            piece.value = card_named(found["card"])
        elif is_plain:
            piece.value = [int(seat) for seat in found["seats"].split("+")]
            piece.style = "whose" if found["possessive"] else "who"
        elif found["name"] in ("who", "whose"):
            piece.name, piece.style = "seat", found["name"]
        else:
            piece.name, piece.style = found["name"], found["style"]
        piece.names_seats = piece.style in ("who", "whose")
        piece.plurals = piece.style.split("|") if "|" in piece.style else []
        pieces.append(piece)
        done = mark.end()
    return [*pieces, Piece(template[done:])]
