"""A run of 32-bit floats in memory that NumPy can share."""

from typing import Any, Final, final

from mypy_extensions import i64

_WIDTH: Final = 4
_ALL: Final = slice(None)


@final
class Cells:
    """Make them with `blank_cells`."""

    def __init__(self, memory: bytearray, start: int, size: int) -> None:
        self.memory: Final = memory
        self._start: Final[i64] = start
        self._bytes: Final[Any] = memoryview(memory)[start * _WIDTH : (start + size) * _WIDTH]
        self._floats: Final[Any] = self._bytes.cast("f")
        self._zeros: Final = memoryview(bytes(size * _WIDTH))
        self._is_clear = True

    def part(self, start: int, size: int) -> "Cells":
        """Some of these cells, to be written only through the part."""
        return Cells(self.memory, self._start + start, size)

    def clear(self) -> None:
        if not self._is_clear:
            self._bytes[_ALL] = self._zeros
            self._is_clear = True

    def put(self, at: int, value: float) -> None:
        self._floats[at] = value
        self._is_clear = False

    def put_all(self, values: object) -> None:
        """From a buffer of as many floats as there are cells."""
        self._floats[_ALL] = values
        self._is_clear = False

    def put_each(self, places: i64, value: float) -> None:
        """At each bit of `places`. Compiled, copying the first one's bytes is much quicker than `put`."""
        if not places:
            return
        first = _lowest_bit(places)
        self.put(first, value)
        memory, at = self.memory, (self._start + first) * _WIDTH
        a, b, c, d = memory[at], memory[at + 1], memory[at + 2], memory[at + 3]
        while places := places & (places - 1):
            at = (self._start + _lowest_bit(places)) * _WIDTH
            memory[at], memory[at + 1], memory[at + 2], memory[at + 3] = a, b, c, d


def blank_cells(size: int) -> Cells:
    return Cells(bytearray(size * _WIDTH), 0, size)


def _lowest_bit(bits: i64) -> i64:
    return int(bits & -bits).bit_length() - 1
