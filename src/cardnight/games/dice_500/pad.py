from collections.abc import Sequence
from itertools import takewhile
from typing import ClassVar

from cardnight.engine.rules.results import Line
from cardnight.engine.rules.score_pad import Ending, Field, Hand, Marks, Pad
from cardnight.engine.rules.setup import Setup
from cardnight.engine.words.phrases import Phrase, Words
from cardnight.games.dice_500.dice import FACES, STEP
from cardnight.games.dice_500.scoring import NO_SEAT, Scoring, leader_by, winners
from cardnight.games.dice_500.three_busts import BUSTS_ALLOWED


class DicePad(Pad):
    HAND: ClassVar[str] = "round"
    GOES_BY_TURNS: ClassVar[bool] = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.scoring = Scoring(setup)

    def fields(self) -> list[Field]:
        keys = tuple([str(face) for face in FACES])
        third = (
            [Field("third", Phrase("Third scoreless turn running"), "tick")] if self.scoring.penalty else []
        )
        return [
            Field("kept", Phrase("Dice kept"), "groups", keys, Phrase("Next roll")),
            Field("lost", Phrase("Then rolled nothing"), "tick"),
            *third,
        ]

    def lines(self, marks: Sequence[Marks], totals: Sequence[int]) -> list[list[Line]]:
        return [self._turn_lines(each, total) for each, total in zip(marks, totals, strict=True)]

    def _turn_lines(self, marks: Marks, total: int) -> list[Line]:
        if marks.tick("third"):
            return [Line(Phrase("Third scoreless turn running"), -self.scoring.penalty_on(total))]
        if marks.tick("lost"):
            return [Line(Phrase("Rolled nothing"), 0)]
        dice, lines = self.scoring.dice, []
        left = dice.count
        for keys in marks.groups("kept"):
            kept = [int(key) for key in keys]
            if len(kept) > left:
                raise ValueError(
                    Phrase("{n} dice cannot be kept from a roll of {left}.", n=len(kept), left=left)
                )
            if (face := dice.idle_face(kept)) is not None:
                raise ValueError(
                    Phrase("A {face} scores nothing in that roll, so it cannot be kept.", face=face)
                )
            left = left - len(kept) or dice.count
            lines += dice.kept_lines(kept)
        if lines and left == dice.count and self.setup.flag("must_roll"):
            raise ValueError(Phrase("All the dice have scored, so they must be rolled again."))
        return lines

    def check(self, points: Sequence[int | None], totals: Sequence[int]) -> None:
        for score, total in zip(points, totals, strict=True):
            if score == -self.scoring.penalty_on(total):
                continue
            if score and (score < 0 or score % STEP):
                raise ValueError(
                    Phrase("A turn banks some number of fifties, so {n} cannot be right.", n=score)
                )
            if score and score < (least := self.scoring.least_to_bank(total)):
                raise ValueError(
                    Phrase("With nothing banked yet, {n} is too few: it takes {least}.", n=score, least=least)
                )

    def ending(self, hands: Sequence[Hand]) -> Ending | None:
        players, scores = self.setup.players, self.starting_totals()
        scored_at, closer = [0] * players, NO_SEAT
        for turn, score in enumerate(_turns(hands)):
            seat = turn % players
            scores[seat] += score
            if score:
                scored_at[seat] = turn + 1
            if score > 0 and self.scoring.closes(scores[seat], closer):
                closer = seat
            if won := winners(leader_by(scores, scored_at), closer, (seat + 1) % players):
                return Ending(won, turn + 1)
        return None

    def note(self, total: int) -> Words:
        if (least := self.scoring.least_to_bank(total)) > 1:
            return Phrase("{least} to open", least=least)
        return Phrase("Last turns") if total >= self.scoring.target else ""

    def next_up(self, hands: Sequence[Hand]) -> Phrase:
        turns, players = _turns(hands), self.setup.players
        seat = len(turns) % players
        own = turns[seat::players]
        busts = len(list(takewhile(lambda score: score == 0, reversed(own)))) % (BUSTS_ALLOWED + 1)
        penalty = self.scoring.penalty_on(self.starting_totals()[seat] + sum(own))
        if penalty and busts == BUSTS_ALLOWED:
            return Phrase("{who} roll[s]. A third scoreless turn costs {points}.", seat=seat, points=penalty)
        return Phrase("{who} roll[s].", seat=seat)


def _turns(hands: Sequence[Hand]) -> list[int]:
    return [score for hand in hands for score in hand.points if score is not None]
