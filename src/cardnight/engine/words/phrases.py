"""Sentences that are written once and read by everyone.

A phrase marks up seats and cards, and a `Voice` words it for one reader:

    "<1> play[s] <8H>."            "You play 8♥."      "Ann plays 8♥."
    "<0+2> [have|has] opened."     "You and Bo have opened."
    "It is <1's> turn."            "It is your turn."  "It is Ann's turn."

Brackets agree with the last seats named before them.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, final

from cardnight.engine.cards.cards import JOKER, RANK_LABELS, SUIT_LETTERS, SUIT_SYMBOLS, Card, card_named
from cardnight.engine.errors import listing

_MARKUP: Final = re.compile(r"<([2-9TJQKA][CDHS]|JK)>|<([\d+]+)('s)?>|\[(?:(\w*)\|)?(\w+)\]")


def who(*seats: int) -> str:
    return f"<{_numbers(seats)}>"


def whose(*seats: int) -> str:
    return f"<{_numbers(seats)}'s>"


def _numbers(seats: tuple[int, ...]) -> str:
    return str(seats[0]) if len(seats) == 1 else "+".join([str(seat) for seat in seats])


def show(card: Card) -> str:
    return f"<{card.text}>"


def show_all(cards: Iterable[Card]) -> str:
    return " ".join([show(card) for card in cards])


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


@final
class _Piece:
    """Of a phrase: a card, some seats, or words, which have another form in the third person."""

    def __init__(self, plain: str = "", inflected: str = "") -> None:
        self.plain = plain
        self.inflected = inflected
        self.card: Card | None = None
        self.seats: list[int] = []
        self.is_possessive = False
        self.opens_sentence = False


@lru_cache(maxsize=4096)
def _pieces(phrase: str) -> list[_Piece]:
    pieces: list[_Piece] = []
    done = 0
    for mark in _MARKUP.finditer(phrase):
        card, named, possessive, plain, inflected = mark.groups("")
        piece = _Piece(plain, inflected)
        if card:
            piece.card = card_named(card)
        elif named:
            piece.seats = [int(seat) for seat in named.split("+")]
            piece.is_possessive = bool(possessive)
            piece.opens_sentence = mark.start() == 0 or phrase[: mark.start()].endswith((". ", "! "))
        between = phrase[done : mark.start()]
        pieces += [_Piece(between, between), piece]
        done = mark.end()
    return [*pieces, _Piece(phrase[done:], phrase[done:])]


class Voice:
    """Words phrases for one reader, who may be one of the seats."""

    def __init__(self, names: Sequence[str] = (), you: int | None = None, symbols: bool = True) -> None:
        self.names = names
        self.you = you
        self.symbols = symbols

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else f"Seat {seat}"

    def card(self, card: Card) -> str:
        if card is JOKER:
            return "Joker"
        return RANK_LABELS[card.rank] + (SUIT_SYMBOLS if self.symbols else SUIT_LETTERS)[card.suit]

    def say(self, phrase: str) -> str:
        if not phrase or ("<" not in phrase and "[" not in phrase):
            return phrase
        words: list[str] = []
        third_person = True
        for piece in _pieces(phrase):
            if piece.card is not None:
                words.append(self.card(piece.card))
            elif piece.seats:
                third_person = len(piece.seats) == 1 and piece.seats[0] != self.you
                words.append(self._subject(piece.seats, piece.is_possessive, piece.opens_sentence))
            else:
                words.append(piece.inflected if third_person else piece.plain)
        return "".join(words)

    def _subject(self, seats: list[int], possessive: bool, opens_sentence: bool) -> str:
        you = "You" if opens_sentence else "you"
        if len(seats) > 1:
            names = [self.name(seat) for seat in seats if seat != self.you]
            text = listing([you, *names] if self.you in seats else names, "and")
        elif seats[0] == self.you:
            return f"{you}r" if possessive else you
        else:
            text = self.name(seats[0])
        return f"{text}'s" if possessive else text


class PlainVoice(Voice):
    """For programs: seats by number, and cards in the notation."""

    def card(self, card: Card) -> str:
        return card.text
