"""What the workers do for bots and hints. They are sent a view and nothing else, so they cannot peek."""

from time import monotonic
from typing import Any

from cardnight.analysis.review.judging import judge
from cardnight.api import view_from_dict
from cardnight.bots import coach
from cardnight.bots.budget import Budget
from cardnight.bots.levels import bot_at
from cardnight.bots.turns import checked_move, whole_move
from cardnight.engine.cards.randomness import stream
from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move

_A_MOMENT = 0.001


class _AgainstTheClock:
    """A strong bot whose one time limit covers all the steps of a move."""

    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    def choose(self, view: View) -> Move | None:
        budget = Budget(seconds=max(self._end - monotonic(), _A_MOMENT), clock=monotonic)
        return bot_at("strong", budget=budget).choose(view)


def timed_move(view: dict[str, Any], seconds: float) -> list[Move]:
    return whole_move(_AgainstTheClock(seconds), view_from_dict(view))


def seeded_move(view: dict[str, Any], seed: str, iterations: int) -> list[Move]:
    return whole_move(bot_at("strong", seed, Budget(iterations)), view_from_dict(view))


def hint(view: dict[str, Any]) -> coach.Hint:
    """The coach's hint. It has a fixed budget, not a time limit, so a view always gets the same hint."""
    return coach.hint(view_from_dict(view))


def cost_if_a_mistake(view: dict[str, Any], text: str) -> float:
    """What a move gave up, or 0 unless it was a clear mistake."""
    seen = view_from_dict(view)
    move = checked_move(text, seen)
    assert move is not None
    judgement = judge(seen, move, stream("nudge", seen.version))
    return judgement.cost if judgement.is_a_mistake else 0.0
