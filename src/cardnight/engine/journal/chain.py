"""An append-only sequence that is free to copy, so that a clone costs the same however long the game."""

from collections.abc import Iterable
from typing import Any, Final, Generic, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

_SHORT_LIST: Final = 32
_NO_ITEMS: Final[list[Any]] = []


@final
class Chain(Generic[T]):
    """A copy shares the items so far with its original, and each then adds to a list of its own."""

    def __init__(self) -> None:
        #: The latest items are the first `_count` of this list. Only the chain that owns it may add to it.
        self._latest: list[T] = _NO_ITEMS
        self._count: i64 = 0
        self._is_owner = False
        #: The items before those, as (an earlier link, a shared list, how many of its items count).
        self._link: Any = None
        self.length = 0

    def append(self, item: T) -> None:
        if not self._is_owner:
            self._branch_off()
        self._latest.append(item)
        self._count += 1
        self.length += 1

    def since(self, start: int) -> list[T]:
        """The items from position `start` on, at a cost in proportion to their number."""
        wanted = self.length - max(start, 0)
        if wanted <= self._count:
            return self._latest[self._count - wanted : self._count]
        parts: list[list[T]] = []
        link: Any = (self._link, self._latest, self._count)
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
        self._latest, self._count, self._is_owner = other._latest, other._count, False
        self._link, self.length = other._link, other.length

    def _branch_off(self) -> None:
        if self._count < _SHORT_LIST:
            # A server copies the game at every move, and would otherwise end up with a link for each one.
            self._latest = self._latest[: self._count]
        else:
            self._link = (self._link, self._latest, self._count)
            self._latest, self._count = [], 0
        self._is_owner = True

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickled flat: the nested links would overflow the stack.
        return chain_of, (self.since(0),)


def chain_of(items: Iterable[T]) -> Chain[T]:
    chain: Chain[T] = Chain()
    for item in items:
        chain.append(item)
    return chain
