"""Random numbers: a small seeded generator, and the operating system's for games with no seed."""

import secrets
from hashlib import blake2b
from struct import Struct
from typing import Any, Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")

_WORD: Final = 0xFFFFFFFF
#: The largest limit for which `below` is quick: compiled, a word times more than this would overflow.
LARGEST_LIMIT: Final = 1 << 31
_BLANK_HASHER: Final = blake2b(digest_size=16)
_FOUR_WORDS: Final = Struct("<4I")


class Random:
    """The sfc32 generator.

    It is here in place of `random.Random` because its four words copy in no time, and because its
    output can never change with the version of Python.
    """

    def __init__(self, a: int, b: int, c: int, counter: int) -> None:
        self._a: i64 = a
        self._b: i64 = b
        self._c: i64 = c
        self._counter: i64 = counter

    def below(self, limit: int) -> int:
        """One of 0 to `limit - 1`."""
        word: i64 = (self._a + self._b + self._counter) & _WORD
        self._counter = (self._counter + 1) & _WORD
        self._a = self._b ^ (self._b >> 9)
        self._b = (self._c + (self._c << 3)) & _WORD
        self._c = (((self._c << 21) | (self._c >> 11)) + word) & _WORD
        if limit > LARGEST_LIMIT:
            return (int(word) * limit) >> 32
        return (word * limit) >> 32

    def happens(self, probability: float) -> bool:
        return self.below(1_000_000) < probability * 1_000_000

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def best(self, items: list[T], worths: list[float]) -> T:
        """The item that is worth most, with ties settled at random."""
        most, tied = worths[0], 0
        for worth in worths:
            if worth > most:
                most, tied = worth, 1
            elif worth == most:
                tied += 1
        at = -1
        for _ in range(self.below(tied) + 1):
            at += 1
            while worths[at] != most:
                at += 1
        return items[at]

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other: i64 = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def fork(self) -> "Random":
        """A seeded generator of its own, which can be copied to repeat its numbers."""
        return Random(self.below(LARGEST_LIMIT), self.below(LARGEST_LIMIT), self.below(LARGEST_LIMIT), 1)

    def copy(self) -> "Random":
        return Random(self._a, self._b, self._c, self._counter)

    def __reduce__(self) -> tuple[Any, ...]:
        return Random, (self._a, self._b, self._c, self._counter)


class SecureRandom(Random):
    def __init__(self) -> None:
        super().__init__(0, 0, 0, 0)

    def below(self, limit: int) -> int:
        return secrets.randbelow(limit)

    def copy(self) -> Random:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return SecureRandom, ()


def stream(purpose: str, seed: object) -> Random:
    """The numbers for one purpose. The same seed gives unrelated numbers for another purpose."""
    if seed is None:
        return SecureRandom()
    if not isinstance(seed, (int, str)) and not hasattr(seed, "__index__"):
        raise ValueError(f"A seed is a whole number or text, not {type(seed).__name__}.")
    hasher = _BLANK_HASHER.copy()
    hasher.update(f"{purpose}:{seed}".encode())
    a, b, c, counter = _FOUR_WORDS.unpack(hasher.digest())
    return Random(a, b, c, counter)
