"""An append-only sequence that is free to copy, so that a clone costs the same however long the game."""

from collections.abc import Iterable
from typing import Any, Final, Generic, TypeVar, final

T = TypeVar("T")

_SHORT_LIST: Final = 32


@final
class Chain(Generic[T]):
    """A copy shares the items so far with its original, and each then adds to a list of its own."""

    def __init__(self) -> None:
        self._own: list[T] = []
        #: The items before `_own`, as (an earlier link, a shared list, how many of its items count).
        self._link: Any = None
        self.length = 0

    def append(self, item: T) -> None:
        if not self._own and self._link is not None and self._link[2] < _SHORT_LIST:
            # Take over a short shared list. A server copies the game at every move, and would otherwise
            # end up with a link for each one.
            self._link, shared, count = self._link
            self._own = shared[:count]
        self._own.append(item)
        self.length += 1

    def since(self, start: int) -> list[T]:
        """The items from position `start` on, at a cost in proportion to their number."""
        wanted = self.length - max(start, 0)
        parts: list[list[T]] = []
        link = self._last_link()
        while wanted > 0:
            count: int = link[2]
            parts.append(link[1][max(count - wanted, 0) : count])
            wanted -= count
            link = link[0]
        return [item for part in reversed(parts) for item in part]

    def copy(self) -> "Chain[T]":
        twin: Chain[T] = Chain()
        twin.follow(self)
        return twin

    def follow(self, other: "Chain[T]") -> None:
        """Become a copy of the other."""
        if self._own:
            self._own = []
        self._link = other._last_link()
        self.length = other.length

    def _last_link(self) -> Any:
        return (self._link, self._own, len(self._own)) if self._own else self._link

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickled flat: the nested links would overflow the stack.
        return chain_of, (self.since(0),)


def chain_of(items: Iterable[T]) -> Chain[T]:
    chain: Chain[T] = Chain()
    for item in items:
        chain.append(item)
    return chain
