"""Hands played by the rules of thumb, with no views."""

import json
from collections.abc import Mapping
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

import cardnight
from cardnight.engine.ai.weights import FILE_NAME
from cardnight.engine.cards.randomness import stream
from cardnight.engine.rules.chance import Chance
from cardnight.games.catalogue import find_game
from scripts.weights_file import GAMES

#: The highest target, so that no hand is played as the last; and a score for each of Canasta's minimums.
TARGETS = {"canasta": 10_000, "rummy-500": 2000}
SCORES = {"canasta": (0, 1500, 3000), "rummy-500": (0,)}
RUMMY_CLASSIC = find_game("rummy-500").preset("classic")
CANASTA_CLASSIC = find_game("canasta").preset("classic")
#: The tables that are played: their share of the hands, their seats and their options.
TABLES = {
    "canasta": (
        (12, 2, {}),
        (1, 2, CANASTA_CLASSIC),
        (1, 2, {"draw": 1}),
        (2, 3, {}),
        (3, 4, {}),
        (1, 4, CANASTA_CLASSIC),
    ),
    "rummy-500": (
        (12, 2, {}),
        (1, 2, RUMMY_CLASSIC),
        (1, 2, {"fives": True}),
        (2, 3, {}),
        (1, 3, RUMMY_CLASSIC),
        (1, 4, {}),
        (1, 6, {}),
        (1, 5, RUMMY_CLASSIC),
    ),
}


class Deal(NamedTuple):
    luck: Any
    scores: list[int]


class SelfPlay:
    def __init__(
        self, game: str, players: int, seed: int, options: Mapping[str, object] | None = None
    ) -> None:
        self.game = game
        self.folder = GAMES / game.replace("-", "_")
        self.random = Random(seed)
        self._luck = stream("fit", seed)
        self.table: Any = cardnight.new_game(
            game, players, {**(options or {}), "target": TARGETS[game]}, seed
        ).position
        self.table.journal.is_watched = False
        self._play_on = self.module("policy").play_on
        #: The cards that each seat has been seen to take.
        self.shown: list[int] = []

    def module(self, name: str) -> Any:
        return import_module(f"cardnight.games.{self.folder.name}.bot.{name}")

    def habits(self, oddness: float = 0.0) -> Any:
        """`normal`'s weights as they stand in the source, which a compiled copy may lag behind."""
        weights = json.loads((self.folder / "bot" / FILE_NAME).read_bytes())["policy"]["weights"]
        odd = {
            name: weight * (1 + self.random.choice((-oddness, oddness))) for name, weight in weights.items()
        }
        return self.module("policy_weights").PolicyWeights(**odd)

    def new_deal(self) -> Deal:
        scores = [self.random.choice(SCORES[self.game]) for _ in range(2)]
        return Deal(self._luck.fork(), (scores * 3)[: self.table.players])

    def deal(self, deal: Deal) -> None:
        table = self.table
        table.scores, table.dealer = deal.scores.copy(), table.players - 1
        table.chance = Chance(deal.luck.copy())
        table.start()
        self.shown = [0] * table.players

    def play(self, habits: list[Any], turns: int) -> None:
        luck = () if self.game == "canasta" else (self._luck,)
        self._play_on(self.table, habits, self.shown, turns, *luck)

    def gain(self, deal: Deal, seat: int, other: int) -> int:
        """By how much one seat outscored another in the hand that has just ended."""
        scores = self.table.scores
        return scores[seat] - deal.scores[seat] - scores[other] + deal.scores[other]


def hands_to_play(game: str, hands: int, seed: int) -> list[SelfPlay]:
    """The table for each hand."""
    plays = [
        SelfPlay(game, players, seed + at, options) for at, (_, players, options) in enumerate(TABLES[game])
    ]
    return plays[0].random.choices(plays, [share for share, _, _ in TABLES[game]], k=hands)
