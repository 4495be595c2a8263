"""What a bot remembers of a hand. It is worked out from the events, so the rules need keep none of it."""

from typing import Self

from mypy_extensions import mypyc_attr

from cardnight.engine.journal.events import Event


@mypyc_attr(allow_interpreted_subclasses=True)
class Memory:
    """Get one with `Rules.recall`, which shows it each of this hand's events once, in order.

    Its `__init__` takes the set-up, and gives the memory with which a hand begins.
    """

    def observe(self, event: Event) -> None:
        raise NotImplementedError

    def copy(self) -> Self:
        """Each playout goes on from a copy."""
        raise NotImplementedError
