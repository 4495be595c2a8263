from collections.abc import Sequence
from typing import ClassVar, Final

from cardnight.engine.cards.cards import ACE, DECK, RANKS, SUITS, card_of
from cardnight.engine.rules.results import Line
from cardnight.engine.rules.score_pad import Field, Hand, Marks, Pad
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase
from cardnight.games.casino.scoring import (
    ALL_POINTS,
    BIG_CASINO,
    LITTLE_CASINO,
    MOST_CARDS,
    MOST_SPADES,
    Scoring,
    Winnings,
)

#: A sweep takes at least one card, with another.
_MOST_SWEEPS: Final = len(DECK) // 2
_COUNTED: Final = (
    ("cards", len(DECK), template("That makes {count} cards in all, and there are {exist}.")),
    ("spades", len(RANKS), template("That makes {count} spades in all, and there are {exist}.")),
    ("aces", len(SUITS), template("That makes {count} aces in all, and there are {exist}.")),
)


class CasinoPad(Pad):
    HAND: ClassVar[str] = "round"
    IS_TAPPED_TOGETHER: ClassVar[bool] = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.scoring = Scoring(setup)
        self.sides = list(self.scoring.sides)

    def fields(self) -> list[Field]:
        sweeps = [Field("sweeps", Phrase("Sweeps"), "count")] if self.scoring.counts_sweeps else []
        return [
            Field("cards", Phrase("Cards taken"), "count"),
            Field("spades", Phrase("Spades"), "count"),
            Field("aces", Phrase("Aces"), "count"),
            *sweeps,
            Field("big", Phrase("Big Casino, 10♦"), "tick"),
            Field("little", Phrase("Little Casino, 2♠"), "tick"),
        ]

    def lines(self, marks: Sequence[Marks], totals: Sequence[int]) -> list[list[Line]]:
        for name, exist, line in _COUNTED:
            if (count := sum([each.count(name) for each in marks])) != exist:
                raise ValueError(Phrase(line, count=count, exist=exist))
        if sum([each.tick("big") for each in marks]) != 1:
            raise ValueError(Phrase("Exactly one side took Big Casino."))
        if sum([each.tick("little") for each in marks]) != 1:
            raise ValueError(Phrase("Exactly one side took Little Casino."))
        for each in marks:
            _check_fit(each)
        winnings = [_winnings(each) for each in marks]
        return [self.scoring.round_lines(side, winnings) for side in range(len(marks))]

    def check(self, points: Sequence[int | None], totals: Sequence[int]) -> None:
        scores = [score or 0 for score in points]
        if min(scores) < 0:
            raise ValueError(Phrase("Nobody loses points in Casino."))
        made, possible = sum(scores), self._card_points()
        if not self.scoring.counts_sweeps and made not in possible:
            line = template("A round gives out {possible:or} points, and these make {made}.")
            raise ValueError(Phrase(line, possible=possible, made=made))
        least, most = min(possible), ALL_POINTS + _MOST_SWEEPS
        if not least <= made <= most:
            line = template("A round gives out from {least} to {most} points, and these make {made}.")
            raise ValueError(Phrase(line, least=least, most=most, made=made))

    def _card_points(self) -> list[int]:
        """What a round can give out, sweeps apart. Two sides cannot be level on thirteen spades."""
        unclaimed = [0, MOST_SPADES] if len(self.sides) > 2 else [0]
        return [ALL_POINTS - cards - spades for cards in (0, MOST_CARDS) for spades in unclaimed]

    def winners(self, hands: Sequence[Hand], totals: Sequence[int]) -> list[int]:
        winner = self._instant_winner(hands[-1])
        winner = self.scoring.winner(totals) if winner is None else winner
        return [] if winner is None else [winner]

    def _instant_winner(self, hand: Hand) -> int | None:
        if hand.marks is not None:
            return self.scoring.instant_winner([_winnings(each) for each in hand.marks])
        # With sweeps in it, a bare total cannot tell whether the cards' own points were all taken.
        is_plain = self.scoring.has_instant_win and not self.scoring.counts_sweeps
        return hand.points.index(ALL_POINTS) if is_plain and ALL_POINTS in hand.points else None


def _check_fit(marks: Marks) -> None:
    if marks.tick("little") + (marks.count("aces") == len(SUITS)) > marks.count("spades"):
        raise ValueError(Phrase("Little Casino and the ace of spades count among the spades."))
    may_have_spade_ace = marks.count("spades") > marks.tick("little")
    others = max(marks.count("aces") - may_have_spade_ace, 0) + marks.tick("big")
    if marks.count("spades") + others > marks.count("cards"):
        raise ValueError(Phrase("Spades, aces and Big Casino count among the cards taken."))


def _winnings(marks: Marks) -> Winnings:
    prizes = [card_of(ACE, suit) for suit in SUITS[: marks.count("aces")]]
    prizes += [card for name, card in (("big", BIG_CASINO), ("little", LITTLE_CASINO)) if marks.tick(name)]
    return Winnings(marks.count("cards"), marks.count("spades"), prizes, marks.count("sweeps"))
