"""The house rule under which each claim is of the last one's rank, or one either side of it."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE
from cardnight.engine.notation.grammar import RANK
from cardnight.engine.notation.moves import Move, Verb
from cardnight.engine.rules.setup import Setup
from cardnight.games.bs.claims import rank_after
from cardnight.games.bs.rules import BS, CALL, COUNT, PASS, PUT

CLAIM_RANK: Final = Verb("claim", COUNT, RANK, does="say how many you put, and of what", aliases=("say",))


class NearRanks(BS):
    """`due` is the rank of the last claim."""

    VERBS: ClassVar[tuple[Verb, ...]] = (PUT, CLAIM_RANK, CALL, PASS)
    PUBLIC: ClassVar[tuple[str, ...]] = (*BS.PUBLIC, "ranks")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        #: The rank of each claim in the pile, or in the pile that was last taken.
        self.ranks: list[int] = []

    def open_ranks(self) -> list[int]:
        return [rank_after(self.due, step) for step in (-1, 0, 1)] if self.ranks else [ACE]

    def rank_claimed(self, ago: int) -> int:
        return self.ranks[-ago]

    def claim_move(self, count: int, rank: int) -> Move:
        return CLAIM_RANK.pair(count, rank)

    def rank_of(self, claim: Move) -> int:
        return claim.last_number

    def move_on_from(self, rank: int) -> None:
        self.due = rank
        self.ranks = [*self.ranks, rank] if self.claimed else [rank]


def rules_for(setup: Setup) -> BS:
    return NearRanks(setup) if setup.flag("near_ranks") else BS(setup)
