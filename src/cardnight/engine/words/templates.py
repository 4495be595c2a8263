"""Splitting a template into its text, its blanks, and the brackets that agree with a seat."""

import re
from functools import lru_cache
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
        self.is_first = False
        self.follows_a_sentence = text.endswith(_SENTENCE_ENDS)


@lru_cache(maxsize=4096)
def pieces_of(template: str, is_plain: bool) -> list[Piece]:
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
        pieces.append(piece)
        done = mark.end()
    return [*pieces, Piece(template[done:])]
