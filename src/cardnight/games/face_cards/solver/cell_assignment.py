"""Giving cells to the cards of a line of play, so that every face card finds one of its own free.

Play goes in rounds: some cells are freed, and a batch of cards is turned into them. A king in one batch
needs a corner to be freed in that round, so one of the cards removed then must have been given a corner
in its own round, and so on back. From an empty grid that never fails.
"""

from typing import Final, final

from cardnight.games.face_cards.grid import FACES

UNASSIGNED: Final = -1
#: The round in which a card came if it was there at the start, or leaves if it never does.
NO_ROUND: Final = -1
_MOST_TRIES: Final = 200


@final
class Stay:
    """One card's time in the grid, and whose cell it has."""

    def __init__(self, rank: int, owner: int, came: int) -> None:
        self.rank = rank
        self.owner = owner
        self.came = came
        self.left = NO_ROUND


def assign_cells(stays: list[Stay], rounds: int) -> bool:
    """Give every stay a cell. False if no way is soon found."""
    return _Assigner(stays, rounds).assign_all()


@final
class _Assigner:
    def __init__(self, stays: list[Stay], rounds: int) -> None:
        self._coming: list[list[Stay]] = [[] for _ in range(rounds)]
        self._leaving: list[list[Stay]] = [[] for _ in range(rounds)]
        for stay in stays:
            if stay.came != NO_ROUND:
                self._coming[stay.came].append(stay)
            if stay.left != NO_ROUND:
                self._leaving[stay.left].append(stay)
        self._tries = 0

    def assign_all(self) -> bool:
        if not self._meet_needs(len(self._coming) - 1):
            return False
        for coming, leaving in zip(self._coming, self._leaving, strict=True):
            spare = _unmatched(leaving, coming)
            for stay in coming:
                if stay.owner == UNASSIGNED:
                    stay.owner = spare.pop()
        return True

    def _meet_needs(self, number: int) -> bool:
        """Find a cell for each card that needs a particular one, in this round and all before it."""
        if number < 0:
            return True
        leaving = self._leaving[number]
        unassigned = [stay for stay in leaving if stay.owner == UNASSIGNED]
        return self._hand_back(number, _unmatched(self._coming[number], leaving), unassigned)

    def _hand_back(self, number: int, wanted: list[int], unassigned: list[Stay]) -> bool:
        """Try the ways of giving these owners' cells to cards that leave in this round."""
        if not wanted:
            return self._meet_needs(number - 1)
        self._tries += 1
        if len(wanted) > len(unassigned) or self._tries > _MOST_TRIES:
            return False
        stay = unassigned[0]
        for face in FACES:
            if face in wanted:
                stay.owner, rest = face, wanted.copy()
                rest.remove(face)
                if self._hand_back(number, rest, unassigned[1:]):
                    return True
        stay.owner = UNASSIGNED
        return self._hand_back(number, wanted, unassigned[1:])


def _unmatched(stays: list[Stay], others: list[Stay]) -> list[int]:
    """The owners of these stays' cells, less those of the others'."""
    owners = [stay.owner for stay in stays if stay.owner != UNASSIGNED]
    for other in others:
        if other.owner in owners:
            owners.remove(other.owner)
    return owners
