from collections.abc import Sequence

from cardnight.engine.cards import HEARTS, RANK_PLURALS, Card, card_of
from cardnight.engine.pads import JOKER_KEY, RANK_KEYS, Field, Hand, Marks, Pad, check_enough_cards
from cardnight.engine.results import Line
from cardnight.engine.setup import Setup
from cardnight.games.canasta.melds import CANASTA, SMALLEST_MELD, is_wild, meld_refusal
from cardnight.games.canasta.scoring import Scoring, opening_minimum


class CanastaPad(Pad):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.scoring = Scoring(setup)
        if setup.players == 4:
            self.sides = [(0, 2), (1, 3)]

    def fields(self) -> list[Field]:
        keys = (*RANK_KEYS, JOKER_KEY)
        partnered = [Field("partnered", "One of the two partners", "tick")] if self.setup.players == 3 else []
        return [
            Field("melds", "Melds", "groups", keys, "meld"),
            Field("held", "Left in hand", "taps", keys),
            Field("threes", "Red threes", "count"),
            Field("out", "Went out", "tick"),
            Field("at_once", "With no meld before that turn", "tick"),
            *partnered,
        ]

    def lines(self, marks: Sequence[Marks], totals: Sequence[int]) -> list[list[Line]]:
        threes = sum([each.count("threes") for each in marks])
        if threes > 4:
            raise ValueError(f"That makes {threes} red threes, and there are only 4.")
        if sum([each.tick("out") for each in marks]) > 1:
            raise ValueError("Only one side can go out.")
        partners = [each for each in marks if each.tick("partnered")]
        if len(partners) not in (0, 2):
            raise ValueError("Tick both of the partners, or nobody.")
        groups = [group for each in marks for group in (*each.melds("melds"), each.cards("held"))]
        check_enough_cards([card for group in groups for card in group], 2)
        return [self._side_lines(each, partners if each in partners else [each]) for each in marks]

    def _side_lines(self, own: Marks, allies: Sequence[Marks]) -> list[Line]:
        melds = [meld for ally in allies for meld in ally.melds("melds")]
        for meld in melds:
            _check_meld(meld, may_be_merged=len(allies) > 1)
        went_out = any(ally.tick("out") for ally in allies)
        needed = self.scoring.canastas_to_go_out
        if went_out and len([meld for meld in melds if len(meld) >= CANASTA]) < needed:
            raise ValueError(f"Going out needs {'a canasta' if needed == 1 else 'two canastas'}.")
        held = [card for ally in allies for card in ally.cards("held")]
        threes = [card_of(3, HEARTS)] * own.count("threes")
        lines = self.scoring.side_lines(
            melds, threes, held, went_out, any(ally.tick("at_once") for ally in allies)
        )
        return lines or [Line("Nothing", 0)]

    def check(self, points: Sequence[int | None], totals: Sequence[int]) -> None:
        for score in points:
            if score is not None and score % 5:
                raise ValueError(f"Every Canasta score ends in 0 or 5, so {score} cannot be right.")

    def winners(self, hands: Sequence[Hand], totals: Sequence[int]) -> list[int]:
        seats = self.scoring.winners([totals[seat % len(totals)] for seat in range(self.setup.players)])
        return [side for side in range(len(totals)) if side in seats]

    def note(self, total: int) -> str:
        return f"{opening_minimum(total)} to open"


def _check_meld(meld: Sequence[Card], may_be_merged: bool) -> None:
    """Judged as it could have been built: two naturals, the wild cards, and then the other naturals."""
    naturals = [card for card in meld if not is_wild(card)]
    wilds = [card for card in meld if is_wild(card)][: 1 if may_be_merged else None]
    rank = naturals[0].rank if naturals else 2
    if any(card.rank != rank for card in naturals):
        raise ValueError(
            f"The meld of {RANK_PLURALS[rank]} has another rank in it; start a new meld for each."
        )
    if refusal := meld_refusal(rank, (), [*naturals[: 2 if wilds else SMALLEST_MELD], *wilds]):
        raise ValueError(refusal)
