"""The ways in which a turn could end, at a table of two, as the numbers that a network judges them by."""

from math import sqrt
from typing import Final, final

from cardnight.engine.cards import CLUBS, HIDDEN, JOKER, TEN, Card, card_of
from cardnight.engine.strategy import lead
from cardnight.games.golf.memory import AVERAGE_CARD, HIGHEST, NO_PLACE, UNSEEN, Memory
from cardnight.games.golf.rules import Golf
from cardnight.games.golf.scoring import NO_KNOCK

#: A card for each number of points, and how many in the two decks count the same.
_BY_POINTS: Final = [JOKER, *[card_of(rank, CLUBS) for rank in range(1, TEN + 1)]]
_COPIES: Final = [12, 8, 8, 8, 8, 8, 8, 8, 8, 8, 24]
#: By the points of a seat's worst card, what a draw saves on average, in quarters of a point.
_SAVING: Final = [
    4 * sum([_COPIES[points] * (worst - points) for points in range(worst)]) // sum(_COPIES)
    for worst in range(HIGHEST + 1)
]
#: Nobody gives up an unseen card for more than this.
_MOST_FOR_UNSEEN: Final = 7
#: How much lower than the worst card another may be, and still be replaced.
_NEARLY_WORST: Final = 3
#: The luck of one hole, in points: with such a lead and one hole to come, a seat wins seven games in eight.
_LUCK: Final = 10.5
_DECISIVE_LEAD: Final = 22
_MOST_HOLES_LEFT: Final = 8


def _stakes(table: Golf, seat: int) -> list[int]:
    """A seat that leads the game wants a quiet hole, and one that trails wants a wild one."""
    holes_left = min(table.scoring.holes - table.hole, _MOST_HOLES_LEFT)
    luck = _LUCK * sqrt(holes_left)
    most = int(luck) if holes_left else _DECISIVE_LEAD
    ahead, behind = max(0, min(lead(table, seat), most)), max(0, min(-lead(table, seat), most))
    if not holes_left:
        return [0, 0, 0, 1, ahead, behind]
    weight = 200 / (luck * luck)
    return [int(ahead * weight), int(behind * weight), int(100 / luck), 0, 0, 0]


@final
class Prospects:
    """scripts/fit_golf lists the same features, in the same order. Places are counted from 0."""

    def __init__(self, table: Golf, seat: int, memory: Memory) -> None:
        self._table = table
        self._seat = seat
        self._memory = memory
        self._later = Memory(table)
        self._cards = memory.own_cards(table, seat)
        #: What each of the seat's cards counts, or `UNSEEN`.
        self._points = [self._points_of(card) for card in self._cards]
        self._worst = max([0 if points == UNSEEN else points for points in self._points])
        rival = table.left_of(seat)
        self._setting = [
            *self._look_of(memory, rival),
            memory.stood_pat >> rival & 1,
            int(4 * memory.declined[rival]),
            int(table.has_peeked[rival]),
            self._points_of(table.discards.top),
            len(table.discards),
            # What the rival went by when it last chose whether to knock.
            int(4 * memory.guess_total(seat)),
            memory.unseen_places(seat),
            *_stakes(table, seat),
        ]

    def _points_of(self, card: Card) -> int:
        return UNSEEN if card is HIDDEN else self._table.scoring.points(card)

    def places_for(self, points: int, is_taken: bool) -> list[int]:
        """Where such a card might sensibly go. A drawn one can also go to `NO_PLACE`."""
        # After a knock there is nothing to hide and nothing to wait for.
        is_last_turn = self._table.knocker != NO_KNOCK
        places = [] if is_taken or (is_last_turn and points < self._worst) else [NO_PLACE]
        if points <= _MOST_FOR_UNSEEN and UNSEEN in self._points:
            places.append(self._points.index(UNSEEN))
        least = points + 1 if is_taken or is_last_turn else points
        least = max(least, self._worst if is_last_turn else self._worst - _NEARLY_WORST)
        for at, held in enumerate(self._points):
            if least <= held < UNSEEN:
                places.append(at)
        return places

    def chances(self) -> list[float]:
        """Of drawing each number of points."""
        table, copies = self._table, _COPIES.copy()
        first = table.left_of(self._seat) * len(self._cards)
        for card in table.discards.cards + self._cards + self._memory.shown[first : first + len(self._cards)]:
            if card is not HIDDEN:
                copies[table.scoring.points(card)] -= 1
        left = sum(copies)
        return [count / left for count in copies]

    def after_knocking(self) -> list[int]:
        return self._features(self._points, self._memory, self._points_of(self._table.discards.top))

    def after(self, points: int, at: int, is_taken: bool) -> list[int]:
        card, held = _BY_POINTS[points], self._points.copy()
        thrown = card
        if at != NO_PLACE:
            thrown, held[at] = self._cards[at], points
        self._later.assume(self._memory)
        self._later.note_turn(self._seat, self._table.discards.top, card if is_taken else HIDDEN, at, thrown)
        return self._features(held, self._later, self._points_of(thrown))

    def _features(self, held: list[int], memory: Memory, offer: int) -> list[int]:
        known = unseen = worst = second = worst_at = 0
        for at, points in enumerate(held):
            if points == UNSEEN:
                unseen += 1
                continue
            known += points
            if points > worst:
                worst, second, worst_at = points, worst, at
            elif points > second:
                second = points
        is_blind = offer == UNSEEN
        own = [
            known,
            unseen,
            0 if is_blind else offer,
            int(is_blind),
            max(4 - offer, 0),
            max(2 - offer, 0),
            max(7 - offer, 0),
            worst,
            second,
            _SAVING[max(worst, int(AVERAGE_CARD) if unseen else 0)],
            min(known + 5 * unseen, 8),
            int(4 * memory.guess(self._seat, worst_at)),
        ]
        return own + self._look_of(memory, self._seat) + self._setting

    def _look_of(self, memory: Memory, seat: int) -> list[int]:
        """What the other seat has seen and guessed of this one's cards."""
        unseen = shown = shown_points = worst_shown = highest = second = 0
        lowest, total = HIGHEST, 0.0
        for at in range(len(self._cards)):
            total += memory.guess(seat, at)
            place = seat * len(self._cards) + at
            card, ceiling = memory.shown[place], memory.ceilings[place]
            if card is not HIDDEN:
                points = self._points_of(card)
                shown, shown_points, worst_shown = shown + 1, shown_points + points, max(worst_shown, points)
            elif ceiling == UNSEEN:
                unseen += 1
            else:
                lowest = min(lowest, ceiling)
                highest, second = max(highest, ceiling), max(second, min(highest, ceiling))
        is_whole = 0 if unseen else 1
        return [int(4 * total), unseen, is_whole, shown, shown_points, worst_shown, highest, second, lowest]
