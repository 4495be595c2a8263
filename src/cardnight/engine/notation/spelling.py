"""Words, ranks, suits and cards as people really type them: `10h`, `th`, `10♥`, `ten of hearts`."""

import re
import unicodedata
from typing import Final

from cardnight.engine.cards.cards import (
    DECK,
    JOKER,
    RANK_LETTERS,
    RANK_NAMES,
    RANK_PLURALS,
    RANKS,
    SUIT_LETTERS,
    SUIT_NAMES,
    SUITS,
    Card,
    card_of,
)

RANK_WORDS: Final = {
    word: rank
    for rank in RANKS
    for word in (RANK_LETTERS[rank].lower(), RANK_NAMES[rank], RANK_PLURALS[rank])
} | {"10": 10, "deuce": 2, "deuces": 2}
SUIT_WORDS: Final = {
    word: suit
    for suit in SUITS
    for word in (SUIT_LETTERS[suit].lower(), SUIT_NAMES[suit], SUIT_NAMES[suit][:-1])
}
CARD_WORDS: Final = (
    {card.text.lower(): card for card in DECK}
    | {"10" + SUIT_LETTERS[suit].lower(): card_of(10, suit) for suit in SUITS}
    | {"jk": JOKER, "joker": JOKER}
)

_PIECE: Final = 500
_SUIT_SYMBOLS: Final = str.maketrans(
    {
        symbol: f" {letter} "
        for symbols in ("♣♦♥♠", "♧♢♡♤")
        for symbol, letter in zip(symbols, "cdhs", strict=True)
    }
    | {"❤": " h "}
)
_WORD: Final = re.compile(r"-?\w+|[^\w\s,.:'\"()\[\]!#+>=\-\ufe0e\ufe0f\ufeff\u200b]")


def in_plain_letters(text: str) -> str:
    """Full-width and other variant forms become the usual ones.

    It goes piece by piece, because a long run of accents takes quadratic time.
    """
    pieces = [text[at : at + _PIECE] for at in range(0, len(text), _PIECE)]
    return "".join([unicodedata.normalize("NFKC", piece) for piece in pieces])


def words_of(text: str) -> list[str]:
    """Lower-case words, with each card that was spelt out joined into one."""
    plain = in_plain_letters(text).lower().translate(_SUIT_SYMBOLS)
    words: list[str] = []
    for word in _WORD.findall(plain):
        back = 2 if words and words[-1] == "of" else 1
        if word in SUIT_WORDS and len(words) >= back and words[-back] in RANK_WORDS:
            words[-back:] = [card_of(RANK_WORDS[words[-back]], SUIT_WORDS[word]).text.lower()]
        else:
            words.append(word)
    return words


def card_spelt(word: str) -> Card | None:
    return CARD_WORDS.get(word)


def number_spelt(word: str) -> int | None:
    if word.isascii() and word.removeprefix("-").isdigit() and len(word) < 10:
        return int(word)
    if word == "one":
        return 1
    return RANK_NAMES.index(word) if word in RANK_NAMES[2:11] else None


def key_of(name: object) -> str:
    """A name with its case, spaces, hyphens and underscores ironed out."""
    return "".join([char for char in str(name).lower() if char.isalnum()])
