"""What matters about the grid before the next card is turned, to someone who remembers what has gone."""

from typing import Final, final

from cardnight.engine.ai.features import Features, FeatureTable
from cardnight.engine.cards.cards import ACE, DECK, JACK, TEN
from cardnight.games.face_cards.grid import FACES, TARGET, is_face
from cardnight.games.face_cards.rules import FaceCards
from cardnight.games.face_cards.solver.counts import (
    ONE,
    RankCounts,
    count_in,
    counts_of,
    size_of_counts,
    tens_of,
)

_CELLS_EACH: Final = 4
_ALL_NUMBERS: Final[RankCounts] = counts_of(DECK)
#: By the number of free cells, roughly how soon the grid will be full.
_FULLNESS: Final[list[int]] = [0, 1, 2, 3, 3, 4, 4, 4, *[5] * 9]

FEATURES: Final = FeatureTable()
#: An edge's face cards to come and free cells, as one count; its cards in no set; how full the grid is.
_EDGE: Final = FEATURES.add(15, 4, 6)
#: The same count; how many of its face cards to expect before the grid is full, in quarters.
_THREAT: Final = FEATURES.add(15, 9)
#: The same count; free cells in the middle; whether another edge is blocked.
_ROOM: Final = FEATURES.add(15, 3, 2)
#: A card in no set: its rank; whether it is on an edge; its partners to come.
_LONE_CARD: Final = FEATURES.add(10, 2, 5)
#: A card in a set of three or more: its rank; whether it is on an edge.
_IN_LARGE_SET: Final = FEATURES.add(10, 2)
#: Face cards to come; number cards in no set.
_CLUTTER: Final = FEATURES.add(13, 9)
#: Number cards in some set; how full the grid is; face cards to come, in threes.
_READY: Final = FEATURES.add(7, 6, 3)
#: Face cards to come; number cards to come, in fours.
_STOCK: Final = FEATURES.add(13, 10)
#: A rank up to four; by how many it outnumbers its partners in the grid and the stock, plus four.
_BALANCE: Final = FEATURES.add(5, 9)


@final
class FeatureFinder:
    """What is known of the stock once the turned card, if any, is placed."""

    def __init__(self, table: FaceCards) -> None:
        seen = table.tops() + table.turned.cards
        self.tens = tens_of(table.most_in_a_set)
        self.to_come = _ALL_NUMBERS - counts_of(seen + table.discards.cards)
        self.faces_to_come = [_CELLS_EACH] * len(FACES)
        for card in seen:
            if is_face(card):
                self.faces_to_come[card.rank - JACK] -= 1
        self._faces = sum(self.faces_to_come)
        self._numbers = size_of_counts(self.to_come)

    def features(self, middle: RankCounts, edges: list[RankCounts]) -> Features:
        numbers = middle + edges[0] + edges[1] + edges[2]
        size = size_of_counts(numbers)
        free = _CELLS_EACH + self._faces - size
        fullness = _FULLNESS[free]
        paired = _paired(numbers)
        in_large_sets = self.tens.greedy(numbers - paired)
        ready = size_of_counts(paired + in_large_sets)
        features = [
            _CLUTTER.at(self._faces, size - ready),
            _READY.at(ready, fullness, self._faces // 3),
            _STOCK.at(self._faces, self._numbers // 4),
        ]
        left = numbers + self.to_come
        for rank in range(ACE, TARGET // 2):
            features.append(_BALANCE.at(rank, count_in(left, rank) - count_in(left, TARGET - rank) + 4))
        gaps = [self.faces_to_come[at] - size_of_counts(edges[at]) for at in range(len(edges))]
        blocked = [int(gaps[at] == 0 and edges[at] != 0) for at in range(len(edges))]
        all_blocked, gaps_in_middle = (
            blocked[0] + blocked[1] + blocked[2],
            _CELLS_EACH - size_of_counts(middle),
        )
        claims = _Claims(paired, in_large_sets, self.to_come)
        for at in _most_in_need(gaps, self.faces_to_come):
            faces = self.faces_to_come[at]
            edge = faces * (faces + 1) // 2 + gaps[at]
            features.append(_EDGE.at(edge, claims.add_cards(features, edges[at], 1), fullness))
            features.append(_THREAT.at(edge, 4 * faces * free // (self._faces + self._numbers + 1)))
            features.append(_ROOM.at(edge, gaps_in_middle, all_blocked - blocked[at]))
        claims.add_cards(features, middle, 0)
        return features


@final
class _Claims:
    """Shares out the places in sets among the cards, first come first served."""

    def __init__(self, paired: RankCounts, in_large_sets: RankCounts, to_come: RankCounts) -> None:
        self._paired = paired
        self._in_large_sets = in_large_sets
        self._to_come = to_come

    def add_cards(self, features: Features, cards: RankCounts, on_edge: int) -> int:
        """Returns how many of them are in no set."""
        lone, rank = 0, ACE
        while cards:
            if not cards & 7:
                cards >>= 4
                rank += 1
                continue
            cards -= 1
            if count_in(self._paired, rank):
                self._paired -= ONE[rank]
            elif count_in(self._in_large_sets, rank):
                self._in_large_sets -= ONE[rank]
                features.append(_IN_LARGE_SET.at(rank, on_edge))
            else:
                lone += 1
                features.append(_LONE_CARD.at(rank, on_edge, count_in(self._to_come, TARGET - rank)))
        return lone


def _paired(numbers: RankCounts) -> RankCounts:
    """The tens, and the cards that make ten in pairs."""
    half = TARGET // 2
    paired = count_in(numbers, TEN) * ONE[TEN] + (count_in(numbers, half) & ~1) * ONE[half]
    for rank in range(ACE, half):
        for _ in range(min(count_in(numbers, rank), count_in(numbers, TARGET - rank))):
            paired += ONE[rank] + ONE[TARGET - rank]
    return paired


def _most_in_need(gaps: list[int], faces_to_come: list[int]) -> list[int]:
    """The edges, by fewest free cells and then by most face cards to come."""
    keys = [(gaps[at] * 8 + _CELLS_EACH - faces_to_come[at]) * 4 + at for at in range(len(gaps))]
    keys.sort()
    return [key & 3 for key in keys]
