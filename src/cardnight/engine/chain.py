"""An append-only sequence that is free to copy, so that a clone costs the same however long the game."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar, final

T = TypeVar("T")


@final
class Chain(Generic[T]):
    def __init__(self) -> None:
        self._last: Any = None
        self.length = 0

    def append(self, item: T) -> None:
        self._last = (self._last, item)
        self.length += 1

    def since(self, start: int) -> list[T]:
        """The items from position `start` on, at a cost in proportion to their number."""
        items: list[T] = []
        link = self._last
        for _ in range(self.length - max(start, 0)):
            items.append(link[1])
            link = link[0]
        items.reverse()
        return items

    def copy(self) -> "Chain[T]":
        twin: Chain[T] = Chain()
        twin._last = self._last
        twin.length = self.length
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickled flat: the nested links would overflow the stack.
        return chain_of, (self.since(0),)


def chain_of(items: Iterable[T]) -> Chain[T]:
    chain: Chain[T] = Chain()
    for item in items:
        chain.append(item)
    return chain
