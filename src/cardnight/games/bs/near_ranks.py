"""The house rule under which each claim is of the last one's rank, or one either side of it."""

from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, RANK_PLURALS
from cardnight.engine.errors import listing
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
    RANKS_ARE_CHOSEN: ClassVar[bool] = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        #: The rank of each claim in the pile, or in the pile that was last taken.
        self.ranks: list[int] = []

    def open_ranks(self) -> list[int]:
        return [rank_after(self.due, step) for step in (-1, 0, 1)] if self.ranks else [ACE]

    def rank_claimed(self, ago: int) -> int:
        return self.ranks[-ago]

    def claim_move(self, count: int, rank: int) -> Move:
        return CLAIM_RANK.of((), (count, rank))

    def _claim_refusal(self, move: Move) -> str | None:
        ranks, miscounted = self.open_ranks(), super()._claim_refusal(move)
        if miscounted or move.numbers[1] in ranks:
            return miscounted
        return f"This claim must be of {listing([RANK_PLURALS[rank] for rank in ranks])}."

    def _use_rank(self, claim: Move) -> int:
        if not self.claimed:
            self.ranks = []
        self.due = claim.numbers[1]
        self.ranks.append(self.due)
        return self.due


def rules_for(setup: Setup) -> BS:
    return NearRanks(setup) if setup.flag("near_ranks") else BS(setup)
