"""What everyone at the table has seen of each seat's cards, and what its choices say of the rest."""

from functools import lru_cache
from typing import Final, final

from cardnight.engine.cards.cards import CLUBS, HIDDEN, RANKS, Card, card_of
from cardnight.engine.journal.journal import RECENT_LINES
from cardnight.engine.journal.recalling import card_in, reader_of
from cardnight.games.golf.course import DEALS, DISCARDS, SWAPS, TAKES, Course
from cardnight.games.golf.rules import PEEKED_PLACES

ONE_OF_EACH_RANK: Final = [card_of(rank, CLUBS) for rank in RANKS]
AVERAGE_CARD: Final = 5.43
HIGHEST: Final = 10
#: The ceiling of a card that not even its owner has seen.
UNSEEN: Final = HIGHEST + 1
NO_PLACE: Final = -1
#: The most that anyone gives up an unseen card for, or keeps rather than replace an unseen one.
_FAIR_CARD: Final = 5
#: By the points of a discard, the highest card that a seat could hold and still pass it over.
_IF_PASSED_OVER: Final = [2, 3, 3, 5, 8, 10, 10, 10, 10, 10, 10]
#: By ceiling, the average of the cards that are no higher.
_AVERAGE_UP_TO: Final = [0.0, 0.4, 0.86, 1.33, 1.82, 2.31, 2.8, 3.29, 3.79, 4.29, AVERAGE_CARD, AVERAGE_CARD]

_READERS: Final = {template: reader_of(template) for template in (DEALS, TAKES, SWAPS, DISCARDS)}


@final
class _Turn:
    """A line of the log that shows a card, and the place that the card left, if any."""

    def __init__(self, template: str, seat: int, card: Card, at: int) -> None:
        self.template = template
        self.seat = seat
        self.card = card
        self.at = at


@final
class Memory:
    """`shown` and `ceilings` have an entry for each place of seat 0, then for each of seat 1, and so on."""

    def __init__(self, table: Course) -> None:
        self._scoring = table.scoring
        self._each = table.scoring.cards_each
        #: What each rank counts, from the ace up.
        self.points = [table.scoring.points(card) for card in ONE_OF_EACH_RANK]
        #: The cards that everyone has seen, and `HIDDEN` for the rest.
        self.shown = [HIDDEN] * (table.players * self._each)
        #: The most that each card is likely to count, if its owner keeps the lower of any two.
        self.ceilings = [UNSEEN] * len(self.shown)
        #: The seats whose cards are as they were when they last chose not to knock, a bit for each.
        self.stood_pat = 0
        if table.scoring.has_knock:
            for seat in range(table.players):
                for number in PEEKED_PLACES:
                    self.ceilings[seat * self._each + number - 1] = HIGHEST

    def assume(self, other: "Memory") -> None:
        self.shown, self.ceilings = other.shown.copy(), other.ceilings.copy()
        self.stood_pat = other.stood_pat

    def show(self, seat: int, at: int, card: Card) -> None:
        self.shown[seat * self._each + at] = card
        if self.ceilings[seat * self._each + at] == UNSEEN:
            self.ceilings[seat * self._each + at] = HIGHEST

    def note_turn(self, seat: int, offered: Card, shown: Card, at: int, thrown: Card) -> None:
        """A seat threw a card from a place, or from `NO_PLACE`, and put in one that may have been shown."""
        first, ceilings = seat * self._each, self.ceilings
        was_unseen = at != NO_PLACE and ceilings[first + at] == UNSEEN
        ceiling = _FAIR_CARD + 1 if was_unseen else max(self._scoring.points(thrown), 0)
        if shown is HIDDEN and offered is not HIDDEN:
            ceiling = min(ceiling, _IF_PASSED_OVER[max(self._scoring.points(offered), 0)])
        for place in range(first, first + self._each):
            if ceiling < ceilings[place] < UNSEEN:
                ceilings[place] = ceiling
        if at == NO_PLACE:
            self.stood_pat |= 1 << seat
        else:
            self.stood_pat &= ~(1 << seat)
            self.shown[first + at] = shown
            ceilings[first + at] = _FAIR_CARD if was_unseen else max(self._scoring.points(thrown) - 1, 0)

    def own_cards(self, table: Course, seat: int) -> list[Card]:
        """A seat's cards as it knows them, even on a table where every card is in place."""
        first = seat * self._each
        return [
            HIDDEN if self.ceilings[first + at] == UNSEEN else place.cards[0]
            for at, place in enumerate(table.places[seat])
        ]

    def guess(self, seat: int, at: int) -> float:
        """What the others would expect one of a seat's cards to count."""
        first = seat * self._each
        card = self.shown[first + at]
        if card is HIDDEN:
            return _AVERAGE_UP_TO[self.ceilings[first + at]]
        is_paired = self._scoring.cancel(card, self.shown[first + self._scoring.partner(at)])
        return 0.0 if is_paired else float(self._scoring.points(card))

    def guess_total(self, seat: int) -> float:
        total = 0.0
        for at in range(self._each):
            total += self.guess(seat, at)
        return total

    def lowest_rival(self, seat: int) -> int:
        lowest, least = seat, 0.0
        for rival in range(len(self.shown) // self._each):
            if rival != seat:
                total = self.guess_total(rival)
                if lowest == seat or total < least:
                    lowest, least = rival, total
        return lowest

    def unseen_places(self, seat: int) -> int:
        count = 0
        for place in range(seat * self._each, (seat + 1) * self._each):
            if self.ceilings[place] == UNSEEN:
                count += 1
        return count


def recalled(table: Course, viewer: int) -> Memory:
    """From a view's table: the cards that it knows, and the turns that are still in its log."""
    memory = Memory(table)
    if table.scoring.has_knock:
        _read_log(memory, table, viewer)
    for seat in range(table.players):
        for at, card in enumerate(table.cards_of(seat)):
            if card is not HIDDEN:
                is_private = seat == viewer and table.scoring.has_knock
                memory.show(
                    seat, at, memory.shown[seat * table.scoring.cards_each + at] if is_private else card
                )
    return memory


def _read_log(memory: Memory, table: Course, viewer: int) -> None:
    lines = table.journal.recent_lines()
    turns = [turn for turn in [_turn_in(line) for line in lines] if turn is not None]
    if table.players == 2 and len(lines) == RECENT_LINES and DEALS not in [turn.template for turn in turns]:
        _suppose_early_swaps(memory, table, viewer, turns)
    offered = taken = HIDDEN
    for turn in turns:
        if turn.template == TAKES:
            taken = turn.card
            continue
        if turn.template == DEALS:
            memory.assume(Memory(table))
        else:
            memory.note_turn(turn.seat, offered, taken, turn.at, turn.card)
        offered, taken = turn.card, HIDDEN


@lru_cache(maxsize=4096)
def _turn_in(line: str) -> _Turn | None:
    for template, reader in _READERS.items():
        if found := reader.match(line):
            card = card_in(found[3] if template == DEALS else found[2])
            return _Turn(template, int(found[1]), card, int(found[3]) - 1 if template == SWAPS else NO_PLACE)
    return None


def _suppose_early_swaps(memory: Memory, table: Course, viewer: int, turns: list[_Turn]) -> None:
    """In a hole that has outrun the log, a place that is left alone was filled before the log begins."""
    swapped = [(turn.seat, turn.at) for turn in turns]
    for seat in range(table.players):
        for at, card in enumerate(table.cards_of(seat)):
            if (seat, at) not in swapped and (seat != viewer or card is not HIDDEN):
                memory.show(seat, at, HIDDEN)
