"""The parts that can follow a verb in the notation."""

from typing import Final

from cardnight.engine.cards.cards import RANK_LETTERS, RANKS, SUIT_LETTERS, SUITS
from cardnight.engine.errors import listing
from cardnight.engine.notation.spelling import RANK_WORDS, SUIT_WORDS, number_spelt


class Part:
    """A part is cards, or stands for a number. One that `repeats` comes last, and its order is free."""

    def __init__(self, usage: str, wanted: str, values: tuple[int, ...]) -> None:
        self.usage = usage
        self.wanted = wanted
        #: The numbers to try when the part was left out.
        self.values = values
        self.takes_cards = False
        self.repeats = False
        self.optional = False

    def read(self, word: str) -> int | None:
        return None

    def write(self, number: int) -> str:
        return str(number)


class Cards(Part):
    def __init__(self, repeats: bool, optional: bool = False) -> None:
        usage = "[CARDS]" if optional else "CARDS" if repeats else "CARD"
        super().__init__(usage, "a card, such as 7H or 10S", ())
        self.takes_cards = True
        self.repeats = repeats
        self.optional = optional


class Number(Part):
    """A number in a range, or one of `words`, each of which stands for a number outside it."""

    def __init__(
        self, noun: str, low: int, high: int, words: dict[str, int] | None = None, repeats: bool = False
    ) -> None:
        self.words = words or {}
        wanted = listing([f"a {noun} from {low} to {high}", *self.words])
        values = (*range(low, high + 1), *self.words.values())
        super().__init__(noun.upper() + "..." * repeats, wanted, values)
        self.repeats = repeats

    def read(self, word: str) -> int | None:
        if word in self.words:
            return self.words[word]
        number = number_spelt(word)
        return number if number in self.values and number not in self.words.values() else None

    def write(self, number: int) -> str:
        for word, value in self.words.items():
            if value == number:
                return word
        return str(number)


class Choice(Part):
    """One of a few words. `written` has the notation for each number, `spellings` the other ways."""

    def __init__(self, noun: str, written: dict[int, str], spellings: dict[str, int] | None = None) -> None:
        super().__init__(noun.upper(), f"a {noun} ({listing(written.values())})", tuple(written))
        self._written = written
        self._spellings = {word.lower(): number for number, word in written.items()} | (spellings or {})

    def read(self, word: str) -> int | None:
        return self._spellings.get(word)

    def write(self, number: int) -> str:
        return self._written[number]


CARD: Final = Cards(repeats=False)
CARDS: Final = Cards(repeats=True)
CARDS_IF_ANY: Final = Cards(repeats=True, optional=True)
RANK: Final = Choice("rank", {rank: RANK_LETTERS[rank] for rank in RANKS}, RANK_WORDS)
SUIT: Final = Choice("suit", {suit: SUIT_LETTERS[suit] for suit in SUITS}, SUIT_WORDS)
