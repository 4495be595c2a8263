"""Which card of the talon to play next, so as to free a reserve's top card with as few as may be."""

from typing import Final, final

from cardnight.engine.cards.cards import EVERY_CARD, Card, CardSet, card_set, size_of
from cardnight.games.four_piles.rules import FourPiles, reachable
from cardnight.games.four_piles.solver.playable import cards_in_rows, seeping

#: How many plays to think through, and how many lines to keep in mind at each.
_DEPTH: Final = 9
_BREADTH: Final = 5

# A line's promise. Playable cards are worth keeping, as each can shift all that come after it.
_FOR_FREEING: Final = 20_000
_FOR_GOING_ON: Final = 10_000
_AGAINST_A_CARD_STILL_NEEDED: Final = 40
_FOR_A_PLAYABLE_CARD: Final = 4
_MOST_STILL_NEEDED: Final = 10
#: A card played earns its place in the talon, up to this: the later it lies, the fewer it disturbs.
_LATE_ENOUGH: Final = 15


@final
class _Line:
    def __init__(self, first: CardSet, talon: list[CardSet], places: list[int], in_rows: CardSet) -> None:
        self.first = first
        self.talon = talon
        self.places = places
        self.in_rows = in_rows
        self.playable: CardSet = 0
        self.lateness = 0
        self.promise = 0


def needed_for(card: Card, starters: list[Card]) -> CardSet:
    """The cards that must be in these rows before this one can be; the whole deck if it has no row."""
    needed = 0
    for starter in starters:
        needed |= starter.bit
        if starter.suit == card.suit:
            return needed & ~card.bit
        needed |= card.bit >> card.suit << starter.suit
    return EVERY_CARD


@final
class Dig:
    """A beam search, for a player who will start rows only with these cards and in this order."""

    def __init__(self, table: FourPiles, starters: list[Card]) -> None:
        self._starters = starters
        self._step = table.cards_per_turn
        self._in_talon = card_set(table.talon())
        within_talon = self._in_talon | cards_in_rows(table)
        needs = [needed_for(top, starters) for top in table.reserve_tops()]
        self._needs = [needed for needed in needs if not needed & ~within_talon]
        #: The cards in reach that the rows would take, the most promising first.
        self.ranking: list[CardSet] = []
        self.frees_a_reserve = False
        talon = [card.bit for card in table.talon()]
        start = _Line(0, talon, reachable(len(talon), len(table.waste), self._step), cards_in_rows(table))
        start.playable = seeping(start.in_rows, starters)
        self._search(start)

    def _search(self, start: _Line) -> None:
        lines = [start]
        for _ in range(_DEPTH if self._needs else 1):
            further: dict[int, _Line] = {}
            for line in lines[:_BREADTH]:
                for at in line.places:
                    if line.talon[at] & line.playable:
                        key = (line.in_rows | line.talon[at]) * 64 + (at if at % self._step else 0)
                        if key not in further:
                            further[key] = self._after(line, at)
            if not further:
                return
            lines = sorted(further.values(), key=lambda line: line.promise, reverse=True)
            self.ranking = list(dict.fromkeys([line.first for line in lines] + self.ranking))
            if lines[0].promise >= _FOR_FREEING:
                self.frees_a_reserve = True
                return

    def _after(self, line: _Line, at: int) -> _Line:
        bit, talon = line.talon[at], line.talon[:at] + line.talon[at + 1 :]
        after = _Line(line.first or bit, talon, reachable(len(talon), at, self._step), line.in_rows | bit)
        after.playable = seeping(after.in_rows, self._starters)
        after.lateness = line.lateness + min(at, _LATE_ENOUGH)
        nearest = _MOST_STILL_NEEDED
        for needed in self._needs:
            nearest = min(nearest, size_of(needed & ~after.in_rows))
        kept = size_of(after.playable & self._in_talon)
        after.promise = after.lateness + _FOR_A_PLAYABLE_CARD * kept - _AGAINST_A_CARD_STILL_NEEDED * nearest
        if not nearest:
            after.promise += _FOR_FREEING
        elif any(talon[place] & after.playable for place in after.places):
            after.promise += _FOR_GOING_ON
        return after
