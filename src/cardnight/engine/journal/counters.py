"""Counts of moves, kept so that no viewer's count tells of a move that it did not see."""

from typing import Any, final


@final
class Counter:
    """A viewer's count is the moves that everyone saw, plus the secret ones that it made itself."""

    def __init__(self, shared: int, own: list[int]) -> None:
        self._shared = shared
        self._own = own

    def add(self, seat: int, only_own: bool) -> None:
        if only_own:
            self._own[seat] += 1
        else:
            self._shared += 1

    def seen_by(self, viewer: int) -> int:
        return self._shared + (self._own[viewer] if viewer < len(self._own) else 0)

    def copy(self) -> "Counter":
        return Counter(self._shared, self._own.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Counter, (self._shared, self._own)
