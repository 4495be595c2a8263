"""A recorded game, laid out so that any of its moves can be looked at again."""

from collections.abc import Mapping
from copy import copy
from itertools import pairwise
from typing import Any, NamedTuple, Self

from cardnight.engine.game import Game, View
from cardnight.engine.notation.moves import Move
from cardnight.engine.notation.parsing import parse
from cardnight.engine.recording import seat_and_move
from cardnight.engine.replaying import replay
from cardnight.engine.rules.chance import ROLL, SHUFFLE
from cardnight.engine.rules.resolve_move import meant_move
from cardnight.games.catalogue import find_game


class Turn(NamedTuple):
    """One move of the record."""

    #: Its place among the record's steps.
    step: int
    #: How many moves came before it, which is where a replay shows the table that it was made at.
    number: int
    seat: int
    text: str
    before: Game
    after: Game
    #: Whether it threw dice, and whether it ended a hand and so dealt the next.
    rolls: bool
    deals: bool

    def view(self) -> View:
        return self.before.view(self.seat)

    def move(self, text: str | None = None) -> Move:
        """The move that was made, or another that could have been."""
        table = self.before.position
        return meant_move(parse(text or self.text, table.VERBS), table, self.seat)


class Story:
    def __init__(self, record: Mapping[str, Any]) -> None:
        self.record = record
        self.info = find_game(record["game"])
        games = [game.clone() for game in replay(self.info, dict(record))]
        self.first, self.last = games[0], games[-1]
        #: False for a game of dice, and for one that began from a sampled position.
        self.was_dealt = "position" not in record and self.first.position.journal.steps.length > 0
        steps: list[str] = self.last.record()["steps"]
        self.turns = [
            _turn(number, before, after, steps) for number, (before, after) in enumerate(pairwise(games))
        ]
        #: Sides that last only for a hand do not share the game, so these are taken before play.
        partners = self.first.position.partners
        self.sides = [partners(seat) for seat in range(self.first.players) if seat == min(partners(seat))]

    def finished_part(self) -> Self:
        """All of a game that is over. Of another, its finished hands and any deal that they led to."""
        if self.last.is_over:
            return self
        part = copy(self)
        part.turns = self.turns[: max((turn.number + 1 for turn in self.turns if turn.deals), default=0)]
        part.last = part.turns[-1].after if part.turns else self.first
        part.record = {
            **self.record,
            "steps": self.record["steps"][: part.last.position.journal.steps.length],
        }
        return part


def _turn(number: int, before: Game, after: Game, steps: list[str]) -> Turn:
    step = before.position.journal.steps.length
    seat, text = seat_and_move(steps[step])
    outcomes = {each.partition(" ")[0] for each in steps[step + 1 : after.position.journal.steps.length]}
    deals = SHUFFLE in outcomes and len(after.position.results) > len(before.position.results)
    return Turn(step, number, seat, text, before, after, ROLL in outcomes, deals)
