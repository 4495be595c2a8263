"""A deck typed out from real cards."""

import re
from collections.abc import Iterator
from typing import Final

from cardnight.engine.cards.cards import DECK, Card, card_of
from cardnight.engine.errors import listing, quoted
from cardnight.engine.notation.spelling import RANK_WORDS, SUIT_WORDS, words_of
from cardnight.engine.rules.chance import SHUFFLE
from cardnight.engine.words.phrases import Voice

#: A comment, a colour code that came along from a terminal, or a code fence from a chat.
_ASIDE: Final = re.compile(r"#.*|\x1b\[[\d;]*m|^```(?:te?xt|csv|json)$", re.MULTILINE)
_SEPARATOR: Final = re.compile(r"[-‐-―−_;/|\\&*·•‘’“”«»{}`]")
#: A rank or a suit, in a word such as `askd10h`.
_SHORT_PART: Final = re.compile(r"10|[2-9tjqkacdhs]")
_FILLERS: Final = (SHUFFLE, "of", "and")
_VOICE: Final = Voice(symbols=False)


def read_deck(text: str) -> list[Card]:
    """Raises `ValueError`, naming what is wrong, unless every card is there once."""
    cards = cards_in(text)
    if not cards:
        raise ValueError("No cards were given.")
    places = {card: [at for at, typed in enumerate(cards, 1) if typed is card] for card in DECK}
    missing = [_VOICE.card(card) for card in DECK if not places[card]]
    faults = [
        f"{_VOICE.card(card)} is there {'twice' if len(at) == 2 else f'{len(at)} times'}: "
        f"cards {listing(at[:5], 'and')}{' among them' * (len(at) > 5)}."
        for card, at in places.items()
        if len(at) > 1
    ]
    if missing:
        faults.append(f"{listing(missing, 'and')} {'is' if len(missing) == 1 else 'are'} missing.")
    if faults:
        count = "" if len(cards) == len(DECK) else f" It has {len(cards)} of {len(DECK)} cards."
        raise ValueError("\n".join([f"That is not a whole deck.{count}", *faults]))
    return cards


def cards_in(text: str) -> list[Card]:
    """Reads cards, however they are spaced. Either all have the rank first, or all have the suit first."""
    cards: list[Card] = []
    parts = _parts(text)
    is_suit_first: bool | None = None
    for first in parts:
        second = next(parts, "")
        if is_suit_first is None:
            is_suit_first = first in SUIT_WORDS
        rank, suit = (second, first) if is_suit_first else (first, second)
        if rank not in RANK_WORDS or suit not in SUIT_WORDS:
            where = f"Card {len(cards) + 1}, after {_VOICE.card(cards[-1])}," if cards else "The first card"
            raise ValueError(
                f"{where} cannot be read at {quoted(first.upper())}. Write cards like AS or 10H."
            )
        cards.append(card_of(RANK_WORDS[rank], SUIT_WORDS[suit]))
    return cards


def _parts(text: str) -> Iterator[str]:
    """Splits the text into ranks and suits. A word that is not made of those is given whole."""
    for word in words_of(_SEPARATOR.sub(" ", _ASIDE.sub("", "\n".join(text.splitlines())))):
        if word not in _FILLERS:
            short = _SHORT_PART.findall(word)
            yield from short if "".join(short) == word else [word]
