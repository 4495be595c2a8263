"""Giving cells to the cards of a line of play, so that every face card finds one of its own free.

Play goes in rounds: some cells are freed, and a batch of cards is turned into them. A king in one batch
needs a corner to be freed in that round. If that cannot be a corner which was empty or taken from the
start, one of the cards removed then must have been given a corner in its own batch, and so on back.
"""

from typing import Final, NamedTuple, final

from cardnight.engine.cards import JACK, KING, QUEEN

#: The owner of a cell in the middle.
NOBODY: Final = 0
_FACES: Final[tuple[int, ...]] = (JACK, QUEEN, KING)


class Round(NamedTuple):
    #: The owners of the cells freed that were empty at the start, or have held one card ever since.
    known: tuple[int, ...]
    #: For each of the other cards removed, the round in which it was placed. In order.
    placed_in: tuple[int, ...]
    #: The ranks of the face cards in the batch.
    faces: tuple[int, ...]


def seating(rounds: tuple[Round, ...]) -> list[list[int]] | None:
    """For each round's `placed_in`, whose cells those cards must be given; or None if no way works."""
    seater = _Seater(rounds)
    return seater.owners if seater.seat(len(rounds) - 1) else None


@final
class _Seater:
    def __init__(self, rounds: tuple[Round, ...]) -> None:
        self._rounds = rounds
        self.owners = [[NOBODY] * len(each.placed_in) for each in rounds]
        #: For each round, whose cells its batch needs beyond those that are known to be freed in it.
        #: Each rank has four bits, which count up from 4 so that they can show cells to spare.
        self._needs = [
            sum([4 + each.faces.count(rank) - each.known.count(rank) << _shift(rank) for rank in _FACES])
            for each in rounds
        ]
        self._failed: set[tuple[int, ...]] = set()

    def seat(self, number: int) -> bool:
        """Meet the needs of this round and of all before it."""
        if number < 0:
            return True
        key = tuple(self._needs[: number + 1])
        if key in self._failed:
            return False
        needs = self._needs[number]
        wanted = [rank for rank in _FACES for _ in range((needs >> _shift(rank) & 15) - 4)]
        if self._hand_back(number, 0, wanted):
            return True
        self._failed.add(key)
        return False

    def _hand_back(self, number: int, at: int, wanted: list[int]) -> bool:
        """Pass the wanted cells to the round's removed cards from `at` on, and so to earlier rounds."""
        if not wanted:
            return self.seat(number - 1)
        placed_in, owners = self._rounds[number].placed_in, self.owners[number]
        if len(wanted) > len(placed_in) - at:
            return False
        source = placed_in[at]
        # Cards of one batch are alike, so they take their owners in one order only.
        highest = owners[at - 1] if at and placed_in[at - 1] == source else KING
        for rank in _FACES:
            if rank <= highest and rank in wanted:
                rest = wanted.copy()
                rest.remove(rank)
                owners[at] = rank
                self._needs[source] += 1 << _shift(rank)
                if self._hand_back(number, at + 1, rest):
                    return True
                self._needs[source] -= 1 << _shift(rank)
        owners[at] = NOBODY
        return self._hand_back(number, at + 1, wanted)


def _shift(rank: int) -> int:
    return 4 * (rank - JACK)
