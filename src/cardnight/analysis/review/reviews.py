"""A review as its reader gets it, put together from whatever has been found so far."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple

from cardnight.analysis.review import luck
from cardnight.analysis.review.chart import Point, points_of
from cardnight.analysis.review.findings import Inquiry, Solved
from cardnight.analysis.review.judging import Judgement, Verdict
from cardnight.analysis.review.story import Turn
from cardnight.bots.coach import Hint, hint_beginning
from cardnight.engine.notation.moves import Move
from cardnight.engine.words.phrases import Phrase, Words, sentences

_MOST_SHOWN: Final = 3


class Decision(NamedTuple):
    #: Its place in the record's `steps`.
    step: int
    played: Move
    #: The move that was played, if none did better. None is letting a chance out of turn go.
    best: Move | None
    #: The chance of winning that was given up, and its standard error.
    cost: float
    error: float
    verdict: Verdict
    #: Unless the move was fine: all the steps of the move that `best` begins, and what it gains.
    better: list[Move]
    reason: Words
    #: How many moves came before it.
    moves_before: int


@dataclass(frozen=True)
class Review:
    seat: int
    decisions: list[Decision]
    #: The seats on each side, in the order of the chart's chances.
    sides: list[list[int]]
    chart: list[Point]
    #: What the cards or dice added to the seat's chance of winning; below 0 if they took from it.
    luck: float
    #: The share of fair deals, or rolls, that would have been worse.
    rank: float
    #: Whether the luck was that of dice.
    is_of_dice: bool
    solved: Solved | None
    #: None while the game goes on.
    has_won: bool | None
    #: If so, any win was that of the bot that took the seat.
    has_resigned: bool

    @property
    def slips(self) -> list[Decision]:
        """The decisions that were clearly not the best, the costliest first."""
        slips = [decision for decision in self.decisions if decision.verdict != "fine"]
        return sorted(slips, key=lambda decision: -decision.cost)

    @property
    def costliest(self) -> list[Decision]:
        return self.slips[:_MOST_SHOWN]

    @property
    def given_up(self) -> float:
        """What the slips cost together. Rivals' slips give chances back, so it can be more than 1."""
        return sum(decision.cost for decision in self.slips)


def review_of(inquiry: Inquiry, progress: Callable[[int, int], object] | None = None) -> Review:
    work = inquiry.work_left()
    for done, piece in enumerate(work, 1):
        piece()
        if progress is not None:
            progress(done, len(work))
    return so_far(inquiry)


def so_far(inquiry: Inquiry) -> Review:
    story, found = inquiry.story, inquiry.findings
    judged = [turn for turn in story.turns if turn.step in found.judgements]
    decisions = [_decision(turn, found.judgements[turn.step]) for turn in judged]
    fortune, chart = _luck(inquiry), points_of(story, found.chances, found.judgements)
    seat, is_of_dice = inquiry.subject.seat, bool(found.rolls)
    has_won = seat in story.last.winners if story.last.is_over else None
    return Review(
        seat,
        decisions,
        story.sides,
        chart,
        fortune.gain,
        fortune.rank,
        is_of_dice,
        found.solved,
        has_won,
        inquiry.subject.has_resigned,
    )


def _decision(turn: Turn, judgement: Judgement) -> Decision:
    best = None if judgement.best is None else turn.move(judgement.best)
    hint = Hint([], "") if judgement.verdict == "fine" else _advice(turn, best, judgement)
    return Decision(
        turn.step, turn.move(), best, judgement.cost, judgement.error, judgement.verdict, *hint, turn.number
    )


def _advice(turn: Turn, best: Move | None, judgement: Judgement) -> Hint:
    """A coach's reason is for one move, and may fit the played one too. So the two are also compared."""
    view = turn.view()
    hint, comparer = hint_beginning(view, best), view.info.comparer
    gain = comparer(view, best, turn.move()) if comparer and best is not None else None
    critic = view.info.critic
    fault = critic(view, best, turn.move()) if critic and best is not None else None
    chances = Phrase(
        "The better move makes your chance of winning about {better:.0%}, against {played:.0%} after yours.",
        better=min(judgement.left + judgement.cost, 1.0),
        played=judgement.left,
    )
    return Hint(hint.moves, sentences(gain or hint.reason, fault, chances))


def _luck(inquiry: Inquiry) -> luck.Luck:
    story, found = inquiry.story, inquiry.findings
    hands = [deals for deals in found.deals.values() if len(deals) > luck.OTHER_DEALS]
    if hands:
        return luck.luck_of_deals(hands)
    side = next(side for side in story.sides if inquiry.subject.seat in side)
    rolls = [(turn.seat in side, found.rolls[turn.step]) for turn in story.turns if turn.step in found.rolls]
    own, rivals = [roll for is_own, roll in rolls if is_own], [roll for is_own, roll in rolls if not is_own]
    return luck.luck_of_rolls(own, rivals, len(story.sides) - 1)
