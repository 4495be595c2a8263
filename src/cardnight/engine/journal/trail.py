"""The trail of the cards: where each one goes, and who sees it. A seat's knowledge comes from this."""

from typing import Any, Final, TypeAlias, final

from mypy_extensions import i64

from cardnight.engine.cards.cards import Card, CardSet

#: A set of viewers: bit `n` is seat `n`.
Viewers: TypeAlias = int

NOBODY: Final = 0
EVERYONE: Final = -1
#: The viewer who has no seat.
SPECTATOR: Final = 30
ANY_SEAT: Final = (1 << SPECTATOR) - 1


def includes(viewers: Viewers, viewer: i64) -> bool:
    return viewers & (1 << viewer) != 0


class Trace:
    """One mark on the trail. Zones are named by their index."""


@final
class Outset(Trace):
    """Where every card lies as a hand begins, and who can see each zone."""

    def __init__(self, cards: list[list[Card]], viewers: list[Viewers]) -> None:
        self.cards = cards
        self.viewers = viewers

    def __reduce__(self) -> tuple[Any, ...]:
        return Outset, (self.cards, self.viewers)


@final
class Transfer(Trace):
    def __init__(
        self, card: Card, source: i64, source_at: i64, target: i64, target_at: i64, viewers: Viewers
    ) -> None:
        self.card = card
        self.source = source
        self.source_at = source_at
        self.target = target
        self.target_at = target_at
        self.viewers = viewers

    def __reduce__(self) -> tuple[Any, ...]:
        return Transfer, (self.card, self.source, self.source_at, self.target, self.target_at, self.viewers)


@final
class Sighting(Trace):
    """The top cards of a zone are shown where they lie."""

    def __init__(self, zone: int, cards: list[Card], viewers: Viewers) -> None:
        self.zone = zone
        self.cards = cards
        self.viewers = viewers

    def __reduce__(self) -> tuple[Any, ...]:
        return Sighting, (self.zone, self.cards, self.viewers)


@final
class Exclusion(Trace):
    """Everyone can tell that the top card of a pile is none of these, although they do not see it."""

    def __init__(self, zone: int, cards: CardSet) -> None:
        self.zone = zone
        self.cards = cards

    def __reduce__(self) -> tuple[Any, ...]:
        return Exclusion, (self.zone, self.cards)


@final
class Shuffle(Trace):
    def __init__(self, zone: int) -> None:
        self.zone = zone

    def __reduce__(self) -> tuple[Any, ...]:
        return Shuffle, (self.zone,)


@final
class Inference(Trace):
    """Play has shown everyone that a hand holds one of these cards, or that it holds none."""

    def __init__(self, zone: i64, cards: CardSet, holds_one: bool) -> None:
        self.zone = zone
        self.cards = cards
        self.holds_one = holds_one

    def __reduce__(self) -> tuple[Any, ...]:
        return Inference, (self.zone, self.cards, self.holds_one)
