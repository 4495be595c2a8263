from collections.abc import Sequence

from cardnight.engine.cards.cards import HEARTS, Card, card_of
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.score_pad import JOKER_KEY, RANK_KEYS, Field, Hand, Marks, Pad, check_enough_cards
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase
from cardnight.games.canasta.melds import CANASTA, SMALLEST_MELD, MeldShape, is_wild, rank_of
from cardnight.games.canasta.scoring import Scoring, opening_minimum


class CanastaPad(Pad):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.scoring = Scoring(setup)
        self._shape = MeldShape(setup)
        is_concealed = self.scoring.rewards_concealed_hand
        self._at_once = Phrase("Concealed") if is_concealed else Phrase("With no meld before that turn")
        if setup.players == 4:
            self.sides = [(0, 2), (1, 3)]

    def fields(self) -> list[Field]:
        keys = (*RANK_KEYS, JOKER_KEY)
        partnered = (
            [Field("partnered", Phrase("One of the two partners"), "tick")] if self.setup.players == 3 else []
        )
        return [
            Field("melds", Phrase("Melds"), "groups", keys, Phrase("Next meld")),
            Field("held", Phrase("Left in hand"), "taps", keys),
            Field("threes", Phrase("Red threes"), "count"),
            Field("out", Phrase("Went out"), "tick"),
            Field("at_once", self._at_once, "tick"),
            *partnered,
        ]

    def lines(self, marks: Sequence[Marks], totals: Sequence[int]) -> list[list[Line]]:
        threes = sum([each.count("threes") for each in marks])
        if threes > 4:
            raise ValueError(Phrase("That makes {threes} red threes, and there are only 4.", threes=threes))
        if sum([each.tick("out") for each in marks]) > 1:
            raise ValueError(Phrase("Only one side can go out."))
        partners = [side for side, each in enumerate(marks) if each.tick("partnered")]
        if len(partners) not in (0, 2):
            raise ValueError(Phrase("Tick both of the partners, or nobody."))
        has_all_three = len(marks) == 3 and not any(each.is_blank() for each in marks)
        if has_all_three and not partners and any(each.tick("out") for each in marks):
            raise ValueError(Phrase("When someone has gone out, two players score as partners; tick them."))
        groups = [group for each in marks for group in (*each.melds("melds"), each.cards("held"))]
        check_enough_cards([card for group in groups for card in group], 2)
        lines = []
        for side, own in enumerate(marks):
            allies = partners if side in partners else [side]
            lowest = min([totals[ally] for ally in allies])
            lines.append(self._side_lines(own, [marks[ally] for ally in allies], lowest))
        return lines

    def _side_lines(self, own: Marks, allies: Sequence[Marks], total: int) -> list[Line]:
        melds = [meld for ally in allies for meld in ally.melds("melds")]
        held = [card for ally in allies for card in ally.cards("held")]
        self._check_melds(melds, may_be_merged=len(allies) > 1)
        went_out, at_once = [any(ally.tick(name) for ally in allies) for name in ("out", "at_once")]
        if melds and not (at_once and self.setup.flag("out_without_minimum")):
            self._check_opening(melds, total)
        needed = self.scoring.canastas_to_go_out
        if went_out and len([meld for meld in melds if len(meld) >= CANASTA]) < needed:
            raise ValueError(Phrase("Going out needs {canastas}.", canastas=self.scoring.canastas_needed()))
        if went_out and held and len(allies) == 1 and self.setup.players < 4:
            raise ValueError(Phrase("Whoever went out has nothing left in hand."))
        if at_once and not went_out:
            raise ValueError(Phrase("'{tick}' is for going out; tick 'Went out' too.", tick=self._at_once))
        threes = [card_of(3, HEARTS)] * own.count("threes")
        return self.scoring.side_lines(melds, threes, held, went_out, at_once) or [Line(Phrase("Nothing"), 0)]

    def _check_melds(self, melds: Sequence[Sequence[Card]], may_be_merged: bool) -> None:
        for meld in melds:
            _check_meld(self._shape, meld, may_be_merged)
        ranks = [rank_of(meld) for meld in melds]
        for rank in ranks:
            if ranks.count(rank) > 1 and not may_be_merged:
                raise ValueError(
                    Phrase("A side has one meld of {rank:ranks}; tap them in together.", rank=rank)
                )

    def _check_opening(self, melds: Sequence[Sequence[Card]], total: int) -> None:
        melded, least = sum([self.scoring.points(meld) for meld in melds]), opening_minimum(total)
        if melded < least:
            raise ValueError(
                Phrase("These melds make {melded}, and it takes {least} to open.", melded=melded, least=least)
            )

    def check(self, points: Sequence[int | None], totals: Sequence[int]) -> None:
        for score in points:
            if score is not None and score % 5:
                raise ValueError(
                    Phrase("Every Canasta score ends in 0 or 5, so {score} cannot be right.", score=score)
                )

    def winners(self, hands: Sequence[Hand], totals: Sequence[int]) -> list[int]:
        seats = self.scoring.winners([totals[seat % len(totals)] for seat in range(self.setup.players)])
        return [side for side in range(len(totals)) if side in seats]

    def note(self, total: int) -> Phrase:
        return Phrase("{minimum} to open", minimum=opening_minimum(total))


def _check_meld(shape: MeldShape, meld: Sequence[Card], may_be_merged: bool) -> None:
    """Judged as it could have been built: two naturals, the wild cards, and then the other naturals."""
    naturals = [card for card in meld if not is_wild(card)]
    wilds = [card for card in meld if is_wild(card)][: 1 if may_be_merged else None]
    rank = rank_of(meld)
    if any(card.rank != rank for card in naturals):
        raise ValueError(
            Phrase("The meld of {rank:ranks} has another rank in it; start a new meld for each.", rank=rank)
        )
    if refusal := shape.refusal(rank, (), [*naturals[: 2 if wilds else SMALLEST_MELD], *wilds]):
        raise ValueError(refusal)
