from collections.abc import Sequence
from typing import ClassVar

from cardnight.engine.cards import ACE, DECK, RANKS, SUITS, card_of
from cardnight.engine.pads import Field, Hand, Marks, Pad
from cardnight.engine.results import Line
from cardnight.engine.setup import Setup
from cardnight.games.casino.scoring import ALL_POINTS, BIG_CASINO, LITTLE_CASINO, Scoring, Winnings
from cardnight.games.casino.scoring import points as points_of


class CasinoPad(Pad):
    HAND: ClassVar[str] = "round"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.scoring = Scoring(setup)
        self.sides = list(self.scoring.sides)

    def fields(self) -> list[Field]:
        sweeps = [Field("sweeps", "Sweeps", "count")] if self.scoring.counts_sweeps else []
        return [
            Field("cards", "Cards taken", "count"),
            Field("spades", "Spades", "count"),
            Field("aces", "Aces", "count"),
            *sweeps,
            Field("big", "Big Casino, 10♦", "tick"),
            Field("little", "Little Casino, 2♠", "tick"),
        ]

    def lines(self, marks: Sequence[Marks], totals: Sequence[int]) -> list[list[Line]]:
        for name, there_are in (("cards", len(DECK)), ("spades", len(RANKS)), ("aces", len(SUITS))):
            counted = sum([each.count(name) for each in marks])
            if counted != there_are:
                raise ValueError(f"That makes {counted} {name} in all, and there are {there_are}.")
        for name in ("big", "little"):
            if sum([each.tick(name) for each in marks]) != 1:
                raise ValueError(f"Exactly one side took {name.title()} Casino.")
        if any(max(each.count("spades"), each.count("aces")) > each.count("cards") for each in marks):
            raise ValueError("Spades and aces count among the cards taken.")
        winnings = [_winnings(each) for each in marks]
        return [self.scoring.round_lines(side, winnings) for side in range(len(marks))]

    def check(self, points: Sequence[int | None], totals: Sequence[int]) -> None:
        scores = [score or 0 for score in points]
        if min(scores) < 0:
            raise ValueError("Nobody loses points in Casino.")
        if sum(scores) > ALL_POINTS and not self.scoring.counts_sweeps:
            raise ValueError(f"A round has {ALL_POINTS} points in it, and these make {sum(scores)}.")
        always_scored = sum([points_of(card) for card in DECK])
        if sum(scores) < always_scored:
            raise ValueError(
                f"A round gives out at least {always_scored} points, and these make {sum(scores)}."
            )

    def winners(self, hands: Sequence[Hand], totals: Sequence[int]) -> list[int]:
        winner = self._instant_winner(hands[-1]) if hands else None
        winner = self.scoring.winner(totals) if winner is None else winner
        return [] if winner is None else [winner]

    def _instant_winner(self, hand: Hand) -> int | None:
        if hand.marks is not None:
            return self.scoring.instant_winner([_winnings(each) for each in hand.marks])
        # With sweeps in it, a bare total cannot tell whether the cards' own points were all taken.
        is_plain = self.scoring.has_instant_win and not self.scoring.counts_sweeps
        return hand.points.index(ALL_POINTS) if is_plain and ALL_POINTS in hand.points else None


def _winnings(marks: Marks) -> Winnings:
    prizes = [card_of(ACE, suit) for suit in SUITS[: marks.count("aces")]]
    prizes += [card for name, card in (("big", BIG_CASINO), ("little", LITTLE_CASINO)) if marks.tick(name)]
    return Winnings(marks.count("cards"), marks.count("spades"), prizes, marks.count("sweeps"))
